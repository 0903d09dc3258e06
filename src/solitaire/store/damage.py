"""Telling a damaged database file from a sound one, and reading what is left of it."""

import shutil
import sqlite3
import struct
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from solitaire.store import schema
from solitaire.store.errors import StorageError

# SQLite's own message may quote damaged bytes, which Python then fails to decode.
FAULTS = (sqlite3.Error, UnicodeDecodeError)
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY_SECONDS = 10

# Each table and index as SQLite understands it. The text of its statement may differ between releases of SQLite.
_SHAPES = """
    SELECT name, tbl_name,
        (SELECT group_concat(name || "notnull" || pk) FROM pragma_table_info(m.name)),
        (SELECT group_concat("table" || "from" || on_delete) FROM pragma_foreign_key_list(m.name)),
        (SELECT group_concat(name) FROM pragma_index_info(m.name))
    FROM sqlite_master AS m
"""
# The file's first 100 bytes as SQLite writes them by default, with the counters that a reader can do without left at 0.
_HEADER = struct.pack(">16sH6B20xI8xI40x", b"SQLite format 3", 4096, 1, 1, 0, 64, 32, 32, 4, 1)
_VERSION_FIELD = slice(60, 64)


class DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def error_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    return db


def read_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def inspect(db: sqlite3.Connection, path: Path) -> int:
    """Read the whole file, and return its version or raise DamagedError."""
    versions = _models(_SHAPES)
    ours = {name for shapes in versions for name, *_ in shapes}
    try:
        # In one transaction, since a second server may be migrating.
        db.execute("BEGIN")
        with db:
            version = read_version(db)
            if version >= len(versions):
                raise StorageError(
                    f"{path} was written by a newer release of Solitaire; it is untouched, so upgrade to open it"
                )
            sound = version >= 0 and db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
            if sound and {tuple(row) for row in db.execute(_SHAPES) if row[0] in ours} == versions[version]:
                return version
    except FAULTS as error:
        # These statements are right, so an error that blames them is the file's fault.
        if error_code(error) not in (0, sqlite3.SQLITE_ERROR, *DAMAGE):
            raise
    raise DamagedError


@contextmanager
def reading(path: Path) -> Iterator[tuple[sqlite3.Connection, bool]]:
    """A connection that cannot write, and whether the file is sound. A damaged one is read through a mended copy."""
    with ExitStack() as stack:
        db, sound = stack.enter_context(closing(connect(path))), True
        try:
            inspect(db, path)
        except DamagedError:
            copy = shutil.copyfile(path, Path(stack.enter_context(tempfile.TemporaryDirectory())) / path.name)
            _mend(copy)
            db, sound = stack.enter_context(closing(_connect_leniently(copy))), False
        db.execute("PRAGMA query_only = ON")
        yield db, sound


def _mend(copy: Path) -> None:
    """Write the header and the tables' definitions afresh, since those alone are known without the file."""
    with copy.open("r+b") as file:
        version = int.from_bytes(file.read(len(_HEADER))[_VERSION_FIELD])
        file.seek(0)
        file.write(_HEADER)
    versions = _models("SELECT type, name, tbl_name, sql FROM sqlite_master")
    with closing(_connect_leniently(copy)) as db, suppress(*FAULTS):
        if not 0 < version < len(versions):
            found = {tuple(row) for row in db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")}
            version = max(range(len(versions)), key=lambda v: len(versions[v] & found))
        db.execute(f"PRAGMA user_version = {version}")
        db.executemany(
            "UPDATE sqlite_master SET type = ?1, name = ?2, tbl_name = ?3, sql = ?4 WHERE name = ?2 OR sql = ?4",
            versions[version],
        )


def _connect_leniently(path: Path) -> sqlite3.Connection:
    """This makes SQLite pass over definitions that it cannot parse, and read a file that was cut short."""
    db = connect(path)
    db.execute("PRAGMA writable_schema = ON")
    return db


def _models(query: str) -> list[set[tuple[object, ...]]]:
    """The query's answer in a new database of each version, from 0 on."""
    with closing(connect(":memory:")) as db:
        answers: list[set[tuple[object, ...]]] = [set()]
        for version in range(len(schema.MIGRATIONS)):
            schema.migrate(db, version, version + 1)
            answers.append({tuple(row) for row in db.execute(query)})
        return answers
