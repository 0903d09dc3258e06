"""Masked positions: what the player has seen, in the forms that the rules and the kernels take."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from solitaire.core.cards import KING, RANKS, Card
from solitaire.search.jit import Array
from solitaire.spider.kernels.features import SUITS, TO_MOVE
from solitaire.spider.kernels.layout import NO_SUIT, UNKNOWN_RANK
from solitaire.spider.kernels.snapshots import SNAPSHOT
from solitaire.spider.rules import COLUMNS, Position, Spider
from solitaire.spider.seen import Seen

_UNKNOWN = Card(UNKNOWN_RANK, NO_SUIT)


class MaskedPosition(NamedTuple):
    rules: Spider
    position: Position
    """A position that looks like the real one, with an unknown card in place of each hidden one."""
    unseen: Counter[Card]

    @property
    def suits(self) -> int:
        return len(set(self.rules.suits))

    def snapshot(self, kind: int = TO_MOVE) -> Array:
        """The position as the kernels take it: an array of one `SNAPSHOT`."""
        position, made = self.position, np.zeros(1, SNAPSHOT)
        cards = numbered(position.deck[card] for cards in position.columns for card in cards)
        made["cards"][0, : len(cards)], made["sizes"] = cards, [len(cards) for cards in position.columns]
        made["unseen"] = np.bincount(numbered(self.unseen.elements()), minlength=16 * SUITS)
        made["deals"], made["runs"], made["kind"] = len(position.stock) // COLUMNS, len(position.runs), kind
        return made


def masked_position(rules: Spider, seen: Seen) -> MaskedPosition:
    deck: list[Card] = []
    columns = []
    for face_up, down in zip(seen.face_up, seen.down, strict=True):
        columns.append(tuple(range(len(deck), len(deck) + down + len(face_up))))
        deck += [*[_UNKNOWN] * down, *face_up]
    runs = ((0,) * KING,) * len(seen.finished)
    position = Position((*deck, *[_UNKNOWN] * COLUMNS * seen.deals), tuple(columns), seen.down, len(deck), runs, 0)
    finished = Counter(Card(rank, suit) for suit in seen.finished for rank in RANKS)
    return MaskedPosition(rules, position, Counter(rules.cards) - Counter(deck) - finished)


def numbered(cards: Iterable[Card]) -> Array:
    return np.array([16 * suit + rank for rank, suit in cards], np.int8)
