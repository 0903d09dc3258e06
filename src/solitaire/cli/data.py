"""The commands that move a player's data out and in."""

import io
import json
import os
import stat
import sys
import time
from contextlib import closing, nullcontext
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from solitaire.cli.deals import open_input
from solitaire.cli.output import complain, say
from solitaire.core.errors import SolitaireError
from solitaire.store.damage import FAULTS, reading
from solitaire.store.database import FILE_NAME, Database, default_folder, explain, set_aside_since, stamp
from solitaire.store.errors import ArchiveError, StorageError
from solitaire.store.files import replace_file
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


def write_backup(name: str, lines: list[str], *, whole: bool) -> str | None:
    """Write the lines to this file, or else beside it, and then return a message that says why."""
    path = Path(name)
    # With links followed, so that the file that one names is replaced, and not the link.
    target = Path(os.path.realpath(path))
    if name == "-" or (path.exists() and not target.is_file()):
        with nullcontext(sys.stdout.buffer) if name == "-" else path.open("wb") as stream:
            stream.writelines(line.encode() for line in lines)
            stream.flush()
        return None
    if not target.exists():
        replace_file(target, lines)
        return None
    mode = stat.S_IMODE(target.stat().st_mode)
    if not (reason := _why_keep(target, lines) if whole else "this export is incomplete"):
        replace_file(target, lines, mode)
        return None
    names = (target.with_stem(f"{target.stem}-{stamp(time.time())}{f'-{n}' * (n > 1)}") for n in count(1))
    replace_file(beside := next(path for path in names if not os.path.lexists(path)), lines, mode)
    return f"{name} is left as it was, since {reason}; the export is in {beside}"


def _why_keep(backup: Path, lines: list[str]) -> str | None:
    """Why the file must not be replaced by these lines, if anything in it would be lost."""
    from solitaire.store.archive import ExportFile
    from solitaire.store.losses import what_is_lost

    if not backup.stat().st_size:
        return None
    with backup.open("rb") as file:
        try:
            lost = what_is_lost(ExportFile(file), ExportFile(io.BytesIO("".join(lines).encode())))
        except ArchiveError as error:
            return f"it cannot be read as an export ({error})"
    return lost and f"it holds {lost}"
