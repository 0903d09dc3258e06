"""The solver's verdict on a position, and its search for where a game was lost. Both use the hidden cards."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, replace
from typing import Any

from solitaire import catalog
from solitaire.core.authors import Author
from solitaire.core.views import Pointer
from solitaire.search.definition import GameDefinition
from solitaire.search.results import Limit
from solitaire.service.app import Context
from solitaire.service.fields import GameId
from solitaire.service.rpc.operations import operation
from solitaire.service.scheduler.jobs import Job, Steps
from solitaire.service.subjects import LineRequest, SearchRequest, find_subject
from solitaire.study.hindsight.findings import Findings, Verdict, verdict
from solitaire.study.hindsight.search import Hindsight, HindsightSearch, hindsight_nodes

_FIRST_LOOK_SECONDS = 0.25
_PROGRESS_STEP = 0.04


@dataclass(frozen=True)
class VerdictSoFar(Verdict):
    next: Pointer | None
    searching: bool


@dataclass(frozen=True)
class HindsightSoFar(Hindsight):
    """Hindsight with the line of `nodes` that its move counts run along, and who chose each move."""

    nodes: tuple[int, ...]
    authors: tuple[Author, ...]


class VerdictJob(Job[Findings]):
    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Findings | None]:
        position, findings = steps[-1].position, Findings()
        for seconds in (_FIRST_LOOK_SECONDS, self.seconds):
            yield from findings.searching(definition, self.moves, position, replace(limit, seconds=seconds))
            yield findings
            if verdict(definition, findings, self.moves, position).proven:
                return


class HindsightJob(Job[tuple[Hindsight, Findings]]):
    def run(
        self, definition: GameDefinition[Any], steps: Steps, limit: Limit
    ) -> Iterator[tuple[Hindsight, Findings] | None]:
        search = HindsightSearch(
            definition, steps, replace(limit, seconds=None, nodes=hindsight_nodes(definition, self.seconds))
        )
        shown = -1.0
        for hindsight in search.slices():
            if hindsight and hindsight.progress == 1:
                yield hindsight, search.survey.findings()
                return
            if hindsight and hindsight.progress >= shown + _PROGRESS_STEP:
                shown = hindsight.progress
                yield hindsight, Findings()
            yield None


@operation("POST", "/games/{game_id}/verdict")
async def give_verdict(context: Context, game_id: GameId, request: SearchRequest) -> AsyncIterator[VerdictSoFar]:
    """The best that can still be reached. What is known comes at once, and a search follows unless it is proven."""
    subject, limits = find_subject(context, game_id, request, is_help=True, peeks=True), context.limits
    definition, findings = catalog.DEFINITIONS[subject.game], Findings()

    def current(*, searching: bool) -> VerdictSoFar:
        known = context.searches.learn(context.owner, subject.game, subject.deck, findings)
        found = verdict(definition, known, subject.moves, subject.position)
        next_move = definition.presenter.describe(subject.position, found.line[0]) if found.line else None
        return VerdictSoFar(**vars(found), next=next_move, searching=searching and not found.proven)

    context.searches.long.check_room(context.asker)
    yield (first := current(searching=True))
    if first.proven:
        return
    seconds = limits.longer_seconds if request.longer else limits.verdict_seconds
    async for more in context.search(VerdictJob(subject.game, subject.deck, subject.moves, seconds)):
        findings.merge(more)
        yield current(searching=True)
    yield current(searching=False)


@operation("POST", "/games/{game_id}/review")
async def find_turning_point(context: Context, game_id: GameId, request: LineRequest) -> AsyncIterator[HindsightSoFar]:
    """Find where one whole line slipped away, wherever the player is looking."""
    subject = find_subject(context, game_id, request, is_help=True, peeks=True)
    job = HindsightJob(subject.game, subject.deck, subject.moves, context.limits.hindsight_seconds)
    async for found, more in context.search(job):
        # What it finds serves later verdicts. It takes nothing from earlier ones, which would sway its answer.
        context.searches.learn(context.owner, subject.game, subject.deck, more)
        yield HindsightSoFar(**vars(found), nodes=subject.nodes, authors=subject.authors)
