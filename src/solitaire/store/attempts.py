"""One attempt at a deal: its clock, its marks and its result."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from solitaire.core.rules import Rules
from solitaire.core.tree import Node
from solitaire.store.moments import after

AttemptOutcome = Literal["won", "lost"]
WinKind = Literal["clean", "undo", "help"]
MAX_CLOCK = 1_000 * 3_600_000
_SOONEST = 1e-5
"""The least seconds between a move and giving up, by which that is told from a loss that the move made."""
RECORD_ATTEMPT = 1
"""The id of the attempt that a record holds, which is the same wherever it is opened."""


class NodeFigures(NamedTuple):
    """How a game stands at one node."""

    node: int
    moves: int
    score: int
    won: bool
    over: bool

    @classmethod
    def at(cls, rules: Rules[Any], node: Node[Any]) -> "NodeFigures":
        position = node.step.position
        over = rules.status(position) != "playing"
        return cls(node.id, node.depth, rules.score(position), rules.is_win(position), over)


@dataclass(slots=True)
class Attempt:
    """One row of `attempts`. Moments are Unix times, and durations are milliseconds."""

    id: int = 0
    """The microsecond of its first move. 0 until then."""
    end: int = 0
    """The node where its line ends. Until its first move, that of the attempt before."""
    played: int = 0
    """How many moves it has made, on any branch."""
    clock: int = 0
    used_undo: bool = False
    used_help: bool = False
    counted: bool = True
    closed: bool = False
    """Whether it was given up, or won and played out. Only going back to it at once reopens it."""
    outcome: AttemptOutcome | None = None
    decided: float | None = None
    win_kind: WinKind | None = None
    won_elapsed: int | None = None
    """The clock at the winning move. Super Slide goes on after it."""
    score: int | None = None
    moves: int | None = None
    elapsed: int | None = None
    """The clock that goes with `score` and `moves`: at the result, or without a result at the last move."""
    late_help: bool = False
    """Whether all its help came after its last move, as the coach's review does."""
    uid: str = ""
    """Its name on every device, drawn at random with its first move. Only copies made by merging share it."""
    moved: float = 0.0
    """The time of its last move. It orders a deal's attempts, so it rises even if the clock is set back."""
    result_id: int | None = None
    """The microsecond of its result, which tells two results apart even if a date had to be corrected."""
    result_end: int = 0
    """The node that `score` and `moves` are of. A won hand may go on along a line that scores less."""
    aided: bool = False
    """Whether a move has been played for the player, so that the clock is no measure of them."""
    own_moves: int = 0
    """How many moves of its line are the player's own."""
    own_score: int | None = None
    own_time: int | None = None
    """The time, as `own_score` is the score, of a win by the player's own moves alone. Bests count these."""
    resumed: float = 0.0
    """When the player last came back to it after giving it up. That cancels the loss in every copy."""

    @property
    def finished(self) -> bool:
        return self.closed or self.outcome == "lost"

    @property
    def ticking(self) -> bool:
        return bool(self.id) and not self.finished

    def given_up_before(self, moment: float) -> bool:
        """Whether it was lost by leaving it for another deal, not by a move, and before this moment."""
        result = self.result_id or 0
        return self.closed and self.outcome == "lost" and abs(result - self.moved * 1e6) >= 1 and result < moment * 1e6

    def taken_up(self, moment: float) -> "Attempt":
        """A copy as it was before it was given up. One that had no move left is still lost."""
        if not self.given_up_before(moment):
            return replace(self, closed=False)
        return replace(self, closed=False, outcome=None, decided=None, result_id=None, resumed=moment)

    def set_clock(self, elapsed: int) -> None:
        self.clock = max(self.clock, min(elapsed, MAX_CLOCK))

    def sequel(self) -> "Attempt":
        """The attempt that plays on from a closed one, with its clock and its marks."""
        return Attempt(0, self.end, self.played, self.clock, self.used_undo, self.used_help, aided=self.aided)

    def reopened(self) -> "Attempt":
        return replace(self, outcome=None, decided=None, result_id=None, used_undo=True)

    def reach(self, figures: NodeFigures, *, first: bool, own_moves: int, moment: float) -> None:
        """Take a new move, made at this `moment`. `first` tells whether this is the deal's first attempt."""
        if not self.id:
            self.id, self.uid = time.time_ns() // 1_000, secrets.token_hex(8)
        self.end, self.moved, self.own_moves, self.late_help = figures.node, moment, own_moves, False
        helped = self.used_help or own_moves < figures.moves
        if self.outcome and figures.won and figures.score > (self.score or 0) and helped:
            self.win_kind = "help"
        if not self.outcome or (figures.won and figures.score >= (self.score or 0)):
            self.score, self.moves, self.elapsed = figures.score, figures.moves, self.clock
            self.result_end = figures.node
        if not self.outcome:
            self.counted = True
            if figures.won or figures.over:
                self._decide("won" if figures.won else "lost", moment)
            if figures.won:
                self.won_elapsed = self.clock
                self.win_kind = "help" if helped else "clean" if first and not self.used_undo else "undo"
                self.own_time = self.clock if own_moves == figures.moves and not self.aided else None
        if figures.won and own_moves == figures.moves:
            self.own_score = figures.score if self.own_score is None else max(self.own_score, figures.score)
        self.closed = figures.over and self.outcome == "won"

    def rejudged(self, figures: NodeFigures, *, first: bool, own_moves: int) -> "Attempt":
        """A copy whose line ends with these figures, now that a position's cards have changed."""
        attempt = replace(self, end=figures.node, result_end=figures.node)
        if self.outcome != ("won" if figures.won else "lost" if figures.over else None):
            attempt.outcome = attempt.decided = attempt.result_id = attempt.win_kind = attempt.won_elapsed = None
            attempt.own_score = attempt.own_time = None
        if self.id:
            attempt.reach(figures, first=first, own_moves=own_moves, moment=self.moved)
        return attempt

    def give_up(self) -> None:
        if not self.outcome:
            self._decide("lost", after(self.resumed, self.moved + _SOONEST))
            self.elapsed = self.clock
        self.closed = self.closed or self.outcome == "lost"

    def _decide(self, outcome: AttemptOutcome, moment: float) -> None:
        self.outcome, self.decided, self.result_id = outcome, time.time(), round(moment * 1e6)


def last_played(attempts: Sequence[Attempt]) -> Attempt | None:
    """The last attempt that has a move, if any."""
    return next((attempt for attempt in reversed(attempts) if attempt.id), None)
