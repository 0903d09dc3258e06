"""What belongs to the player and not to one game: settings, history, statistics, export and import."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse, StreamingResponse

from solitaire import catalog
from solitaire.core.rules import Json
from solitaire.server.routes.bodies import SettingChanges
from solitaire.server.routes.play import RAW_BODY
from solitaire.server.site import TheAsker, TheSite
from solitaire.server.state import history_row
from solitaire.store import history
from solitaire.store.archive import Export, import_file
from solitaire.store.settings import Settings, read_settings, write_settings
from solitaire.study.statistics import statistics

router = APIRouter(prefix="/api")
# An import holds its whole file in memory, so the server reads one at a time.
_IMPORTER = ThreadPoolExecutor(1)


@router.patch("/settings")
def change_settings(site: TheSite, asker: TheAsker, changes: SettingChanges) -> Settings:
    write_settings(site.database, asker.owner, changes.model_dump(exclude_unset=True))
    if changes.winnable_only and (latest := site.games.latest(asker.owner)):
        site.searches.stock_up(latest[1])
    return read_settings(site.database, asker.owner)


@router.get("/history/{game}")
def read_history(
    site: TheSite, asker: TheAsker, game: str, page: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> JSONResponse:
    deals, total = history.page_of_games(site.database, asker.owner, catalog.find_kit(game).rules.id, page)
    return JSONResponse({"games": [history_row(deal) for deal in deals], "total": total})


@router.get("/statistics/{game}")
def read_statistics(site: TheSite, asker: TheAsker, game: str, today: date | None = None) -> JSONResponse:
    """`today` is the player's own date, for the daily streak."""
    deals = history.played_deals(site.database, asker.owner, catalog.find_kit(game).rules.id)
    return JSONResponse(statistics([(deal.seed, deal.attempts) for deal in deals], today or date.today()))


@router.delete("/statistics/{game}", status_code=204)
def reset_statistics(site: TheSite, asker: TheAsker, game: str) -> None:
    history.reset_statistics(site.database, asker.owner, catalog.find_kit(game).rules.id)


@router.get("/export")
def export_data(site: TheSite, asker: TheAsker) -> StreamingResponse:
    name = f'attachment; filename="solitaire-{date.today()}.jsonl"'
    lines = Export(site.database, asker.owner)
    return StreamingResponse(lines, media_type="application/x-ndjson", headers={"Content-Disposition": name})


@router.post("/import", openapi_extra=RAW_BODY)
async def import_data(site: TheSite, asker: TheAsker, request: Request) -> Json:
    with tempfile.SpooledTemporaryFile(max_size=4_000_000) as file:
        async for chunk in request.stream():
            file.write(chunk)
        file.seek(0)
        return (await asyncio.wrap_future(_IMPORTER.submit(import_file, site.games, asker.owner, file)))._asdict()
