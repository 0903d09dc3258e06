"""The commands that move a player's data out and in."""

import json
import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from solitaire.cli.backup import write_backup
from solitaire.cli.deals import open_input
from solitaire.cli.output import complain, say
from solitaire.core.errors import SolitaireError
from solitaire.store.damage import FAULTS, reading
from solitaire.store.database import FILE_NAME, Database, default_folder, explain, set_aside_since
from solitaire.store.errors import StorageError
from solitaire.store.games import LOCAL_OWNER, Games

DataDir = Annotated[Path | None, typer.Option("--data-dir", help="Where games are kept.", show_default=False)]


def export_data(
    file: Annotated[str, typer.Argument(help="The file to write; - is standard output.")] = "-",
    data_dir: DataDir = None,
    source: Annotated[
        Path | None,
        typer.Option("--from", help="Another database, such as one that was set aside.", show_default=False),
    ] = None,
) -> None:
    """Write all games, branches, settings and statistics to one file. Nothing that the file holds is lost."""
    folder = data_dir or default_folder()
    path = source if source and source.exists() else folder / (source or FILE_NAME)
    if os.path.realpath(file) == os.path.realpath(path):
        raise SolitaireError(f"{file}: that is the database itself")
    try:
        lines, faults = _read_all(path)
    except StorageError as error:
        aside = [] if source else set_aside_since(folder)
        advice = f"; to save what was set aside, add --from {aside[-1].name}" if aside else ""
        raise SolitaireError(f"{path}: {error}, so nothing was exported{advice}") from None
    for fault in faults:
        complain(fault)
    try:
        refusal = write_backup(file, lines, whole=not faults)
    except OSError as error:
        raise SolitaireError(f"{file}: cannot be written: {error.strerror}") from None
    if refusal:
        raise SolitaireError(refusal)
    if faults:
        raise typer.Exit(2)


def _read_all(path: Path) -> tuple[list[str], list[str]]:
    """The export's lines, and a message for whatever it lacks."""
    from solitaire.store.export import Export

    try:
        if not path.is_file():
            raise StorageError("there is no such database")
        if not path.stat().st_size:
            raise StorageError("the database is empty")
        with reading(path) as (connection, sound):
            export = Export(connection, LOCAL_OWNER)
            lines = list(export)
    except (*FAULTS, OSError) as error:
        raise StorageError(explain(error)) from None
    faults = [*export.skipped]
    if not export.ids and (faults or not sound or not json.loads(lines[0])["settings"]):
        for fault in faults:
            complain(fault)
        raise StorageError("the database holds no games" if sound and not faults else "no game in it can be read")
    if faults or not sound:
        faults.append(f"{path}: the database is damaged; games that could be read: {len(export.ids):,}")
    return lines, faults


def import_data(
    file: Annotated[str, typer.Argument(help="A file made by export; - is standard input.")],
    data_dir: DataDir = None,
) -> None:
    """Merge an exported file into your games and settings. Importing twice adds nothing."""
    from solitaire.store.archive import import_file

    with closing(Database(data_dir or default_folder())) as database:
        try:
            with open_input(file) as source:
                added, merged, unchanged = import_file(Games(database), LOCAL_OWNER, source)
        except OSError as error:
            raise SolitaireError(f"{file}: cannot be read: {error.strerror}") from None
        except SolitaireError as error:
            raise SolitaireError(f"{file}: {error}") from None
    say(f"Games: {added} added, {merged} merged, {unchanged} already here.")
