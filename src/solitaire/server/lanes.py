"""A worker process behind a bounded queue that serves players in turn. A long job takes many turns."""

import asyncio
import logging
import multiprocessing
import threading
from collections import OrderedDict, deque
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from solitaire.search.kit import Engine
from solitaire.search.workers import starting_workers
from solitaire.server.jobs import CANCEL, Job, Turn, work

log = logging.getLogger("solitaire.searches")

PER_PLAYER, PER_ADDRESS, IN_ALL = 4, 24, 96
_POLL_SECONDS = 0.02


class BusyError(Exception):
    """The queue has no room for this search."""


class SearchFailedError(Exception):
    """The search raised an error, or its process died."""


class Asker(NamedTuple):
    owner: str
    address: str = ""


@dataclass(eq=False)
class Ticket:
    asker: Asker
    job: Job
    deliver: Callable[[str, Any], None]
    cancelled: bool = False
    number: int = field(default_factory=count().__next__)


class FairQueue:
    """Addresses take turns, and so do the players at one address: dropping a cookie wins no extra turn."""

    def __init__(self, bounded: bool) -> None:
        self._bounded = bounded
        self._waiting: OrderedDict[str, OrderedDict[str, deque[Ticket]]] = OrderedDict()

    def __len__(self) -> int:
        return sum(len(tickets) for players in self._waiting.values() for tickets in players.values())

    def __iter__(self) -> Iterator[Ticket]:
        return (ticket for players in self._waiting.values() for tickets in players.values() for ticket in tickets)

    def check_room(self, asker: Asker) -> None:
        players = self._waiting.get(asker.address, OrderedDict())
        if self._bounded and len(players.get(asker.owner, ())) >= PER_PLAYER:
            raise BusyError("you already have searches waiting; try again when they are done")
        if self._bounded and (sum(map(len, players.values())) >= PER_ADDRESS or len(self) >= IN_ALL):
            raise BusyError("the server is busy with other searches; try again in a moment")

    def put(self, ticket: Ticket) -> None:
        self.check_room(ticket.asker)
        players = self._waiting.setdefault(ticket.asker.address, OrderedDict())
        players.setdefault(ticket.asker.owner, deque()).append(ticket)

    def put_back(self, ticket: Ticket) -> None:
        """A job that has had its turn comes first among its player's. There is always room for it."""
        owner, address = ticket.asker
        players = self._waiting.setdefault(address, OrderedDict())
        players.setdefault(owner, deque()).appendleft(ticket)

    def take(self) -> Ticket:
        ticket = next(iter(self))
        self.end_turn(ticket.asker)
        self.discard(ticket)
        return ticket

    def end_turn(self, asker: Asker) -> None:
        """Let everyone who is waiting now go before this player."""
        with suppress(KeyError):
            self._waiting.move_to_end(asker.address)
            self._waiting[asker.address].move_to_end(asker.owner)

    def discard(self, ticket: Ticket) -> None:
        owner, address = ticket.asker
        with suppress(KeyError, ValueError):
            players = self._waiting[address]
            players[owner].remove(ticket)
            if not players[owner]:
                del players[owner]
            if not players:
                del self._waiting[address]


class Lane:
    """Runs one job at a time. The process starts with the first job, and again if it dies."""

    def __init__(self, bounded: bool) -> None:
        self.ready: set[tuple[str, Engine]] = set()
        """The engines whose kernels are loaded."""
        self.compiled = 0.0
        """The share done of the kernels that are being compiled."""
        self._queue = FairQueue(bounded)
        self._changed = threading.Condition()
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        threading.Thread(target=self._serve, daemon=True).start()

    def check_room(self, asker: Asker) -> None:
        with self._changed:
            self._queue.check_room(asker)

    def submit(self, asker: Asker, job: Job, deliver: Callable[[str, Any], None] = lambda *_: None) -> Ticket:
        ticket = Ticket(asker, job, deliver)
        with self._changed:
            self._queue.put(ticket)
            self._changed.notify()
        return ticket

    async def run(self, asker: Asker, job: Job) -> AsyncGenerator[Any, None]:
        """The job's results as they come. Leaving the loop cancels it."""
        loop = asyncio.get_running_loop()
        inbox: asyncio.Queue[tuple[str, Any]] = asyncio.Queue()

        def deliver(kind: str, value: Any) -> None:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(inbox.put_nowait, (kind, value))

        ticket = self.submit(asker, job, deliver)
        try:
            while (message := await inbox.get())[0] == "result":
                yield message[1]
            if message[0] == "failed":
                raise SearchFailedError("the search failed; your game is safe, so try again")
        finally:
            ticket.cancelled = True
            with self._changed:
                self._queue.discard(ticket)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._stop_worker()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or len(self._queue))
                if self._closed:
                    return
                ticket = self._queue.take()
                turn = Turn(ticket.number, ticket.job, frozenset(other.number for other in self._queue))
            try:
                kind, detail = self._attend(ticket, turn)
            except (EOFError, OSError):
                self._stop_worker()
                kind, detail = "failed", "the search process died"
            if kind == "failed" and not self._closed:
                log.error("A %s search failed: %s", ticket.job.kind, detail)
            with self._changed:
                if kind == "paused" and not ticket.cancelled:
                    self._queue.put_back(ticket)
                self._queue.end_turn(ticket.asker)
            if kind != "paused":
                ticket.deliver(kind, None)

    def _attend(self, ticket: Ticket, turn: Turn) -> tuple[str, Any]:
        pipe = self._pipe()
        pipe.send(turn)
        told = False
        while True:
            if ticket.cancelled and not told:
                pipe.send(CANCEL)
                told = True
            if not pipe.poll(_POLL_SECONDS):
                continue
            kind, value = pipe.recv()
            if kind == "compiling":
                self.compiled = value
            elif kind == "ready":
                self.ready.add(value)
                self.compiled = 0.0
            elif kind == "result":
                ticket.deliver(kind, value)
            else:
                return kind, value

    def _pipe(self) -> Connection:
        if self._worker is None or not self._worker[0].is_alive():
            self._stop_worker()
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=work, args=(theirs,), daemon=True)
            with starting_workers():
                process.start()
            theirs.close()
            self._worker = process, ours
        return self._worker[1]

    def _stop_worker(self) -> None:
        worker, self._worker = self._worker, None
        self.ready.clear()
        self.compiled = 0.0
        if worker:
            worker[0].kill()
            worker[0].join()
