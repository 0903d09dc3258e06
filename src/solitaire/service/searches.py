"""The lanes, the searches that nobody waits for, and what is remembered from one search to the next."""

from collections import OrderedDict, deque
from contextlib import suppress
from threading import Lock
from typing import Any

from solitaire import catalog
from solitaire.core.cards import Deck
from solitaire.service.errors import BusyError
from solitaire.service.fair_queue import Asker
from solitaire.service.jobs import Job, WarmAdvisorJob, WarmSolverJob, WinnableJob
from solitaire.service.lanes import Connect, Lane
from solitaire.service.runner import Compiling, Found, Message
from solitaire.study.findings import Findings

_NOBODY = Asker("")
_REMEMBERED_DEALS = 200
_STOCK = 2


class Searches:
    """Hints have a lane of their own, so that they never wait behind a review."""

    def __init__(self, connect: Connect, *, bounded: bool) -> None:
        self.quick, self.long = Lane("quick", connect, bounded=bounded), Lane("long", connect, bounded=bounded)
        self._findings: OrderedDict[tuple[str, str, Deck], Findings] = OrderedDict()
        self._stock: dict[str, deque[tuple[str, Findings]]] = {game: deque(maxlen=_STOCK) for game in catalog.KITS}
        self._lock = Lock()

    def lane(self, job: Job[Any]) -> Lane:
        return self.quick if job.lane == "quick" else self.long

    def close(self) -> None:
        self.quick.close()
        self.long.close()

    def warm_up(self, game: str) -> None:
        """The advisor comes first, and the solver is then compiled where no hint waits behind it."""

        def then_the_solver(message: Message) -> None:
            if not isinstance(message, Compiling):
                with suppress(BusyError):
                    self.long.submit(_NOBODY, WarmSolverJob(game))

        if self.quick.preparing(job := WarmAdvisorJob(game)) is not None:
            with suppress(BusyError):
                self.quick.submit(_NOBODY, job, then_the_solver)

    def stock_up(self, game: str) -> None:
        """Solve deals ahead of time, so that New has a winnable one at hand."""
        stock = self._stock[game]

        def keep(message: Message) -> None:
            if isinstance(message, Found):
                stock.append(message.result)

        with suppress(BusyError):
            for _ in range(_STOCK - len(stock)):
                self.long.submit(_NOBODY, WinnableJob(game), keep)

    def from_stock(self, game: str) -> tuple[str, Findings] | None:
        with suppress(IndexError):
            return self._stock[game].popleft()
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
