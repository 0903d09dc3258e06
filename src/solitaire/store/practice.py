"""A player's own mistakes, and their answers to puzzles. Rows are only ever added, so two copies merge as a union."""

import json
import sqlite3
from collections.abc import Iterable
from itertools import groupby
from typing import TypeVar

from solitaire.core.practice import Answer, Mistake
from solitaire.store.database import Database

Row = TypeVar("Row", Mistake, Answer)
MOST_KEPT = {Mistake: 2_000, Answer: 5_000}
"""For each game. The oldest make way."""
_TABLES = {Mistake: "mistakes", Answer: "answers"}
_SQL_TYPES = {str: "TEXT", float: "REAL", int: "INTEGER"}


def read_rows(db: sqlite3.Connection, kind: type[Row], owner: str, game: str, name: str | None = None) -> list[Row]:
    """The oldest first. With a `name`, only the row that has that id."""
    columns = ", ".join(f"CAST({field} AS {_SQL_TYPES[form]})" for field, form in kind.__annotations__.items())
    [text] = db.execute(
        f"SELECT json_group_array(json_array({columns})) FROM {_TABLES[kind]}"
        f" WHERE owner = :owner AND game = :game{' AND id = :name' * (name is not None)}",
        {"owner": owner, "game": game, "name": name},
    ).fetchone()
    return sorted((kind(*row) for row in json.loads(text)), key=lambda row: (row.moment, row.id))


def read_practice(database: Database, owner: str, game: str) -> tuple[list[Mistake], list[Answer]]:
    with database.transaction(write=False) as db:
        return read_rows(db, Mistake, owner, game), read_rows(db, Answer, owner, game)


def find_mistake(database: Database, owner: str, game: str, name: str) -> Mistake | None:
    with database.transaction(write=False) as db:
        return next(iter(read_rows(db, Mistake, owner, game, name)), None)


def keep_rows(database: Database, owner: str, rows: Iterable[Mistake | Answer]) -> None:
    """A row whose id is known already changes nothing."""
    ordered = sorted(rows, key=lambda row: (_TABLES[type(row)], row.game, row.moment))
    for (kind, game), group in groupby(ordered, lambda row: (type(row), row.game)):
        table, most, fields = _TABLES[kind], MOST_KEPT[kind], kind._fields
        with database.transaction() as db:
            db.executemany(
                f"INSERT OR IGNORE INTO {table} (owner, {', '.join(fields)}) VALUES (?{', ?' * len(fields)})",
                [(owner, *row) for row in group][-most:],
            )
            db.execute(
                f"DELETE FROM {table} WHERE owner = :owner AND game = :game AND id IN (SELECT id FROM {table}"
                " WHERE owner = :owner AND game = :game ORDER BY moment DESC LIMIT -1 OFFSET :most)",
                {"owner": owner, "game": game, "most": most},
            )
