"""Hints, outlooks, verdicts and reviews. Each answers with lines of JSON as results come."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from fastapi import APIRouter, HTTPException
from fastapi.responses import StreamingResponse

from solitaire import catalog
from solitaire.core.rules import Json
from solitaire.search.kit import Engine
from solitaire.server.lanes import Asker, BusyError, Lane, SearchFailedError
from solitaire.server.routes.bodies import GameId, Question
from solitaire.server.searches import Subject
from solitaire.server.site import Site, TheAsker, TheSite

_PROGRESS_SECONDS = 0.4

router = APIRouter(prefix="/api/games/{game_id}")


@router.post("/hint")
def hint(site: TheSite, asker: TheAsker, game_id: GameId, question: Question) -> StreamingResponse:
    subject = _subject(site, asker, game_id, question, is_help=True)
    return _stream(site.searches.quick, "advisor", asker, subject, site.searches.hint(asker, subject))


@router.post("/think")
def think(site: TheSite, asker: TheAsker, game_id: GameId, question: Question) -> StreamingResponse:
    """Work the hint out ahead of time. Nothing of it is sent, so it is no help until it is asked for."""
    subject = _subject(site, asker, game_id, question, is_help=False)

    async def silently() -> AsyncGenerator[Json, None]:
        if not site.policy.public:
            async with aclosing(site.searches.hint(asker, subject)) as results:
                async for _ in results:
                    yield {"ready": True}

    return _stream(site.searches.quick, "advisor", asker, subject, silently())


@router.post("/outlook")
def outlook(site: TheSite, asker: TheAsker, game_id: GameId, question: Question) -> StreamingResponse:
    subject = _subject(site, asker, game_id, question, is_help=False)
    return _stream(site.searches.quick, "solver", asker, subject, site.searches.outlook(asker, subject))


@router.post("/verdict")
def verdict(site: TheSite, asker: TheAsker, game_id: GameId, question: Question) -> StreamingResponse:
    subject = _subject(site, asker, game_id, question, is_help=True)
    return _stream(site.searches.long, "solver", asker, subject, site.searches.verdict(asker, subject, question.longer))


@router.post("/review")
def review(site: TheSite, asker: TheAsker, game_id: GameId, question: Question) -> StreamingResponse:
    """Of the whole attempt, wherever the player is looking. `nodes` is the line that its move counts run along."""
    subject = _subject(site, asker, game_id, question, is_help=True, whole=True)
    return _stream(site.searches.long, "solver", asker, subject, site.searches.review(asker, subject))


def _subject(
    site: Site, asker: Asker, game_id: str, question: Question, *, is_help: bool, whole: bool = False
) -> Subject:
    """The player's place in the game, or the end of the `whole` attempt."""
    with site.games.open(asker.owner, game_id, write=False) as saved:
        if saved.facts.revision != question.revision:
            raise HTTPException(409, "the game has moved on")
        kit, tree = catalog.KITS[saved.facts.game], saved.tree
        line = saved.line() if whole else tree.line[: tree.depth + 1]
        moves, nodes = tuple(node.step.move for node in line[1:]), tuple(node.id for node in line)
    if is_help:
        site.games.mark_help(asker.owner, game_id)
    return Subject(kit, tree.deck, moves, line[-1].step.position, nodes)


def _stream(
    lane: Lane, engine: Engine, asker: Asker, subject: Subject, results: AsyncGenerator[Json, None]
) -> StreamingResponse:
    lane.check_room(asker)

    async def lines() -> AsyncIterator[str]:
        try:
            async with aclosing(_with_progress(lane, (subject.kit.family, engine), results)) as answers:
                async for result in answers:
                    yield json.dumps(result) + "\n"
        except (SearchFailedError, BusyError) as error:
            yield json.dumps({"error": str(error)}) + "\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


async def _with_progress(
    lane: Lane, engine: tuple[str, Engine], results: AsyncGenerator[Json, None]
) -> AsyncGenerator[Json, None]:
    """The results, and `preparing` lines for as long as they wait for kernels."""
    progress = 0.0
    while engine not in lane.ready:
        coming = asyncio.ensure_future(anext(results, None))
        try:
            while not coming.done():
                if engine not in lane.ready:
                    progress = max(progress, lane.compiled)
                    yield {"preparing": True, "progress": round(progress, 3)}
                await asyncio.wait([coming], timeout=_PROGRESS_SECONDS)
        finally:
            coming.cancel()
        if (result := coming.result()) is None:
            return
        yield result
    async with aclosing(results):
        async for result in results:
            yield result
