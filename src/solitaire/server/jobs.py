"""The searches that the site asks for, and the worker process that runs them.

Searches live in other processes because compiling a kernel holds the interpreter for many seconds, and because
a search that crashes must not take play down.
"""

import os
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from multiprocessing.connection import Connection
from typing import Any, Literal, NamedTuple

from solitaire import catalog
from solitaire.core.cards import Deck
from solitaire.core.rules import Step, position_after, replay
from solitaire.search.kit import Engine, Kit
from solitaire.search.results import Limit
from solitaire.search.workers import become_worker
from solitaire.study.findings import Findings
from solitaire.study.review import Reviewer, review_nodes
from solitaire.study.verdict import verdict

CANCEL = "cancel"
_FIRST_LOOK_SECONDS = 0.25
_TURN_SECONDS = 0.15
"""After this long, a job gives way at its next pause."""
_PROGRESS_STEP = 0.04
Steps = list[Step[Any]]


@dataclass(frozen=True)
class Job:
    kind: Literal["warm advisor", "warm solver", "hint", "outlook", "verdict", "review", "winnable"]
    game: str
    deck: Deck = ()
    moves: tuple[str, ...] = ()
    seconds: float = 0.0

    @property
    def engine(self) -> tuple[str, Engine]:
        """The game family and the kernels that it needs."""
        return catalog.KITS[self.game].family, "advisor" if self.kind in ("warm advisor", "hint") else "solver"


class Turn(NamedTuple):
    """An order to start a job, or to go on with it."""

    number: int
    job: Job
    waiting: frozenset[int]
    """The other jobs that may still get a turn."""


def work(pipe: Connection) -> None:
    """Take turns until the server goes away.

    Each sends any of ("compiling" | "ready" | "result", value), and ends with ("paused" | "done" | "failed", value).
    """
    become_worker()
    if hasattr(os, "nice"):
        os.nice(10)
    worker = _Worker(pipe)
    with suppress(EOFError, OSError):
        while True:
            if isinstance(turn := pipe.recv(), Turn):
                worker.take(turn)


class _Worker:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._warm: set[tuple[str, Engine]] = set()
        self._paused: dict[int, Iterator[object]] = {}
        self._last: tuple[Job, Steps] | None = None

    def take(self, turn: Turn) -> None:
        results = self._paused.get(turn.number)
        self._paused = {number: rest for number, rest in self._paused.items() if number in turn.waiting}
        try:
            results = results or self._start(turn.job)
            until = time.perf_counter() + _TURN_SECONDS
            for result in results:
                if result is not None:
                    self._pipe.send(("result", result))
                elif time.perf_counter() > until:
                    self._paused[turn.number] = results
                    break
        except Exception:
            self._pipe.send(("failed", traceback.format_exc()))
        else:
            self._pipe.send(("paused" if turn.number in self._paused else "done", None))

    def _start(self, job: Job) -> Iterator[object]:
        """The job's results, with None wherever it can pause."""
        kit = catalog.KITS[job.game]
        if job.engine not in self._warm:
            kit.warm_up(job.engine[1], lambda share: self._pipe.send(("compiling", share)))
            self._warm.add(job.engine)
        self._pipe.send(("ready", job.engine))
        # Anything in the pipe is a cancellation, and so is its closing.
        limit = Limit(seconds=job.seconds, cancelled=self._pipe.poll)
        return _KINDS[job.kind](kit, job, self._steps(kit, job), limit)

    def _steps(self, kit: Kit[Any], job: Job) -> Steps:
        """Replay only what differs from the last job, so that a long game costs no more than a short one."""
        if not job.deck:
            return []
        steps: Steps = [Step("", kit.rules.start(job.deck), ())]
        if self._last and (self._last[0].game, self._last[0].deck) == (job.game, job.deck):
            for step, move in zip(self._last[1][1:], job.moves, strict=False):
                if step.move != move:
                    break
                steps.append(step)
        steps += replay(kit.rules, steps[-1].position, job.moves[len(steps) - 1 :])
        self._last = job, steps
        return steps


def _hint(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    for hint in kit.ponder(steps):
        yield hint and asdict(hint) | (kit.describe(steps[-1].position, hint.move) if hint.move else {})


def _outlook(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    yield asdict(kit.outlook(steps[-1].position, limit))


def _verdict(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    position, findings = steps[-1].position, Findings()
    for seconds in (_FIRST_LOOK_SECONDS, job.seconds):
        yield None
        findings.search(kit, job.moves, position, replace(limit, seconds=seconds))
        yield findings
        if verdict(kit, findings, job.moves, position).proven:
            return


def _review(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    reviewer = Reviewer(kit, steps, replace(limit, seconds=None, nodes=review_nodes(kit, job.seconds)))
    shown = -1.0
    for review in reviewer.run():
        if review.progress == 1:
            yield review, reviewer.survey.findings()
            return
        if review.progress >= shown + _PROGRESS_STEP:
            shown = review.progress
            yield review, Findings()
        yield None


def _winnable(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    while not (limit.cancelled and limit.cancelled()):
        tree = catalog.deal(job.game)
        solution = kit.solve(tree.position, limit)
        if solution.result == "won":
            worth = kit.worth(position_after(kit.rules, tree.position, solution.moves))
            yield tree.seed, Findings({solution.moves: worth})
            return


_KINDS: dict[str, Callable[[Kit[Any], Job, Steps, Limit], Iterator[object]]] = {
    "warm advisor": lambda *_: iter(()),
    "warm solver": lambda *_: iter(()),
    "hint": _hint,
    "outlook": _outlook,
    "verdict": _verdict,
    "review": _review,
    "winnable": _winnable,
}
