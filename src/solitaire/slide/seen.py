"""The wall between a Super Slide hand and its advisor: only what the player has seen gets through."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.rules import Step
from solitaire.search.plans import SeenHistory, since_news
from solitaire.slide.notation import CELLS
from solitaire.slide.rules import Position

UNSEEN = EMPTY = 0


class Seen(NamedTuple):
    """A table as ranks, since suits play no part."""

    grid: tuple[int, ...]
    stock: tuple[int, ...]
    """The next card and recycled cards are known. The others are UNSEEN."""
    discards: tuple[int, ...]
    sets: tuple[int, ...]


def see(position: Position) -> Seen:
    deck = position.deck
    return Seen(
        tuple(EMPTY if card is None else deck[card].rank for card in position.grid),
        tuple(deck[card].rank if position.has_seen(card) else UNSEEN for card in position.stock),
        tuple(sorted(deck[card].rank for card in position.discards)),
        tuple(position.set_ranks),
    )


def seen_history(steps: Sequence[Step[Position]]) -> SeenHistory[Seen]:
    """The tables since a card was last seen for the first time."""
    return since_news(steps, lambda step: CELLS + step.position.moves < len(step.position.deck), see)
