"""What a line of Spider achieves, as facts about the position that it leads to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from solitaire.core.cards import RANKS, SUIT_NAMES, Card
from solitaire.core.rules import Step
from solitaire.search.wording import listed, sentence
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import COLUMNS, Position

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


def run_name(position: Position, cards: Sequence[int]) -> str:
    """A run by its first and last cards: "9♠", or "9♠–5♠"."""
    head, tail = position.deck[cards[0]].symbol, position.deck[cards[-1]].symbol
    return head if len(cards) == 1 else f"{head}–{tail}"


def columns_named(columns: Sequence[int]) -> str:
    return f"column{'s' * (len(columns) > 1)} {listed(column + 1 for column in columns)}"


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
    def joined(self) -> list[int]:
        """The suits that the line puts together, the most first, other than those of finished runs."""
        return [suit for suit, gain in self.joins.most_common() if gain > 0 and suit not in self.runs]

    @property
    def built(self) -> tuple[int, ...]:
        """The cards of the longest run that the line adds to and leaves in a column."""
        joined, new = links(self.end), links(self.end) - links(self.start)
        sequences: list[list[int]] = []
        for cards in self.end.columns:
            for under, card in pairwise((-1, *cards)):
                if (under, card) not in joined:
                    sequences.append([])
                sequences[-1].append(card)
        return max((tuple(cards) for cards in sequences if new & set(pairwise(cards))), key=len, default=())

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

    def goal(self) -> str:
        """In one sentence, as an order."""
        means, end = self._means(), self._end()
        if self.turned is not None and not self.runs and (len(self.steps) == 1 or not means):
            words = f"{self._last_move()} to {end}"
            words = words if len(self.steps) == 1 else f"clear the way, then {words}"
        elif means and end:
            words = f"{listed(means)}, then {end}" if len(self.steps) > 1 else listed([end, *means])
        else:
            words = listed(means) if means else end or self._rearrangement()
        if self.borrows and not words.startswith(("empty", "fill", "deal")):
            words = f"use the empty column{'s' * (len(empty_columns(self.start)) > 1)} to {words}"
        return sentence(words)

    def _last_move(self) -> str:
        moved, before = self.shifts[-1].events[0], self.positions[-2]
        place = f"on the {before.last(moved.value).symbol}" if before.columns[moved.value] else "in an empty column"
        return f"put the {run_name(before, moved.cards)} {place}"

    def _means(self) -> list[str]:
        suits = [f"the {SUIT_NAMES[suit]}" for suit in self.joined]
        means = []
        one_suit = len({card.suit for card in self.start.deck if card.rank in RANKS}) == 1
        if suits and (one_suit or len(suits) > 2) and (built := self.built):
            means += ["sort the suits"] * (not one_suit) + [f"build {run_name(self.end, built)}"] * (
                one_suit or len(built) > 3
            )
        elif suits:
            means.append(f"put {listed(suits)} together")
        if self.emptied:
            means.append(f"empty {columns_named(self.emptied)}")
        if self.deals and self.shifts and not means:
            means.append(self._rearrangement())
        return means

    def _end(self) -> str | None:
        if self.runs:
            runs = f"finish a run of {listed(SUIT_NAMES[suit] for suit in self.runs)}"
            return f"{runs} and deal" if self.deals else runs
        if self.turned is not None:
            return f"turn column {self.turned + 1}'s card"
        return "deal" if self.deals else None

    def _rearrangement(self) -> str:
        """For moves that join nothing."""
        start, position = self.start, self.end
        if filled := [column for column in empty_columns(start) if position.columns[column]]:
            head = position.deck[position.columns[filled[0]][0]]
            return f"fill {columns_named(filled)}" + f" with the {head.symbol}" * (len(filled) == 1)
        if cleared := [column for column in range(COLUMNS) if breaks(position, column) < breaks(start, column)]:
            return f"clear cards that are out of order off {columns_named(cleared)}"
        ends = [
            position.deck[new[-1]]
            for old, new in zip(start.columns, position.columns, strict=True)
            if new and new[-1] in old[:-1]
        ]
        if ends:
            return f"uncover the {min(ends, key=lambda card: free_ranks(start)[card.rank]).symbol}"
        changed = [column for column in range(COLUMNS) if position.columns[column] != start.columns[column]]
        return f"rearrange {columns_named(changed)}" if changed else "put the cards back as they were"
