"""Keeping room on the disk for the rollback journal, without which not even a game can be deleted.

The journal file stays between transactions, and is padded to the size of the database. SQLite writes over it in place,
so the room is never given back for another program to take.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

_MOST_ROOM = 16 << 20
"""The most padding: enough to delete a game with as many moves as one may hold."""
_BYTES_PER_PAGE, _STEP = 4096 + 8, 64 << 10


def journal_of(database: Path) -> Path:
    return Path(f"{database}-journal")


def keep_journal(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA journal_mode = PERSIST")
    db.execute(f"PRAGMA journal_size_limit = {_MOST_ROOM}")
    # A large statement has a journal of its own, which would go to a temporary file, perhaps on the same disk.
    db.execute("PRAGMA temp_store = MEMORY")


def pad_journal(db: sqlite3.Connection, database: Path) -> None:
    """Make room for a change to every page, if the disk has it. The caller holds the database's write lock."""
    journal = journal_of(database)
    [pages] = db.execute("PRAGMA page_count").fetchone()
    # A step more than the pages need is for the journal's headers.
    wanted = min((pages * _BYTES_PER_PAGE // _STEP + 2) * _STEP, _MOST_ROOM)
    with suppress(OSError):
        if (size := journal.stat().st_size) < wanted:
            with journal.open("ab", buffering=0) as file:
                if file.write(bytes(wanted - size)) < wanted - size:
                    file.truncate(size)


def is_hot(journal: Path) -> bool:
    """Whether it holds a transaction that was never finished. A commit zeroes its header."""
    with suppress(FileNotFoundError), journal.open("rb") as file:
        return any(file.read(1))
    return False
