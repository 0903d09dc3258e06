"""What one move of Super Slide does, as facts."""

from typing import NamedTuple

from solitaire.core.rules import EventKind, Step
from solitaire.slide.notation import COLUMNS, ROWS
from solitaire.slide.rules import SET_SIZE, Position

CENTRE = (5, 6, 9, 10)
"""The cells from which no push can knock a card off."""
SHORT_STOCK, LONG_STOCK = 5, 10
"""The most cards in a stock that is called short, and the fewest in one that is called long."""


def cells_of(position: Position, rank: int) -> list[int]:
    return [cell for cell, card in enumerate(position.grid) if card is not None and position.deck[card].rank == rank]


def pairs(position: Position, rank: int) -> int:
    """How many rows and columns hold two or more cards of the rank."""
    cells = cells_of(position, rank)
    return sum(sum(cell in line for cell in cells) > 1 for line in (*ROWS, *COLUMNS))


def at_edge(position: Position, rank: int) -> int:
    return sum(cell not in CENTRE for cell in cells_of(position, rank))


def live_ranks(position: Position) -> list[int]:
    """The ranks that can still make a set, from the lowest up."""
    return [rank for rank, left in position.alive().items() if left >= SET_SIZE]


class Effect(NamedTuple):
    before: Position
    step: Step[Position]

    @property
    def after(self) -> Position:
        return self.step.position

    @property
    def played(self) -> int:
        """The rank of the stock's card."""
        return self.before.deck[self.before.stock[0]].rank

    @property
    def sets(self) -> list[int]:
        return self.after.set_ranks[len(self.before.sets) :]

    @property
    def recycled(self) -> int | None:
        return self._rank("recycled")

    @property
    def discarded(self) -> int | None:
        return self._rank("discarded")

    @property
    def ruined(self) -> int | None:
        """The rank that can no longer make a set because of this move's discard, if any."""
        return rank if (rank := self.discarded) and self.before.alive()[rank] == SET_SIZE else None

    @property
    def overtaken(self) -> list[int]:
        """If the move makes a set, the lower ranks that can still make one."""
        return [rank for rank in live_ranks(self.after) if self.sets and rank < self.sets[-1]]

    def _rank(self, kind: EventKind) -> int | None:
        return next((self.after.deck[e.cards[0]].rank for e in self.step.events if e.kind == kind), None)
