"""The values along one segment of a game: the moves from one sight of a new card to the next.

A segment is judged alone, and before its last move's cards are seen, so nothing that came later can sway it. Each line
that is found is carried along the moves played for as long as they follow it or can be taken back, and is an *option*
where they part. A position's value is that of the best option from there on, or of the moves played. So in a segment
the value never rises, and a move costs something only where a line that it gave up can be shown.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, Generic, NamedTuple

from solitaire.core.rules import Step
from solitaire.search.coaching import Coach, Depth, Moves, S
from solitaire.search.engine import Engine
from solitaire.search.slices import Sliced
from solitaire.study.lines import carried

_PRICE = 0.02
"""Between two options, the share of an inaccuracy that is worth one more move."""
_MOST_TAKEN_BACK = 12


@dataclass(frozen=True)
class Segment(Generic[S]):
    positions: tuple[S, ...]
    """The position before each move, and the one after the last unless that `shows` a card."""
    moves: Moves
    backs: tuple[str | None, ...]
    """For each move, the one that takes it back."""

    @property
    def shows(self) -> bool:
        return len(self.positions) == len(self.moves)


class Option(NamedTuple):
    value: float
    line: Moves


def segments(engine: Engine[Any], steps: Sequence[Step[Any]]) -> Iterator[Segment[Any]]:
    """Cut after each move that shows a card. The rest is a segment too, even if empty, unless cards await names."""
    see = engine.coach().see
    ends = [at for at in range(1, len(steps)) if engine.shows(steps[at - 1].position, steps[at].position)]
    ends += [] if engine.awaited(steps[-1].position) else [len(steps)]
    for start, end in pairwise([0, *ends]):
        part = steps[start : end + 1]
        yield Segment(
            tuple(see(step.position) for step in steps[start:end]),
            tuple(step.move for step in part[1:]),
            tuple(engine.way_back(before.position, step) for before, step in pairwise(part)),
        )


class Appraisal(Generic[S]):
    """What has been found along a segment at one depth. Places count moves from its start."""

    def __init__(self, coach: Coach[Any, S], segment: Segment[S], depth: Depth) -> None:
        self.coach, self.segment, self.depth = coach, segment, depth
        self.options: dict[int, Option] = {}

    def values(self) -> list[float]:
        """The value before each move, and one after the last, before any card that it shows is seen."""
        found = (self.options.get(at, Option(0, ())).value for at in range(len(self.segment.moves), -1, -1))
        return list(accumulate(found, max))[::-1]

    def costs(self) -> list[float]:
        return [before - after for before, after in pairwise(self.values())]

    def best_from(self, at: int) -> Moves:
        """The line that gives this position its value."""
        value = self.values()[at]
        parting = min(later for later, option in self.options.items() if later >= at and option.value == value)
        return self.segment.moves[at:parting] + self.options[parting].line

    def survey(self) -> Sliced[None]:
        """Search from each position that a move which cannot be taken back has led to, unless it followed a plan."""
        segment, last = self.segment, len(self.segment.moves)
        stops = [at for at in range(len(segment.positions)) if not at or segment.backs[at - 1] is None]
        if segment.shows:
            yield from self._value_played()
        else:
            yield from self._search(stops.pop(), fresh=True)
        reached, fresh = -1, True
        for at in stops:
            if self.coach.bounds(segment.positions[at])[1] <= self.options[last].value:
                break
            if at > reached:
                yield from self._adapt(at - 1)
                reached, fresh = yield from self._search(at, fresh=fresh)

    def _value_played(self) -> Sliced[None]:
        value = yield from self.coach.value_after(self.segment.positions[-1], self.segment.moves[-1:], self.depth)
        self.options[len(self.segment.moves)] = Option(value, ())

    def _search(self, at: int, *, fresh: bool) -> Sliced[tuple[int, bool]]:
        line = yield from self.coach.best_line(self.segment.positions[at], self.depth, fresh=fresh)
        return (yield from self._offer(at, line))

    def _adapt(self, at: int) -> Sliced[None]:
        """A move elsewhere on the table often leaves a plan as good as it was, which a new search could miss."""
        if at in self.options:
            line = self.coach.adapted(self.segment.positions[at + 1], self.options[at].line, self.segment.moves[at])
            if line:
                yield from self._offer(at + 1, line)

    def _offer(self, start: int, line: Moves) -> Sliced[tuple[int, bool]]:
        """Try a line as an option. Returns the last place that it serves, and whether it was played to its end."""
        segment, last = self.segment, len(self.segment.moves)
        at, rest = carried(line, segment.moves, segment.backs, start, past_its_end=False)
        while not line and at < last and segment.backs[at]:
            at += 1
        if line and not rest and (at < last or segment.shows):
            return at - 1, True
        if not line and at < last:
            return at, False
        if len(rest) > len(line) + _MOST_TAKEN_BACK:
            return (yield from self._search(at, fresh=False))
        value = yield from self.coach.value_after(segment.positions[at], rest, self.depth)
        known, price = self.options.get(at), _PRICE * self.coach.scale.grades[0]
        if not known or value - price * len(rest) > known.value - price * len(known.line):
            self.options[at] = Option(value, rest)
        return at, False


def appraise(coach: Coach[Any, S], segment: Segment[S], depth: Depth) -> Sliced[Appraisal[S]]:
    """Find a segment's values."""
    appraisal = Appraisal(coach, segment, depth)
    yield from appraisal.survey()
    return appraisal
