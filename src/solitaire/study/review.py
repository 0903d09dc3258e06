"""Finding where a game slipped away.

The best reachable result can only fall as a game goes on, so each fall can be found by bisection. Short searches
draw the whole picture first. The rest of the time goes to the position just after each fall that is not proven.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from solitaire.core.rules import Json, Step
from solitaire.search.kit import Kit
from solitaire.search.results import Budget, Limit
from solitaire.study.findings import Findings, Known, Moves, last_with_best

Blame = Literal["mistake", "luck", "unclear"]

_EFFORTS = (0.004, 0.015, 0.05, 0.15, 0.4)
"""The share of the time limit that one search may take, round by round."""
_SEARCH_SHARE = 0.8
"""What remains is for judging the turning point."""


@dataclass(frozen=True)
class Drop:
    """Move `after` + 1 lowered the best found result from `before` to `worth`."""

    after: int
    before: int
    worth: int
    proven: bool
    why: str


@dataclass(frozen=True)
class Review:
    turning_point: int | None
    proven: bool
    score: int
    moves: Moves
    """The best line found from the turning point."""
    worths: tuple[int, ...]
    drops: tuple[Drop, ...]
    played: Json | None
    better: Json | None
    progress: float
    blame: Blame | None = None
    """A mistake if the advisor's move keeps the result; luck if it was played, or loses the result too."""


class Reviewer:
    """One review. `run` yields ever better pictures, and the last is the answer."""

    def __init__(self, kit: Kit[Any], steps: Sequence[Step[Any]], findings: Findings, limit: Limit) -> None:
        self._kit, self._steps, self._findings = kit, steps, findings
        self._moves = tuple(step.move for step in steps[1:])
        self._budget = Budget(limit)
        self._seconds = limit.seconds or 10.0
        self._tried: dict[int, float] = {}
        if worth := kit.worth(steps[-1].position):
            findings.lines[self._moves] = worth
        self._known = findings.along(self._moves)

    def run(self) -> Iterator[Review]:
        for effort in _EFFORTS:
            while self._time_left(_SEARCH_SHARE) > 0 and (at := self._next_question(effort)) is not None:
                self._tried[at] = effort
                seconds = min(effort * self._seconds, self._time_left(_SEARCH_SHARE))
                self._search(self._moves[:at], self._steps[at].position, seconds)
                yield self._picture()
        yield replace(self._judged(self._picture()), progress=1.0)

    def _time_left(self, share: float) -> float:
        return 0.0 if self._budget.spent else share * self._seconds - self._budget.seconds

    def _search(self, moves: Moves, position: Any, seconds: float) -> int:
        limit = replace(self._budget.limit, seconds=max(seconds, 0.001))
        worth = self._findings.search(self._kit, moves, position, limit)
        self._known = self._findings.along(self._moves)
        return worth

    def _bound(self, at: int) -> int:
        return min(self._known[at].bound, self._kit.ceiling(self._steps[at].position))

    def _next_question(self, effort: float) -> int | None:
        """The position to search next, among those whose answer could move a fall."""
        last = len(self._moves)

        def is_open(at: int) -> bool:
            return self._tried.get(at, 0) < effort and self._known[at].worth < self._bound(at)

        if effort == _EFFORTS[0] and is_open(last):
            return last
        for start in self._plateaus(self._known):
            # Until a search at this effort has failed nearby, halve the stretch; its start is asked last.
            end = start
            while end <= last and self._known[end].worth == self._known[start].worth and is_open(end):
                end += 1
            if end > start:
                gate_first = start not in self._tried if effort == _EFFORTS[0] and not start else start in self._tried
                return start if gate_first else (start + end - 1) // 2
        return None

    @staticmethod
    def _plateaus(known: list[Known]) -> list[int]:
        return [0, *(at for at in range(1, len(known)) if known[at].worth < known[at - 1].worth)]

    def _picture(self) -> Review:
        kit, known, steps = self._kit, self._known, self._steps
        drops = tuple(
            Drop(
                at - 1,
                known[at - 1].worth,
                known[at].worth,
                self._bound(at) < known[at - 1].worth,
                kit.explain_loss(steps[at - 1].position, steps[at]),
            )
            for at in self._plateaus(known)[1:]
        )
        point = last_with_best(known)
        position = steps[-1 if point is None else point].position
        line = () if point is None else known[point].line[point:]
        end = position
        for move in line:
            end = kit.rules.play(end, move).position
        return Review(
            turning_point=point,
            proven=bool(drops) and drops[0].proven,
            score=kit.rules.score(end),
            moves=line,
            worths=tuple(there.worth for there in known),
            drops=drops,
            played=kit.describe(position, self._moves[drops[0].after]) if drops else None,
            better=kit.describe(position, line[0]) if drops and line else None,
            progress=min(0.99, self._budget.seconds / self._seconds),
        )

    def _judged(self, review: Review) -> Review:
        """Ask the advisor what it would have played, and the solver whether that keeps the result."""
        if not review.drops or self._budget.spent:
            return review
        at, best = review.drops[0].after, review.drops[0].before
        position = self._steps[at].position
        advice = self._kit.hint(self._steps[: at + 1]).move
        if advice is None:
            return replace(review, blame="unclear")
        if advice == self._moves[at]:
            return replace(review, blame="luck")
        moves, after = (*self._moves[:at], advice), self._kit.rules.play(position, advice).position
        if self._findings.along(moves)[-1].worth < best:
            self._search(moves, after, self._time_left(0.95))
        if self._findings.along(moves)[-1].worth < best:
            return replace(review, blame="luck")
        return replace(self._picture(), blame="mistake", better=self._kit.describe(position, advice))
