"""What a line of Spider achieves, as facts about the position that it leads to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from solitaire.core.cards import RANKS, Card
from solitaire.core.rules import Step
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import COLUMNS, Position, shifts
from solitaire.spider.telling.goals import LineGoal, Work, goal_sentence

SuitedPair = tuple[int, int]
"""The ids of a card, and of the next lower one of its suit that lies on it."""


def faces(position: Position, column: int) -> list[Card]:
    """A column's face-up cards, without one that the line has only just turned up."""
    return [card for card in position.face_up(column) if card.rank in RANKS]


def links(position: Position) -> set[SuitedPair]:
    deck = position.deck
    return {
        (high, low)
        for cards in (*position.columns, *position.runs)
        for high, low in pairwise(cards)
        if deck[high] == (deck[low].rank + 1, deck[low].suit)
    }


def breaks(position: Position, column: int) -> int:
    """How many of the column's face-up cards lie on one that is not the next higher rank."""
    return sum(high.rank != low.rank + 1 for high, low in pairwise(faces(position, column)))


def seams(position: Position, column: int) -> int:
    """How many of the column's face-up cards lie on one that they cannot be picked up with."""
    return sum(high != (low.rank + 1, low.suit) for high, low in pairwise(faces(position, column)))


def empty_columns(position: Position) -> list[int]:
    return [column for column, cards in enumerate(position.columns) if not cards]


def free_ranks(position: Position) -> Counter[int]:
    """How many columns end in each rank."""
    return Counter(cards[-1].rank for column in range(COLUMNS) if (cards := faces(position, column)))


@dataclass(frozen=True)
class LineOutcome:
    """What some steps from a masked position achieve. Only the last step may show a card."""

    start: Position
    steps: Sequence[Step[Position]]

    @property
    def deals(self) -> bool:
        return bool(self.steps) and self.steps[-1].move == DEAL

    @cached_property
    def shifts(self) -> Sequence[Step[Position]]:
        return self.steps[: len(self.steps) - self.deals]

    @cached_property
    def positions(self) -> list[Position]:
        """The start, and the position after each shift."""
        return [self.start, *(step.position for step in self.shifts)]

    @property
    def end(self) -> Position:
        """The position at the end of the line, or just before its deal."""
        return self.positions[-1]

    @property
    def turned(self) -> int | None:
        """The column whose card the line turns up, if any."""
        return next((column for column in range(COLUMNS) if self.end.down[column] < self.start.down[column]), None)

    @property
    def runs(self) -> list[int]:
        """The suit of each run that the line finishes."""
        return [self.end.deck[run[0]].suit for run in self.end.runs[len(self.start.runs) :]]

    @cached_property
    def joins(self) -> Counter[int]:
        """For each suit, how many more of its cards lie on the next higher one than before. It may be negative."""
        gained = Counter(self.start.deck[low].suit for _, low in links(self.end))
        gained.subtract(self.start.deck[low].suit for _, low in links(self.start))
        return gained

    @property
    def empty(self) -> int:
        return len(empty_columns(self.end))

    @property
    def emptied(self) -> list[int]:
        """The columns that the line empties, if it ends with more empty ones than it began with."""
        won = self.empty > len(empty_columns(self.start))
        return [column for column in empty_columns(self.end) if won and self.start.columns[column]]

    @property
    def breaks(self) -> int:
        return sum(breaks(self.end, column) for column in range(COLUMNS))

    @property
    def borrows(self) -> bool:
        """Whether the line parks cards in a column that was empty, and moves them on again."""
        spare = empty_columns(self.start)
        return any(
            len(after.position.columns[column]) < len(before.position.columns[column])
            for before, after in pairwise(self.shifts)
            for column in spare
        )

    @property
    def ordered(self) -> int:
        """How many fewer cards lie on one that is not the next higher rank. It may be negative."""
        return sum(breaks(self.start, column) for column in range(COLUMNS)) - self.breaks

    @property
    def filled(self) -> list[int]:
        """The columns that were empty, and that the line leaves cards in."""
        return [column for column in empty_columns(self.start) if self.end.columns[column]]

    @cached_property
    def one_suit(self) -> bool:
        return len({card.suit for card in self.start.deck if card.rank in RANKS}) == 1

    def goal(self) -> str:
        """What the line is for, in one or two sentences in the imperative."""
        return goal_sentence(self.goal_facts)

    @cached_property
    def goal_facts(self) -> LineGoal:
        """What the line is for. Two lines from one position have the same `goal` just when these are equal."""
        if self.runs:
            return LineGoal(run=self.runs[0])
        return LineGoal(tuple(self._work()), self.turned, self.deals)

    def _work(self) -> list[Work]:
        """What the line does on the way to its result."""
        if len(self.shifts) == 1 and not self.deals:
            moved, start = self.shifts[0].events[0], self.start
            cards = start.deck[moved.cards[0]], start.deck[moved.cards[-1]]
            return [Work("put", cards=cards, onto=start.last(moved.value) if start.columns[moved.value] else None)]
        work = [Work("empty", self.emptied[0])] if self.emptied else []
        if (joins := self.joins.total()) > 0:
            work.append(Work("order" if self.one_suit else "join", number=joins))
        return work or ([self._rearrangement()] if self.shifts and not self._digs() else [])

    def _digs(self) -> bool:
        """Whether the line turns a card that no single move could."""
        if (column := self.turned) is None:
            return False
        cards = len(self.start.face_up(column))
        return not any((shift.source, shift.cards) == (column, cards) for shift in shifts(self.start))

    def _rearrangement(self) -> Work:
        """What moves that join nothing achieve."""
        start, end = self.start, self.end
        if len(self.filled) == 1:
            return Work("fill", self.filled[0], cards=(end.deck[end.columns[self.filled[0]][0]],))
        if self.filled:
            return Work("fill-all")
        if self.ordered > 0:
            return Work("order", number=self.ordered)
        columns = zip(start.columns, end.columns, strict=True)
        bared = (end.deck[new[-1]] for old, new in columns if new and new[-1] in old[:-1])
        if uncovered := [card for card in bared if card.rank in RANKS]:
            return Work("uncover", cards=(min(uncovered, key=lambda card: free_ranks(start)[card.rank]),))
        return Work("rearrange")
