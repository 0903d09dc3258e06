"""The coach's review, as it is read. docs/reference/coach.md has the definitions."""

from dataclasses import dataclass

from solitaire.search.coaching import Moves
from solitaire.search.results import Stage
from solitaire.study.coach.grades import Severity


@dataclass(frozen=True, kw_only=True)
class Moment:
    """A move, counted from 1, in place of which the short line `better` would have gained `cost`."""

    move: int
    cost: float
    kind: str
    better: Moves
    why: str
    goal: str
    """The goal of the better line."""


@dataclass(frozen=True, kw_only=True)
class Leak(Moment):
    """A move that cost too little to be graded."""

    tip: str | None
    """The id of the lesson that bears on it, which is also its anchor in How to play."""


@dataclass(frozen=True, kw_only=True)
class Mistake(Moment):
    """A move that cost enough to be graded."""

    grade: Severity
    tip: str | None
    """The id of the lesson that bears on it, which is also its anchor in How to play."""


@dataclass(frozen=True, kw_only=True)
class Takeaway(Moment):
    """A mistake or a leak that the player can learn from."""

    lesson: str | None
    grade: Severity | None
    value: float
    """The value after the better line."""
    stages: tuple[Stage, ...]
    """The better line in steps."""
    habit: str | None
    """A sentence on how often the player did the like, if they did it more than once."""
    repeats: tuple[int, ...]
    """The other moves of that habit."""


@dataclass(frozen=True, kw_only=True)
class DeepLine:
    """A hint's plan in place of move `move`, which gains `gain` more than any short line. It is nobody's mistake."""

    move: int
    gain: float
    moves: Moves
    goal: str


@dataclass(frozen=True, kw_only=True)
class GoodFind:
    """A line that begins with move number `move`, and is worth `gain` more than the obvious one."""

    move: int
    gain: float
    why: str


@dataclass(frozen=True)
class PhaseAccuracy:
    name: str
    accuracy: float | None


@dataclass(frozen=True, kw_only=True)
class Coaching:
    """The coach's review of a game. `values[n + 1]` is `values[n] - costs[n] + luck[n]`."""

    takeaways: tuple[Takeaway, ...]
    """Up to three, the most useful first."""
    values: tuple[float, ...]
    costs: tuple[float, ...]
    luck: tuple[float, ...]
    accuracy: float
    """From 0 to 100. It is 100 where nothing was at stake."""
    phases: tuple[PhaseAccuracy, ...]
    errors: tuple[Mistake, ...]
    """The mistakes, the costliest first."""
    leaks: tuple[Leak, ...]
    deep_lines: tuple[DeepLine, ...]
    finds: tuple[GoodFind, ...]
    summary: str
    progress: float
    """The share done. Below 1, some of the figures rest on a glance, and no move is named."""
