"""Answering many deals in order, on several cores, with Ctrl-C keeping the best line so far."""

import json
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import typer

from solitaire import catalog
from solitaire.cli.answers import Output
from solitaire.cli.deals import Deals, DealSource
from solitaire.cli.output import complain, say
from solitaire.cli.progress import ProgressBar
from solitaire.core.errors import SolitaireError
from solitaire.core.tree import Tree
from solitaire.search.results import Limit
from solitaire.search.workers import become_worker, starting_workers

# Results come out in order, so the other cores need this much to go on with behind one hard deal.
_AHEAD_PER_JOB = 256
_MOST_WORKERS_ON_WINDOWS = 61
DealOutput = tuple[str, Output | str | None]


class _Process:
    """The state of this process during a run."""

    stop: Any = None
    """A byte of shared memory, set by Ctrl-C."""
    searching = False
    warm: frozenset[str] = frozenset()


@dataclass(frozen=True)
class DealTask:
    answer: Callable[[Tree[Any], Limit], Output | None]
    limit: Limit
    searches: bool = True

    def __call__(self, deal: DealSource) -> DealOutput:
        """The answer, a message for bad input, or None if the run was interrupted first."""
        if _Process.stop.value:
            return deal.source, None
        try:
            tree = deal.load()
            if self.searches:
                _warm_up(tree.rules.id)
            _Process.searching = True
            return deal.source, self.answer(tree, replace(self.limit, cancelled=lambda: _Process.stop.value))
        except SolitaireError as error:
            return deal.source, str(error)
        finally:
            _Process.searching = False


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(task: DealTask, deals: Deals, as_json: bool, jobs: int = 1) -> None:
    """Print each deal's answer as it comes, then exit with the right status."""
    _Process.stop = multiprocessing.RawValue("b", 0)
    workers = min(jobs, deals.total, _MOST_WORKERS_ON_WINDOWS if sys.platform == "win32" else jobs)
    task = replace(task, limit=replace(task.limit, threads=jobs // workers))
    bad = False
    with ProgressBar(deals.total) as progress:
        for source, answer in _in_parallel(task, deals, workers) if workers > 1 else _in_turn(task, deals):
            with progress.paused():
                if isinstance(answer, str):
                    complain(f"{source}: {answer}")
                    bad = True
                elif answer and as_json:
                    print(json.dumps({"source": source} | answer.data), flush=True)
                elif answer and answer.bare:
                    say(*[f"# {source}"] * (deals.total > 1), *answer.lines)
                elif answer:
                    say(f"{source}: {answer.lines[0]}", *answer.lines[1:])
            progress.advance(answer.data if isinstance(answer, Output) else {})
    raise typer.Exit(130 if _Process.stop.value else 2 if bad else 0)


def _in_turn(task: DealTask, deals: Deals) -> Iterator[DealOutput]:
    with _ctrl_c_stops_searches(lambda: _Process.searching):
        for deal in deals.each:
            yield task(deal)
            if _Process.stop.value:
                return


def _in_parallel(task: DealTask, deals: Deals, workers: int) -> Iterator[DealOutput]:
    # Forked workers inherit kernels that are loaded once, here.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    waiting: deque[Future[DealOutput]] = deque()
    with (
        _ctrl_c_stops_searches(lambda: bool(waiting)),
        ProcessPoolExecutor(workers, context, _join, (_Process.stop,)) as pool,
    ):
        try:
            for deal in deals.each:
                if deal.game:
                    _warm_up(deal.game)
                with starting_workers():
                    waiting.append(pool.submit(task, deal))
                while waiting and (waiting[0].done() or len(waiting) > workers * _AHEAD_PER_JOB):
                    yield _outcome(waiting[0])
                    waiting.popleft()
                if _Process.stop.value:
                    break
            for future in waiting:
                if not (_Process.stop.value and future.cancel()):
                    yield _outcome(future)
        except BrokenExecutor:
            raise SolitaireError("a worker was killed, perhaps for want of memory; the rest is unanswered") from None
        except BaseException:
            _Process.stop.value = 1
            raise


def _outcome(future: Future[DealOutput]) -> DealOutput:
    # On Windows, Ctrl-C is not heard until a wait ends.
    while not future.done():
        wait([future], timeout=0.1)
    return future.result()


def _join(stop: Any) -> None:
    become_worker()
    _Process.stop = stop


def _warm_up(game: str) -> None:
    definition = catalog.DEFINITIONS[game]
    if definition.family not in _Process.warm:
        definition.engine.warm_up()
        _Process.warm |= {definition.family}


@contextmanager
def _ctrl_c_stops_searches(is_searching: Callable[[], bool]) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        again, _Process.stop.value = _Process.stop.value, 1
        if again or not is_searching():
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
