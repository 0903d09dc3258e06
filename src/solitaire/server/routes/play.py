"""Opening a game and playing it."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse, PlainTextResponse

from solitaire import catalog
from solitaire.core.errors import IllegalMoveError
from solitaire.core.records import write_record
from solitaire.core.rules import Json, Step
from solitaire.server.routes.bodies import Bookmark, Change, Clock, GameId, Opening
from solitaire.server.site import Site, TheAsker, TheSite
from solitaire.server.state import game_state, game_tree, lesson_steps
from solitaire.store.errors import DamagedGameError, NoSuchGameError, StorageError
from solitaire.store.saved import SavedGame
from solitaire.store.settings import read_settings

router = APIRouter(prefix="/api")
RAW_BODY = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}


@router.post("/open")
async def open_game(site: TheSite, asker: TheAsker, opening: Opening) -> JSONResponse:
    game = catalog.find_kit(opening.game).rules.id
    winnable = (await run_in_threadpool(read_settings, site.database, asker.owner)).winnable_only
    if winnable and opening.new:
        opening.seed = await site.searches.winnable_seed(asker, game)
    state = await run_in_threadpool(_open, site, asker.owner, game, opening)
    if winnable:
        site.searches.stock_up(game)
    return JSONResponse(state)


@router.post("/records", openapi_extra=RAW_BODY)
async def open_record(site: TheSite, asker: TheAsker, request: Request) -> JSONResponse:
    """The body is the record's bytes, so that the page reads exactly what the command line does."""

    def store(record: bytes) -> Json:
        return _resume(site, asker.owner, site.games.import_record(asker.owner, catalog.read(record)))

    return JSONResponse(await run_in_threadpool(store, await request.body()))


@router.get("/games/{game_id}")
def read_game(site: TheSite, asker: TheAsker, game_id: GameId) -> JSONResponse:
    with site.games.open(asker.owner, game_id, write=False) as saved:
        return JSONResponse(game_state(saved))


@router.post("/games/{game_id}/open")
def resume_game(site: TheSite, asker: TheAsker, game_id: GameId) -> JSONResponse:
    return JSONResponse(_resume(site, asker.owner, game_id))


@router.get("/games/{game_id}/revision")
def read_revision(site: TheSite, asker: TheAsker, game_id: GameId) -> Json:
    return site.games.pulse(asker.owner, game_id) | {"settings": vars(read_settings(site.database, asker.owner))}


@router.post("/games/{game_id}/changes")
def change_game(site: TheSite, asker: TheAsker, game_id: GameId, change: Change) -> JSONResponse:
    with site.games.open(asker.owner, game_id) as saved:
        facts = saved.facts
        if change.request and (change.request, change.revision + 1) == (facts.request, facts.revision):
            return JSONResponse(game_state(saved))
        if change.revision != facts.revision:
            return JSONResponse({"error": "the game has moved on in another window", "state": game_state(saved)}, 409)
        steps = _apply(saved, change)
        facts.request = change.request
        state = game_state(saved, steps)
    return JSONResponse(state)


@router.put("/games/{game_id}/clock", status_code=204)
def set_clock(site: TheSite, asker: TheAsker, game_id: GameId, clock: Clock) -> None:
    with site.games.open(asker.owner, game_id) as saved:
        if clock.attempt in (None, len(saved.attempts)):
            saved.tick(clock.elapsed)


@router.get("/games/{game_id}/record")
def read_record(site: TheSite, asker: TheAsker, game_id: GameId) -> PlainTextResponse:
    with site.games.open(asker.owner, game_id, write=False) as saved:
        return PlainTextResponse(write_record(saved.tree))


@router.get("/games/{game_id}/tree")
def read_tree(site: TheSite, asker: TheAsker, game_id: GameId) -> JSONResponse:
    with site.games.open(asker.owner, game_id, write=False) as saved:
        return JSONResponse(game_tree(saved, site.games.bookmarks(saved)))


@router.put("/games/{game_id}/bookmarks", status_code=204)
def set_bookmark(site: TheSite, asker: TheAsker, game_id: GameId, bookmark: Bookmark) -> None:
    with site.games.open(asker.owner, game_id) as saved:
        site.games.set_bookmark(saved, bookmark.node, bookmark.name)


@router.delete("/games/{game_id}", status_code=204)
def delete_game(site: TheSite, asker: TheAsker, game_id: GameId) -> None:
    site.games.delete(asker.owner, game_id)


@router.get("/lessons/{game}")
def read_lesson(game: str) -> JSONResponse:
    return JSONResponse(lesson_steps(catalog.find_kit(game)))


def _open(site: Site, owner: str, game: str, opening: Opening) -> Json:
    games, damage = site.games, {}
    if opening.seed is None and not opening.new and (latest := games.latest(owner, game)):
        with suppress(DamagedGameError):
            return _resume(site, owner, latest[0])
        damage = {"note": "Your last game is damaged and cannot be opened, so this is a new deal."}
    game_id = games.start(owner, catalog.deal(game, opening.seed))
    state = _resume(site, owner, game_id)
    if opening.leaving and opening.leaving != game_id:
        with suppress(NoSuchGameError, DamagedGameError), games.open(owner, opening.leaving) as left:
            left.abandon()
    if state["started"]:
        # A full disk must not keep the player from looking at it.
        with suppress(StorageError), games.open(owner, game_id) as saved:
            arrival = saved.deal_again()
            return game_state(saved) | {"opened": arrival}
    return state | damage


def _resume(site: Site, owner: str, game_id: str) -> Json:
    with site.games.open(owner, game_id, write=False) as saved:
        state = game_state(saved) | {"opened": saved.arrival}
    site.games.touch(owner, game_id)
    site.searches.warm_up(state["game"])
    return state


def _apply(saved: SavedGame, change: Change) -> list[Step[Any]]:
    if change.action == "play":
        return saved.play([change.move], change.elapsed)
    if change.action == "carry":
        return saved.play(catalog.KITS[saved.facts.game].unfold(saved.tree.position, change.move), change.elapsed)
    saved.tick(change.elapsed)
    if change.action == "redo":
        if steps := saved.redo():
            return steps
        raise IllegalMoveError("there is nothing to redo")
    if change.action == "restart":
        saved.restart()
    elif change.action == "goto":
        saved.go_to(change.node)
    elif not saved.undo():
        raise IllegalMoveError("there is nothing to undo")
    return []
