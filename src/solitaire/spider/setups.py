"""A position that a game starts from in place of a deal, with what is known so far of its cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from solitaire.core.card_text import spelt
from solitaire.core.cards import KING, SUITS, UNKNOWN, Card, Deck
from solitaire.core.rules import LaidDeck, Step

ROW = 10
Pile = tuple[int, ...]


class Places(NamedTuple):
    """Where each card of a setup lies, by its id."""

    columns: tuple[Pile, ...]
    down: tuple[int, ...]
    runs: tuple[Pile, ...]
    dealt: int


class Setup(LaidDeck):
    """A position as a deck: its cards row by row, then finished runs, then the stock. Some may be `UNKNOWN`.

    Naming a card changes the setup and not the moves, so it holds on every branch, and Undo does not forget it.
    """

    places: Places
    pack: Deck

    def __new__(cls, cards: Iterable[Card], places: Places, pack: Deck) -> Self:
        setup = super().__new__(cls, cards)
        setup.places, setup.pack = places, pack
        return setup

    def __reduce__(self) -> tuple[type[Self], tuple[Deck, Places, Deck]]:
        return type(self), (tuple(self), self.places, self.pack)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and self.places == other.places and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __str__(self) -> str:
        columns, down, runs, dealt = self.places
        lines = [
            " ".join([f"{number}:", *(spelt(self[card], i < hidden) for i, card in enumerate(cards))])
            for number, (cards, hidden) in enumerate(zip(columns, down, strict=True), 1)
        ]
        stock = self[dealt:]
        lines.append(f"stock: {' '.join(map(str, stock))}" if {*stock} - {UNKNOWN} else f"deals: {len(stock) // ROW}")
        if runs:
            lines.append(f"finished: {' '.join(SUITS[self[run[0]].suit] for run in runs)}")
        return "\n".join(lines)

    @classmethod
    def lay(
        cls, pack: Deck, columns: Sequence[Sequence[Card]], down: Sequence[int], finished: Iterable[int], stock: Deck
    ) -> Self:
        """The setup of these piles. `finished` has a suit for each run. Nothing is checked here: see `Draft`."""
        spots = sorted((row, column) for column, cards in enumerate(columns) for row in range(len(cards)))
        cards = [columns[column][row] for row, column in spots]
        cards += [Card(KING - i, suit) for suit in sorted(finished) for i in range(KING)]
        piles = tuple(tuple(card for card, spot in enumerate(spots) if spot[1] == c) for c in range(len(columns)))
        runs = tuple(tuple(range(first, first + KING)) for first in range(len(spots), len(cards), KING))
        return cls((*cards, *stock), Places(piles, tuple(down), runs, len(cards)), pack)

    def unplaced(self) -> Deck:
        """The cards that the unknown ones must be, in some order."""
        return tuple((Counter(self.pack) - Counter(self)).elements())

    def faces(self) -> Self:
        """The cards, with the unknown ones filled in if only one arrangement is left."""
        rest = self.unplaced()
        return self.filled(rest) if len(set(rest)) == 1 else self

    def filled(self, cards: Deck) -> Self:
        """A copy with these cards for the unknown ones, in order."""
        return self.told(dict(zip((at for at, card in enumerate(self) if card == UNKNOWN), cards, strict=True)))

    def told(self, faces: Mapping[int, Card]) -> Self:
        """A copy with these faces, by id."""
        return type(self)((faces.get(at, card) for at, card in enumerate(self)), self.places, self.pack)

    def surplus(self) -> Counter[Card]:
        """The copies beyond those that the pack has."""
        return Counter(card for card in self if card != UNKNOWN) - Counter(self.pack)

    def united(self, other: Deck) -> Self | None:
        """All that two copies of one game know, or None if they disagree."""
        if not isinstance(other, Setup) or other.places != self.places:
            return None
        known = {at: card for at, card in enumerate(other) if card != UNKNOWN}
        both = self.told(known)
        return None if both.surplus() or any(self[at] not in (card, UNKNOWN) for at, card in known.items()) else both

    def written(self, steps: Sequence[Step[Any]]) -> tuple[str, list[str]]:
        """The record's lines and moves. While any card is unknown, those that a move showed stand after it."""
        if UNKNOWN not in (faces := self.faces()):
            return str(faces), [step.move for step in steps[1:]]
        words: list[str] = []
        later: list[int] = []
        for step in steps[1:]:
            words.append(step.move)
            for cards in shown(step):
                if any(self[card] == UNKNOWN for card in cards):
                    break
                words += (str(self[card]) for card in cards)
                later += cards
        return str(self.told(dict.fromkeys(later, UNKNOWN))), words


def shown(step: Step[Any]) -> tuple[Pile, Pile]:
    """The cards that a move dealt, and those that it turned up, each from the lowest column."""
    turned = sorted((event.value, event.cards[0]) for event in step.events if event.kind == "turned")
    dealt = next((event.cards for event in step.events if event.kind == "dealt"), ())
    return dealt, tuple(card for _, card in turned)
