"""What a line of Spider achieves, as facts about the position that it leads to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from solitaire.core.cards import RANKS, Card
from solitaire.core.rules import Step
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import COLUMNS, Position
from solitaire.spider.telling.goals import GoalPart, LineGoal, cards_named, goal_sentence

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
    return cards_named(_outer_cards(position, cards))


def _outer_cards(position: Position, cards: Sequence[int]) -> tuple[Card, Card]:
    return position.deck[cards[0]], position.deck[cards[-1]]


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
        """What the line is for, as one sentence in the imperative."""
        return goal_sentence(self.goal_facts)

    @cached_property
    def goal_facts(self) -> LineGoal:
        """What the line is for. Two lines from one position have the same `goal` just when these are equal."""
        means, result, single = self._means(), self._result(), len(self.steps) == 1
        if result and result.kind == "turn" and (single or not means):
            goal = LineGoal((self._last_move(), result), "means" if single else "prepared-means")
        elif means and result:
            goal = LineGoal((result, *means), "together") if single else LineGoal((*means, result), "in-order")
        else:
            goal = LineGoal(tuple(means or [result or self._rearrangement()]), "together")
        if self.borrows and goal.parts[0].kind not in ("empty", "fill", "deal"):
            return goal._replace(borrowed=len(empty_columns(self.start)))
        return goal

    def _last_move(self) -> GoalPart:
        moved, before = self.shifts[-1].events[0], self.positions[-2]
        onto = before.last(moved.value) if before.columns[moved.value] else None
        return GoalPart("put", cards=_outer_cards(before, moved.cards), onto=onto)

    def _means(self) -> list[GoalPart]:
        suits, means = tuple(self.joined), []
        one_suit = len({card.suit for card in self.start.deck if card.rank in RANKS}) == 1
        if suits and (one_suit or len(suits) > 2) and (built := self.built):
            means += [GoalPart("sort")] * (not one_suit)
            means += [GoalPart("build", cards=_outer_cards(self.end, built))] * (one_suit or len(built) > 3)
        elif suits:
            means.append(GoalPart("join", suits=suits))
        if self.emptied:
            means.append(GoalPart("empty", tuple(self.emptied)))
        if self.deals and self.shifts and not means:
            means.append(self._rearrangement())
        return means

    def _result(self) -> GoalPart | None:
        if self.runs:
            return GoalPart("finish", suits=tuple(self.runs), deals=self.deals)
        if self.turned is not None:
            return GoalPart("turn", (self.turned,))
        return GoalPart("deal") if self.deals else None

    def _rearrangement(self) -> GoalPart:
        """What moves that join nothing achieve."""
        start, end = self.start, self.end
        if filled := tuple(column for column in empty_columns(start) if end.columns[column]):
            return GoalPart("fill", filled, cards=(end.deck[end.columns[filled[0]][0]],) * (len(filled) == 1))
        if cleared := tuple(column for column in range(COLUMNS) if breaks(end, column) < breaks(start, column)):
            return GoalPart("clear", cleared)
        columns = list(zip(start.columns, end.columns, strict=True))
        if uncovered := [end.deck[new[-1]] for old, new in columns if new and new[-1] in old[:-1]]:
            return GoalPart("uncover", cards=(min(uncovered, key=lambda card: free_ranks(start)[card.rank]),))
        return GoalPart("rearrange", tuple(column for column, (old, new) in enumerate(columns) if old != new))
