"""What belongs to the player and not to one game: settings, export and import."""

from collections.abc import Mapping
from datetime import date
from typing import IO, Annotated, TypedDict

from solitaire.service.app import Context
from solitaire.service.features.deals import Dealer
from solitaire.service.fields import PartOf
from solitaire.service.rpc.operations import Download, operation
from solitaire.store.settings import Settings, read_settings, write_settings

SettingChanges = Annotated[Mapping[str, object], PartOf(Settings, "SettingChanges")]


class ImportSummary(TypedDict):
    """How many of an imported file's games were added, merged, or already here."""

    added: int
    merged: int
    unchanged: int


@operation("PATCH", "/settings")
def change_settings(context: Context, changes: SettingChanges) -> Settings:
    write_settings(context.database, context.owner, changes)
    if changes.keys() & {"winnable_only", "difficulty"} and (latest := context.games.latest(context.owner)):
        Dealer(context, latest[1]).prepare()
    return read_settings(context.database, context.owner)


@operation("GET", "/export", needs=("pydantic",))
def export_data(context: Context) -> Download:
    # Imported late, here and below, so that the first move does not wait for pydantic.
    from solitaire.store.export import Export

    return Download(f"solitaire-{date.today()}.jsonl", Export(context.database, context.owner))


@operation("POST", "/import", needs=("pydantic",))
def import_data(context: Context, file: IO[bytes]) -> ImportSummary:
    from solitaire.store.archive import import_file

    added, merged, unchanged = import_file(context.games, context.owner, file)
    return {"added": added, "merged": merged, "unchanged": unchanged}
