"""Hints, a player's idea beside one, and the outlook that finds a dead end or a certain win."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from solitaire import catalog
from solitaire.core.errors import IllegalMoveError
from solitaire.search.definition import GameDefinition
from solitaire.search.results import Hint, Limit, Outlook
from solitaire.service.app import Context
from solitaire.service.features.coach import Supposed, supposed_steps
from solitaire.service.fields import GameId
from solitaire.service.rpc.operations import operation
from solitaire.service.scheduler.jobs import AimedJob, Job, Steps
from solitaire.service.subjects import AimedRequest, SearchRequest, find_subject
from solitaire.study.coach.comparison import HintComparison, comparing
from solitaire.study.hints import ListedStep, list_plan


class Prefetched(TypedDict):
    """Says that the hint is worked out, and will come at once."""

    ready: Literal[True]


@dataclass(frozen=True, kw_only=True)
class MoveHint(Hint):
    """A hint that has a move, with the keys of its `Pointer`, and its whole plan."""

    move: str
    text: str
    cards: list[int]
    target: int | str
    plan: tuple[ListedStep, ...]


@dataclass(frozen=True, kw_only=True)
class IdeaRequest(AimedRequest):
    """A request to compare these moves, from the player's position, with the hint. The last of them is graded."""

    moves: Supposed


class HintJob(AimedJob[Hint]):
    lane = "quick"

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Hint | None]:
        for hint in definition.engine.ponder(steps, self.aim):
            if hint and hint.move:
                pointer = definition.presenter.describe(steps[-1].position, hint.move)
                yield MoveHint(**{**vars(hint), **pointer}, plan=list_plan(definition, steps, hint))
            else:
                yield hint


@dataclass(frozen=True, kw_only=True)
class ComparisonJob(AimedJob[HintComparison]):
    """The last `idea` moves are the player's idea, and the last `newest` are graded."""

    idea: int
    newest: int

    lane = "quick"

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[HintComparison | None]:
        comparison = yield from comparing(definition.rules, definition.engine, steps, self.idea, self.newest, self.aim)
        yield comparison


class OutlookJob(Job[Outlook]):
    lane = "quick"

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Outlook | None]:
        outlook = yield from definition.engine.surveying(steps[-1].position, limit)
        yield outlook


@operation("POST", "/games/{game_id}/hint")
async def hint(context: Context, game_id: GameId, request: AimedRequest) -> AsyncIterator[MoveHint | Hint]:
    subject = find_subject(context, game_id, request, is_help=True)
    async for found in context.search(HintJob(subject.game, subject.deck, subject.moves, aim=request.aim)):
        yield found


@operation("POST", "/games/{game_id}/compare")
async def compare(context: Context, game_id: GameId, request: IdeaRequest) -> AsyncIterator[HintComparison]:
    """How some moves that have not been played stand to the hint. The answer is the same whatever card they show."""
    if not request.moves:
        raise IllegalMoveError("there is no move to compare")
    subject = find_subject(context, game_id, request, is_help=True)
    definition = catalog.DEFINITIONS[subject.game]
    idea = tuple(step.move for step in supposed_steps(definition, subject.position, request.moves))
    newest = len(idea) - len(supposed_steps(definition, subject.position, request.moves[:-1]))
    job = ComparisonJob(
        subject.game, subject.deck, subject.moves + idea, aim=request.aim, idea=len(idea), newest=newest
    )
    async for found in context.search(job):
        yield found


@operation("POST", "/games/{game_id}/think")
async def think(context: Context, game_id: GameId, request: AimedRequest) -> AsyncIterator[Prefetched]:
    """Work the hint out ahead of time. Nothing of it is sent, so it is no help until it is asked for."""
    subject = find_subject(context, game_id, request, is_help=False)
    if not context.limits.crowded:
        async for _ in context.search(HintJob(subject.game, subject.deck, subject.moves, aim=request.aim)):
            yield {"ready": True}


@operation("POST", "/games/{game_id}/outlook")
async def outlook(context: Context, game_id: GameId, request: SearchRequest) -> AsyncIterator[Outlook]:
    subject = find_subject(context, game_id, request, is_help=False)
    job = OutlookJob(subject.game, subject.deck, subject.moves, context.limits.outlook_seconds)
    async for found in context.search(job):
        yield found
