"""One attempt at a deal: its clock, its marks and its result."""

import time
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from solitaire.core.rules import Rules
from solitaire.core.tree import Node

Outcome = Literal["won", "lost"]
WinKind = Literal["clean", "undo", "help"]
MAX_CLOCK = 1_000 * 3_600_000
RECORD_ATTEMPT = 1
"""The id of the attempt that a record holds, which is the same wherever it is opened."""


class Standing(NamedTuple):
    """How a game stands at one node."""

    node: int
    moves: int
    score: int
    won: bool
    over: bool

    @classmethod
    def at(cls, rules: Rules[Any], node: Node[Any]) -> "Standing":
        position = node.step.position
        over = rules.status(position) != "playing"
        return cls(node.id, node.depth, rules.score(position), rules.is_win(position), over)


@dataclass(slots=True)
class Attempt:
    """One row of `attempts`. Moments are Unix times, and durations are milliseconds."""

    id: int = 0
    """The microsecond of its first move, which names it in every copy. 0 until then."""
    end: int = 0
    """The node where its line ends. Until its first move, that of the attempt before."""
    played: int = 0
    """How many moves it has made, on any branch."""
    clock: int = 0
    used_undo: bool = False
    used_help: bool = False
    counted: bool = True
    closed: bool = False
    """It was given up, or won and played out. Nothing reopens it."""
    outcome: Outcome | None = None
    decided: float | None = None
    win_kind: WinKind | None = None
    won_elapsed: int | None = None
    """The clock at the winning move. Super Slide goes on after it."""
    score: int | None = None
    moves: int | None = None
    elapsed: int | None = None
    """With `score` and `moves`: the result's figures, or without a result those at its last move."""
    late_help: bool = False
    """All its help came after its last move, as a review does."""

    @property
    def finished(self) -> bool:
        return self.closed or self.outcome == "lost"

    @property
    def ticking(self) -> bool:
        return bool(self.id) and not self.finished

    def set_clock(self, elapsed: int) -> None:
        self.clock = max(self.clock, min(elapsed, MAX_CLOCK))

    def sequel(self) -> "Attempt":
        """The attempt that plays on from a closed one, with its clock and its marks."""
        return Attempt(0, self.end, self.played, self.clock, self.used_undo, self.used_help)

    def reopened(self) -> "Attempt":
        return replace(self, outcome=None, decided=None, used_undo=True)

    def reach(self, standing: Standing, *, first: bool) -> None:
        """Take a new move. `first` tells whether this is the deal's first attempt."""
        self.id = self.id or time.time_ns() // 1_000
        self.end, self.late_help = standing.node, False
        if not self.outcome or (standing.won and standing.score >= (self.score or 0)):
            self.score, self.moves, self.elapsed = standing.score, standing.moves, self.clock
        if not self.outcome:
            self.counted = True
            if standing.won or standing.over:
                self.outcome, self.decided = "won" if standing.won else "lost", time.time()
            if standing.won:
                self.won_elapsed = self.clock
                self.win_kind = "help" if self.used_help else "clean" if first and not self.used_undo else "undo"
        self.closed = standing.over and self.outcome == "won"

    def rejudged(self, standing: Standing, *, first: bool) -> "Attempt":
        """A copy whose line ends so, now that a position's cards have changed."""
        attempt = replace(self, end=standing.node)
        if self.outcome != ("won" if standing.won else "lost" if standing.over else None):
            attempt.outcome = attempt.decided = attempt.win_kind = attempt.won_elapsed = None
        if self.id:
            attempt.reach(standing, first=first)
        return attempt

    def give_up(self) -> None:
        if not self.outcome:
            self.outcome, self.decided, self.elapsed = "lost", time.time(), self.clock
        self.closed = self.closed or self.outcome == "lost"
