"""The SQLite file: opening it with care, and transactions that either last or say that they did not."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from solitaire.store import schema
from solitaire.store.errors import StorageError

FILE_NAME = "solitaire.sqlite3"
_BUSY_SECONDS = 10
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the data folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the data folder cannot be written",
    sqlite3.SQLITE_IOERR: "the disk refused the write, and may be full",
    sqlite3.SQLITE_BUSY: "another program holds the database",
}


def default_folder() -> Path:
    return platformdirs.user_data_path("spider-slide-solitaire", appauthor=False)


class _DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Database:
    """One connection, shared under a lock and opened again after any fault."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notice: str | None = None
        """What the player must be told about a damaged file."""
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def check(self) -> None:
        """Open the file now, so that a fault is known before play begins."""
        with self.transaction(write=False):
            pass

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[sqlite3.Connection]:
        """On leaving, the changes are on the disk. A transaction inside another is part of it."""
        with self._lock:
            if self._connection is not None and self._connection.in_transaction:
                yield self._connection
                return
            try:
                connection = self._connection or self._open()
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                with connection:
                    yield connection
            except (sqlite3.Error, OSError) as error:
                self.close()
                raise StorageError(self._explain(error)) from error

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        try:
            return self._connect()
        except sqlite3.Error as error:
            if _code(error) not in _DAMAGE:
                raise
        self._set_aside()
        return self._connect()

    def _connect(self) -> sqlite3.Connection:
        connection = self._connection = sqlite3.connect(
            self.path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        version = _version(connection)
        if version > len(schema.MIGRATIONS):
            self.close()
            raise StorageError(
                f"{self.path} was written by a newer release of Solitaire; it is untouched, so upgrade to open it"
            )
        if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise _DamagedError
        # The rollback journal, not WAL: a commit costs about the same, and one file holds everything.
        connection.execute("PRAGMA synchronous = FULL")
        if version < len(schema.MIGRATIONS):
            _migrate(connection)
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _set_aside(self) -> None:
        self.close()
        aside = self.path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.sqlite3")
        self.path.rename(aside)
        with suppress(FileNotFoundError):
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
        self.notice = f"The database was damaged. It has been set aside as {aside.name}, and a new one begun."

    def _explain(self, error: sqlite3.Error | OSError) -> str:
        if isinstance(error, OSError):
            return f"the data folder cannot be used ({error.strerror})"
        if _code(error) in _DAMAGE:
            return "the database is damaged"
        return _CAUSES.get(_code(error), f"the database failed ({error})")


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        # Read again under the lock: a second server may have got here first.
        schema.migrate(connection, _version(connection))
