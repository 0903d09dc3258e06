"""The searches that the site asks for, and the worker process that runs them.

Searches live in other processes because compiling a kernel holds the interpreter for many seconds, and because
a search that crashes must not take play down.
"""

import os
import signal
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from multiprocessing.connection import Connection
from typing import Any, Literal

from solitaire import catalog
from solitaire.core.cards import Deck
from solitaire.core.rules import Step, position_after, replay
from solitaire.search.kit import Kit
from solitaire.search.results import Limit
from solitaire.study.findings import Findings
from solitaire.study.review import Reviewer
from solitaire.study.verdict import verdict

CANCEL = "cancel"
_FIRST_LOOK_SECONDS = 0.25
Steps = list[Step[Any]]


@dataclass(frozen=True)
class Job:
    kind: Literal["warm", "hint", "outlook", "verdict", "review", "winnable"]
    game: str
    deck: Deck = ()
    moves: tuple[str, ...] = ()
    seconds: float = 0.0
    findings: Findings = field(default_factory=Findings)


def work(pipe: Connection) -> None:
    """Answer jobs with ("ready" | "result" | "done" | "failed", value) until the server goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    worker = _Worker(pipe)
    with suppress(EOFError, OSError):
        while True:
            if isinstance(job := pipe.recv(), Job):
                worker.answer(job)


class _Worker:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._warm: set[str] = set()
        self._last: tuple[Job, Steps] | None = None

    def answer(self, job: Job) -> None:
        kit = catalog.KITS[job.game]
        try:
            if kit.family not in self._warm:
                kit.warm_up()
                self._warm.add(kit.family)
            self._pipe.send(("ready", kit.family))
            # Anything in the pipe is a cancellation, and so is its closing.
            limit = Limit(seconds=job.seconds, cancelled=self._pipe.poll)
            for result in _KINDS[job.kind](kit, job, self._steps(kit, job), limit):
                self._pipe.send(("result", result))
        except Exception:
            self._pipe.send(("failed", traceback.format_exc()))
        else:
            self._pipe.send(("done", None))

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
    hint = kit.hint(steps)
    yield asdict(hint) | (kit.describe(steps[-1].position, hint.move) if hint.move else {})


def _outlook(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    yield asdict(kit.outlook(steps[-1].position, limit))


def _verdict(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    position = steps[-1].position
    for seconds in (_FIRST_LOOK_SECONDS, job.seconds):
        job.findings.search(kit, job.moves, position, replace(limit, seconds=seconds))
        yield job.findings
        if verdict(kit, job.findings, job.moves, position).proven:
            return


def _review(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    for review in Reviewer(kit, steps, job.findings, limit).run():
        yield review, job.findings if review.progress == 1 else Findings()


def _winnable(kit: Kit[Any], job: Job, steps: Steps, limit: Limit) -> Iterator[object]:
    while not (limit.cancelled and limit.cancelled()):
        tree = catalog.deal(job.game)
        solution = kit.solve(tree.position, limit)
        if solution.result == "won":
            worth = kit.worth(position_after(kit.rules, tree.position, solution.moves))
            yield tree.seed, Findings({solution.moves: worth})
            return


_KINDS: dict[str, Callable[[Kit[Any], Job, Steps, Limit], Iterator[object]]] = {
    "warm": lambda *_: iter(()),
    "hint": _hint,
    "outlook": _outlook,
    "verdict": _verdict,
    "review": _review,
    "winnable": _winnable,
}
