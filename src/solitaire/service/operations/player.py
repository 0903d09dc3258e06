"""What belongs to the player and not to one game: settings, history, statistics, export and import."""

from datetime import date
from typing import IO

from solitaire import catalog
from solitaire.service.answers import Download, HistoryPage, Imported
from solitaire.service.app import Context
from solitaire.service.dealer import Dealer
from solitaire.service.requests import Chosen, Index, SettingChanges
from solitaire.service.state import history_row
from solitaire.service.table import operation
from solitaire.store import history
from solitaire.store.settings import Settings, read_settings, write_settings
from solitaire.study.statistics import Statistics, statistics


@operation("PATCH", "/settings")
def change_settings(context: Context, changes: SettingChanges) -> Settings:
    write_settings(context.database, context.owner, changes)
    if changes.keys() & {"winnable_only", "difficulty"} and (latest := context.games.latest(context.owner)):
        Dealer(context, latest[1]).prepare()
    return read_settings(context.database, context.owner)


@operation("GET", "/history/{game}")
def read_history(context: Context, game: str, page: Index = 0) -> HistoryPage:
    game = catalog.find_definition(game).rules.id
    deals, total = history.page_of_games(context.database, context.owner, game, page)
    difficulties = history.difficulties_played(context.database, context.owner, game)
    return {"games": [history_row(deal) for deal in deals], "total": total, "difficulties": difficulties}


@operation("GET", "/statistics/{game}")
def read_statistics(context: Context, game: str, today: date | None = None, difficulty: Chosen = None) -> Statistics:
    """Of the random deals, or those chosen for a `difficulty`. `today` is the player's date, for the daily streak."""
    deals = history.played_deals(context.database, context.owner, catalog.find_definition(game).rules.id, difficulty)
    return statistics([(deal.seed, deal.attempts) for deal in deals], today or date.today())


@operation("DELETE", "/statistics/{game}")
def reset_statistics(context: Context, game: str) -> None:
    history.reset_statistics(context.database, context.owner, catalog.find_definition(game).rules.id)


@operation("GET", "/export", needs=("pydantic",))
def export_data(context: Context) -> Download:
    # Imported late, here and below, so that the first move does not wait for pydantic.
    from solitaire.store.export import Export

    return Download(f"solitaire-{date.today()}.jsonl", Export(context.database, context.owner))


@operation("POST", "/import", needs=("pydantic",))
def import_data(context: Context, file: IO[bytes]) -> Imported:
    from solitaire.store.archive import import_file

    added, merged, unchanged = import_file(context.games, context.owner, file)
    return {"added": added, "merged": merged, "unchanged": unchanged}
