"""The HTML pages, and the health route."""

import html
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from string import Template

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, RedirectResponse

from solitaire import catalog
from solitaire.core.rules import Json
from solitaire.server.site import Site, TheAsker, TheSite
from solitaire.store.errors import StorageError
from solitaire.store.settings import Settings, read_settings

WEB = Path(__file__).parents[2] / "web"
_SHARED = ("app", "panels", "study", "table")
router = APIRouter()


@router.get("/health")
def health(site: TheSite) -> Json:
    site.database.check()
    return {"status": "ok", "instance": site.instance, "set_aside": site.database.notice is not None}


@router.get("/")
def home(site: TheSite, asker: TheAsker) -> RedirectResponse:
    latest = None
    with suppress(StorageError):
        latest = site.games.latest(asker.owner)
    return RedirectResponse(f"/{latest[1] if latest else catalog.DEFAULT_GAME}")


@router.get("/{game}")
def table_page(site: TheSite, asker: TheAsker, game: str) -> HTMLResponse:
    return _page(site, asker.owner, game, "table.html")


@router.get("/{game}/help")
def help_page(site: TheSite, asker: TheAsker, game: str) -> HTMLResponse:
    return _page(site, asker.owner, game, "help.html")


def _page(site: Site, owner: str, game: str, name: str) -> HTMLResponse:
    kit = catalog.KITS.get(game)
    if kit is None:
        raise HTTPException(404, f"there is no such page; the games are {', '.join(catalog.KITS)}")
    settings = Settings()
    with suppress(StorageError):
        settings = read_settings(site.database, owner)
    boot = {
        "game": game,
        "games": [{"id": k.rules.id, "title": k.title, "family": k.family} for k in catalog.KITS.values()],
        "mode": site.policy.mode,
        "settings": vars(settings),
        "notice": site.database.notice,
    }
    values = {"game": game, "title": kit.title, "family": kit.family, "boot": json.dumps(boot)}
    values |= {"theme": settings.theme, "felt": settings.felt}
    values["switches"] = " ".join(name for name, value in vars(settings).items() if value is True)
    escaped = {key: html.escape(value) for key, value in values.items()}
    markup = {"guide": _read(f"{kit.family}/guide.html"), "modules": _preloads(kit.family)}
    return HTMLResponse(Template(_read(name)).substitute(escaped | markup))


@cache
def _preloads(family: str) -> str:
    """Every module of a table page, so that the browser need not find them one import at a time."""
    modules = sorted(path for folder in (*_SHARED, family) for path in (WEB / folder).rglob("*.js"))
    return "\n".join(f'<link rel="modulepreload" href="/static/{m.relative_to(WEB).as_posix()}">' for m in modules)


@cache
def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
