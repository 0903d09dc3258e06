"""The commands that move a player's data out and in."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from solitaire.cli.output import complain, say
from solitaire.core.errors import SolitaireError
from solitaire.store.database import Database, default_folder
from solitaire.store.games import LOCAL_OWNER, Games

DataDir = Annotated[Path | None, typer.Option("--data-dir", help="Where games are kept.", show_default=False)]


def open_database(database: Database) -> Database:
    """Open it now, and say so if a damaged one had to be set aside."""
    database.check()
    if database.notice:
        complain(f"{database.path.parent}: {database.notice}")
    return database


def export_data(
    file: Annotated[str, typer.Argument(help="The file to write; - is standard output.")] = "-",
    data_dir: DataDir = None,
) -> None:
    """Write all games, branches, settings and statistics to one file."""
    from solitaire.store.archive import export_lines

    with closing(open_database(Database(data_dir or default_folder()))) as database:
        lines = (line.encode() for line in export_lines(Games(database), LOCAL_OWNER))
        if file == "-":
            sys.stdout.buffer.writelines(lines)
            return
        if Path(file).resolve() == database.path.resolve():
            raise SolitaireError(f"{file}: that is the database itself")
        # An earlier export is replaced only by a whole new one.
        partial = Path(f"{file}.partial")
        try:
            with partial.open("wb") as output:
                output.writelines(lines)
            partial.replace(file)
        except OSError as error:
            raise SolitaireError(f"{file}: cannot be written: {error.strerror}") from None
        finally:
            if partial.is_file():
                partial.unlink()


def import_data(
    file: Annotated[str, typer.Argument(help="A file made by export; - is standard input.")],
    data_dir: DataDir = None,
) -> None:
    """Add the games and settings from an exported file. Importing twice adds nothing."""
    from solitaire.store.archive import import_file

    with closing(open_database(Database(data_dir or default_folder()))) as database:
        try:
            with _seekable(file) as source:
                added, merged, unchanged = import_file(Games(database), LOCAL_OWNER, source)
        except OSError as error:
            raise SolitaireError(f"{file}: cannot be read: {error.strerror}") from None
        except SolitaireError as error:
            raise SolitaireError(f"{file}: {error}") from None
    say(f"Games: {added} added, {merged} merged, {unchanged} already here.")


@contextmanager
def _seekable(name: str) -> Iterator[IO[bytes]]:
    """An import reads its file twice, so a pipe is copied first."""
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as source:
        if source.seekable():
            yield source
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(source, copy)
            copy.seek(0)
            yield copy
