"""A lane's worker as a process.

Searches live in other processes because compiling a kernel holds the interpreter for many seconds, and because
a search that crashes must not take play down.
"""

import multiprocessing
import os
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue

from solitaire.search.workers import become_worker, starting_workers
from solitaire.service.scheduler.lanes import Lane
from solitaire.service.scheduler.runner import Ending, Runner, Turn

_POLL_SECONDS = 0.02


class ProcessWorker:
    """A `Worker` that runs its jobs in another process. A thread of its own does all the waiting."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._turns: SimpleQueue[Turn | None] = SimpleQueue()
        self._interrupted = False
        self._process: tuple[BaseProcess, Connection] | None = None
        threading.Thread(target=self._serve, daemon=True).start()

    def send(self, turn: Turn) -> None:
        self._interrupted = False
        self._turns.put(turn)

    def interrupt(self) -> None:
        self._interrupted = True

    def close(self) -> None:
        self._turns.put(None)
        self._stop()

    def _serve(self) -> None:
        for turn in iter(self._turns.get, None):
            try:
                self._attend(turn)
            except (EOFError, OSError):
                self._stop()
                self._lane.lost()
        self._stop()

    def _attend(self, turn: Turn) -> None:
        pipe = self._pipe()
        pipe.send(turn)
        told, message = False, None
        while not isinstance(message, Ending):
            if self._interrupted and not told:
                pipe.send(None)
                told = True
            if pipe.poll(_POLL_SECONDS):
                message = pipe.recv()
                self._lane.receive(message)

    def _pipe(self) -> Connection:
        if (running := self._process) and running[0].is_alive():
            return running[1]
        self._stop()
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs,), daemon=True)
        with starting_workers():
            process.start()
        theirs.close()
        self._process = process, ours
        return ours

    def _stop(self) -> None:
        running, self._process = self._process, None
        if running:
            running[0].kill()
            running[0].join()


def _work(pipe: Connection) -> None:
    """Take turns until the server goes away."""
    become_worker()
    if hasattr(os, "nice"):
        os.nice(10)
    # Within a turn, anything in the pipe is an interruption, and so is its closing.
    runner = Runner(pipe.send, pipe.poll)
    with suppress(EOFError, OSError):
        while True:
            if turn := pipe.recv():
                runner.take(turn)
