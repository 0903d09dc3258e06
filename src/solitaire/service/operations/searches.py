"""Hints, outlooks, verdicts and reviews. Each answers line by line, as results come."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solitaire import catalog
from solitaire.core.authors import Author
from solitaire.core.cards import Deck
from solitaire.core.errors import IllegalMoveError
from solitaire.search.results import Hint, Outlook
from solitaire.service.answers import HindsightSoFar, MoveHint, Prefetched, VerdictSoFar
from solitaire.service.app import Context
from solitaire.service.coaching import AimedRequest, LineRequest
from solitaire.service.errors import MovedOnError
from solitaire.service.jobs import HindsightJob, HintJob, OutlookJob, Steps, VerdictJob
from solitaire.service.requests import GameId, SearchRequest
from solitaire.service.table import operation
from solitaire.store.saved import SavedGame
from solitaire.study import verdict as verdicts
from solitaire.study.findings import Findings


@dataclass(frozen=True)
class Subject:
    """A position as it was when the search was asked for."""

    game: str
    deck: Deck
    steps: Steps
    nodes: tuple[int, ...]
    """The tree's nodes from the opening to that position."""
    authors: tuple[Author, ...]
    """Who chose each move."""

    @classmethod
    def at(cls, saved: SavedGame, node: int) -> "Subject":
        if not 0 <= node < len(saved.tree.nodes):
            raise IllegalMoveError("this game has no such position")
        line, tree = saved.tree.path(node), saved.tree
        return cls(tree.rules.id, tree.deck, [n.step for n in line], tuple(n.id for n in line), saved.authors(line))

    @cached_property
    def moves(self) -> tuple[str, ...]:
        return tuple(step.move for step in self.steps[1:])

    @property
    def position(self) -> Any:
        return self.steps[-1].position


@operation("POST", "/games/{game_id}/hint")
async def hint(context: Context, game_id: GameId, request: AimedRequest) -> AsyncIterator[MoveHint | Hint]:
    subject = find_subject(context, game_id, request, is_help=True)
    async for found in context.search(HintJob(subject.game, subject.deck, subject.moves, aim=request.aim)):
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


@operation("POST", "/games/{game_id}/verdict")
async def verdict(context: Context, game_id: GameId, request: SearchRequest) -> AsyncIterator[VerdictSoFar]:
    """What is already known comes at once, and a search follows only if that is not the last word."""
    subject, limits = find_subject(context, game_id, request, is_help=True, peeks=True), context.limits
    definition, findings = catalog.DEFINITIONS[subject.game], Findings()

    def current(*, searching: bool) -> VerdictSoFar:
        known = context.searches.learn(context.owner, subject.game, subject.deck, findings)
        found = verdicts.verdict(definition, known, subject.moves, subject.position)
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
async def review(context: Context, game_id: GameId, request: LineRequest) -> AsyncIterator[HindsightSoFar]:
    """Of one whole line, wherever the player is looking."""
    subject = find_subject(context, game_id, request, is_help=True, peeks=True)
    job = HindsightJob(subject.game, subject.deck, subject.moves, context.limits.hindsight_seconds)
    async for found, more in context.search(job):
        # What it finds serves later verdicts. It takes nothing from earlier ones, which would sway its answer.
        context.searches.learn(context.owner, subject.game, subject.deck, more)
        yield HindsightSoFar(**vars(found), nodes=subject.nodes, authors=subject.authors)


def find_subject(
    context: Context, game_id: str, request: SearchRequest, *, is_help: bool, peeks: bool = False
) -> Subject:
    """The player's place, or the end of the line that is asked about. A search that `peeks` needs every card."""
    with context.games.open(context.owner, game_id, write=False) as saved:
        if saved.facts.revision != request.revision:
            raise MovedOnError("the game has moved on")
        if peeks:
            saved.tree.require_known()
        node = saved.facts.node
        if isinstance(request, LineRequest):
            node = saved.line_end if request.end is None else request.end
        subject = Subject.at(saved, node)
    if is_help:
        context.games.mark_help(context.owner, game_id)
    return subject
