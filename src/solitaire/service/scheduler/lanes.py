"""One worker behind a fair queue. A long job takes many turns, and others get theirs in between."""

import logging
from collections.abc import Callable
from threading import RLock
from typing import Any, Protocol

from solitaire.service.scheduler.fair_queue import Asker, FairQueue, Ticket
from solitaire.service.scheduler.jobs import Job, Kernels, LaneName
from solitaire.service.scheduler.runner import Compiling, Ending, Failed, JobResult, Message, Paused, Ready, Turn

log = logging.getLogger("solitaire.searches")


class Worker(Protocol):
    """A host's way to a `Runner`, whose messages it gives to `Lane.receive` later. None of these may wait."""

    def send(self, turn: Turn) -> None:
        """Start a turn, once the last has ended. A worker starts with its first turn, and again after it was lost."""

    def interrupt(self) -> None:
        """End this turn early, if that can be done."""

    def close(self) -> None: ...


Connect = Callable[["Lane"], Worker]


class Lane:
    """A worker and its queues. It starts no thread, but any thread may call it.

    Background jobs have a queue of their own, so they take no room from others. It is served only while this lane and
    the one `ahead` of it have nothing else to do, since the two may share a worker or a core.
    """

    def __init__(self, name: LaneName, connect: Connect, *, bounded: bool, ahead: "Lane | None" = None) -> None:
        self.name = name
        self._queue, self._background = FairQueue(bounded), FairQueue(bounded)
        self._ahead = ahead
        self._behind: Lane | None = None
        if ahead:
            ahead._behind = self
        self._running: Ticket | None = None
        self._ready: frozenset[Kernels] = frozenset()
        self._compiled = 0.0
        self._closed = False
        self._lock = RLock()
        self.worker = connect(self)

    def preparing(self, job: Job[Any]) -> float | None:
        """The share done of what is being compiled, or None once the job's kernels are loaded."""
        return None if job.needs in self._ready else self._compiled

    def check_room(self, asker: Asker) -> None:
        with self._lock:
            self._queue.check_room(asker)

    def submit(self, asker: Asker, job: Job[Any], deliver: Callable[[Message], None] = lambda _: None) -> Ticket:
        """Queue a job. `deliver` gets its results and its end, and hears of any compiling that it waits behind."""
        ticket = Ticket(asker, job, deliver)
        with self._lock:
            self._queue_of(ticket).put(ticket)
            self._next_turn()
        return ticket

    def cancel(self, ticket: Ticket) -> None:
        with self._lock:
            ticket.cancelled = True
            self._queue_of(ticket).discard(ticket)
            if ticket is self._running:
                self.worker.interrupt()

    def receive(self, message: Message) -> None:
        with self._lock:
            told = [self._running] if self._running else []
            match message:
                case Compiling(share):
                    self._compiled = share
                    self._ready -= {ticket.job.needs for ticket in told}
                    told += self._queue
                case Ready(kernels):
                    self._ready, self._compiled, told = kernels, 0.0, []
                case JobResult():
                    pass
                case _:
                    self._end_turn(message)
        for ticket in [] if isinstance(message, Paused) else told:
            ticket.deliver(message)
        if self._behind and not self._running:
            with self._behind._lock:
                self._behind._next_turn()

    def lost(self) -> None:
        """Note that the worker has died. Its job fails with it."""
        with self._lock:
            self._ready, self._compiled = frozenset(), 0.0
        self.receive(Failed("the worker died"))

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self.worker.close()

    def _end_turn(self, ending: Ending) -> None:
        ticket, self._running = self._running, None
        if ticket:
            if isinstance(ending, Failed) and not self._closed:
                log.error("A %s failed: %s", type(ticket.job).__name__, ending.cause)
            if isinstance(ending, Paused) and not ticket.cancelled:
                self._queue_of(ticket).put_back(ticket)
            self._queue_of(ticket).end_turn(ticket.asker)
        self._next_turn()

    def _next_turn(self) -> None:
        queue = self._queue if len(self._queue) or (self._ahead and self._ahead._running) else self._background
        if not (self._running or self._closed) and len(queue):
            ticket = self._running = queue.take()
            waiting = frozenset(other.number for other in (*self._queue, *self._background))
            self.worker.send(Turn(ticket.number, ticket.job, waiting))

    def _queue_of(self, ticket: Ticket) -> FairQueue:
        return self._background if ticket.job.background else self._queue
