"""The lanes, the searches that nobody waits for, and what is remembered from one search to the next."""

from collections import OrderedDict, defaultdict, deque
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from typing import Any

from solitaire.core.cards import Deck
from solitaire.service.errors import BusyError
from solitaire.service.scheduler.fair_queue import Asker
from solitaire.service.scheduler.jobs import DealJob, FoundDeal, Job, WarmAdvisorJob, WarmSolverJob
from solitaire.service.scheduler.lanes import Connect, Lane
from solitaire.service.scheduler.runner import Compiling, Done, Failed, JobResult, Message
from solitaire.study.hindsight.findings import Findings

_NOBODY = Asker("")
_REMEMBERED_DEALS = 200
_STOCK = 2


class Searches:
    """The two lanes and what they have found. Hints have their own, so they never wait behind a long search."""

    def __init__(self, connect: Connect, *, bounded: bool) -> None:
        self.quick = Lane("quick", connect, bounded=bounded)
        self.long = Lane("long", connect, bounded=bounded, ahead=self.quick)
        self._findings: OrderedDict[tuple[str, str, Deck], Findings] = OrderedDict()
        self._stock: defaultdict[DealJob, deque[FoundDeal]] = defaultdict(deque)
        self._ordered: set[DealJob] = set()
        self._lock = Lock()

    def lane(self, job: Job[Any]) -> Lane:
        return self.quick if job.lane == "quick" else self.long

    def close(self) -> None:
        self.quick.close()
        self.long.close()

    def warm_up(self, game: str) -> None:
        """Load a game's kernels: the advisor's first, and then the solver's, in the lane where no hint waits."""

        def then_the_solver(message: Message) -> None:
            if not isinstance(message, Compiling):
                with suppress(BusyError):
                    self.long.submit(_NOBODY, WarmSolverJob(game))

        if self.quick.preparing(job := WarmAdvisorJob(game)) is not None:
            with suppress(BusyError):
                self.quick.submit(_NOBODY, job, then_the_solver)

    def stock_up(self, job: DealJob) -> None:
        """Find deals ahead of time, one after another, so that New has one at hand."""
        with self._lock:
            if job in self._ordered or len(self._stock[job]) >= _STOCK:
                return
            self._ordered.add(job)

        def keep(message: Message) -> None:
            if isinstance(message, JobResult):
                self._stock[job].append(message.result)
            elif isinstance(message, Done | Failed):
                self._ordered.discard(job)
                if isinstance(message, Done):
                    self.stock_up(job)

        try:
            self.long.submit(_NOBODY, replace(job, background=True), keep)
        except BusyError:
            self._ordered.discard(job)

    def has_stock(self, job: DealJob) -> bool:
        return bool(self._stock[job])

    def add_to_stock(self, job: DealJob, found: FoundDeal) -> None:
        self._stock[job].append(found)

    def from_stock(self, job: DealJob) -> FoundDeal | None:
        with suppress(IndexError):
            return self._stock[job].popleft()
        return None

    def learn(self, owner: str, game: str, deck: Deck, more: Findings) -> Findings:
        """Add to what this player's searches have found in a deal. Returns a copy of it all."""
        key = (owner, game, deck)
        with self._lock:
            findings = self._findings.setdefault(key, Findings())
            findings.merge(more)
            self._findings.move_to_end(key)
            if len(self._findings) > _REMEMBERED_DEALS:
                self._findings.popitem(last=False)
            known = Findings()
            known.merge(findings)
        return known
