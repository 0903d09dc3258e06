"""The site's searches: which lane runs each, and what is remembered between them."""

from collections import OrderedDict, deque
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import asdict, dataclass
from typing import Any

from solitaire import catalog
from solitaire.core.cards import Deck
from solitaire.core.rules import Json
from solitaire.search.kit import Kit
from solitaire.server.jobs import Job
from solitaire.server.lanes import Asker, BusyError, Lane, SearchFailedError
from solitaire.server.policy import Policy
from solitaire.study.findings import Findings
from solitaire.study.verdict import verdict

_SERVER = Asker("")
_REMEMBERED_DEALS = 200
_RESERVE = 2
_WINNABLE_SECONDS = 1.0


@dataclass(frozen=True)
class Subject:
    """A position as it was when the search was asked for."""

    kit: Kit[Any]
    deck: Deck
    moves: tuple[str, ...]
    position: Any
    nodes: tuple[int, ...]
    """The tree's nodes from the opening to that position."""


class Searches:
    """Hints have a lane of their own, so that they never wait behind a review."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.quick, self.long = Lane(bounded=policy.public), Lane(bounded=policy.public)
        self._findings: OrderedDict[tuple[str, str, Deck], Findings] = OrderedDict()
        self._reserve: dict[str, deque[tuple[str, Findings]]] = {game: deque(maxlen=_RESERVE) for game in catalog.KITS}

    def close(self) -> None:
        self.quick.close()
        self.long.close()

    def warm_up(self, game: str) -> None:
        """The advisor comes first, and the solver is then compiled where no hint waits behind it."""

        def then_the_solver(*_: object) -> None:
            with suppress(BusyError):
                self.long.submit(_SERVER, Job("warm solver", game))

        if (job := Job("warm advisor", game)).engine not in self.quick.ready:
            with suppress(BusyError):
                self.quick.submit(_SERVER, job, then_the_solver)

    def hint(self, asker: Asker, subject: Subject) -> AsyncGenerator[Json, None]:
        return self.quick.run(asker, Job("hint", subject.kit.rules.id, subject.deck, subject.moves))

    def outlook(self, asker: Asker, subject: Subject) -> AsyncGenerator[Json, None]:
        job = Job("outlook", subject.kit.rules.id, subject.deck, subject.moves, self._policy.outlook_seconds)
        return self.quick.run(asker, job)

    async def verdict(self, asker: Asker, subject: Subject, longer: bool) -> AsyncGenerator[Json, None]:
        """What is already known comes at once, and a search follows only if that is not the last word."""
        kit, findings = subject.kit, self._known(asker, subject.kit.rules.id, subject.deck)

        def current(searching: bool) -> Json:
            found = verdict(kit, findings, subject.moves, subject.position)
            next_move = kit.describe(subject.position, found.line[0]) if found.line else None
            return asdict(found) | {"next": next_move, "searching": searching and not found.proven}

        yield (first := current(True))
        if first["proven"]:
            return
        seconds = self._policy.longer_seconds if longer else self._policy.verdict_seconds
        job = Job("verdict", kit.rules.id, subject.deck, subject.moves, seconds)
        async with aclosing(self.long.run(asker, job)) as results:
            async for more in results:
                findings.merge(more)
                yield current(True)
        yield current(False)

    async def review(self, asker: Asker, subject: Subject) -> AsyncGenerator[Json, None]:
        """What it finds serves later verdicts. It takes nothing from earlier ones, which would sway its answer."""
        game = subject.kit.rules.id
        findings = self._known(asker, game, subject.deck)
        job = Job("review", game, subject.deck, subject.moves, self._policy.review_seconds)
        async with aclosing(self.long.run(asker, job)) as results:
            async for review, more in results:
                findings.merge(more)
                yield vars(review) | {"drops": list(map(asdict, review.drops)), "nodes": subject.nodes}

    def stock_up(self, game: str) -> None:
        """Solve deals ahead of time, so that New has a winnable one at hand."""
        reserve = self._reserve[game]

        def keep(kind: str, value: Any) -> None:
            if kind == "result":
                reserve.append(value)

        with suppress(BusyError):
            for _ in range(_RESERVE - len(reserve)):
                self.long.submit(_SERVER, Job("winnable", game, seconds=_WINNABLE_SECONDS), keep)

    async def winnable_seed(self, asker: Asker, game: str) -> str:
        found = [self._reserve[game].popleft()] if self._reserve[game] else []
        job = Job("winnable", game, seconds=_WINNABLE_SECONDS)
        found = found or [result async for result in self.long.run(asker, job)]
        if not found:
            raise SearchFailedError("no winnable deal was found; try again")
        seed, line = found[0]
        self._known(asker, game, catalog.RULES[game].shuffle(seed)).merge(line)
        return seed

    def _known(self, asker: Asker, game: str, deck: Deck) -> Findings:
        key = (asker.owner, game, deck)
        findings = self._findings.setdefault(key, Findings())
        self._findings.move_to_end(key)
        if len(self._findings) > _REMEMBERED_DEALS:
            self._findings.popitem(last=False)
        return findings
