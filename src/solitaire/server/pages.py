"""The routes to the HTML pages, and the health route."""

from contextlib import suppress

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, RedirectResponse

from solitaire import catalog
from solitaire.server.site import RunningServer, TheAsker, TheServer
from solitaire.service.pages import render
from solitaire.store.errors import StorageError
from solitaire.store.settings import Settings, read_settings

router = APIRouter()


@router.get("/health")
def health(site: TheServer) -> dict[str, str | bool]:
    site.app.database.check()
    return {"status": "ok", "instance": site.instance, "set_aside": site.app.database.notice is not None}


@router.get("/")
def home(site: TheServer, asker: TheAsker) -> RedirectResponse:
    latest = None
    with suppress(StorageError):
        latest = site.app.games.latest(asker.owner)
    return RedirectResponse(f"/{latest[1] if latest else catalog.DEFAULT_GAME}")


@router.get("/{game}")
def table_page(site: TheServer, asker: TheAsker, game: str) -> HTMLResponse:
    return _page(site, asker.owner, game, "table.html")


@router.get("/{game}/help")
def help_page(site: TheServer, asker: TheAsker, game: str) -> HTMLResponse:
    return _page(site, asker.owner, game, "help.html")


def _page(site: RunningServer, owner: str, game: str, name: str) -> HTMLResponse:
    if game not in catalog.DEFINITIONS:
        raise HTTPException(404, f"there is no such page; the games are {', '.join(catalog.DEFINITIONS)}")
    settings = Settings()
    with suppress(StorageError):
        settings = read_settings(site.app.database, owner)
    return HTMLResponse(render(name, game, mode=site.policy.mode, settings=settings, notice=site.app.database.notice))
