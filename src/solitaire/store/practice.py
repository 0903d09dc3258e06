"""A player's own mistakes, and their answers to puzzles. Two copies merge as a union."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeVar

from solitaire.core.puzzles import Answer, OwnMistake
from solitaire.store.database import Database

Row = TypeVar("Row", OwnMistake, Answer)
MOST_KEPT = {OwnMistake: 2_000, Answer: 5_000}
"""How many rows are kept for each game. The oldest make way."""
_TABLES = {OwnMistake: "mistakes", Answer: "answers"}
_REPLACES = {
    OwnMistake: "(excluded.source IS NULL, excluded.moment) < (source IS NULL, moment)",
    Answer: "excluded.moment < moment",
}
_SQL_TYPES = {str: "TEXT", str | None: "TEXT", float: "REAL", int: "INTEGER"}


def read_rows(
    db: sqlite3.Connection, kind: type[Row], owner: str, game: str, name: str | None = None, lacking: Sequence[str] = ()
) -> list[Row]:
    """A player's rows, the oldest first, or only that with the id `name`. An older database is `lacking` columns."""
    forms = kind.__annotations__.items()
    columns = ", ".join("NULL" if field in lacking else f"CAST({field} AS {_SQL_TYPES[form]})" for field, form in forms)
    [text] = db.execute(
        f"SELECT json_group_array(json_array({columns})) FROM {_TABLES[kind]}"
        f" WHERE owner = :owner AND game = :game{' AND id = :name' * (name is not None)}",
        {"owner": owner, "game": game, "name": name},
    ).fetchone()
    return sorted((kind(*row) for row in json.loads(text)), key=lambda row: (row.moment, row.id))


def read_practice(database: Database, owner: str, game: str) -> tuple[list[OwnMistake], list[Answer]]:
    with database.transaction(write=False) as db:
        return read_rows(db, OwnMistake, owner, game), read_rows(db, Answer, owner, game)


def find_mistake(database: Database, owner: str, game: str, name: str) -> OwnMistake | None:
    with database.transaction(write=False) as db:
        return next(iter(read_rows(db, OwnMistake, owner, game, name)), None)


def keep_rows(database: Database, owner: str, rows: Iterable[OwnMistake | Answer]) -> None:
    """Store rows. Of two with one id the earlier stays, unless only the later is known as the player's mistake."""
    ordered = sorted(rows, key=lambda row: (_TABLES[type(row)], row.game, row.moment))
    for (kind, game), group in groupby(ordered, lambda row: (type(row), row.game)):
        table, most, fields = _TABLES[kind], MOST_KEPT[kind], kind._fields
        updates = ", ".join(f"{name} = excluded.{name}" for name in fields)
        with database.transaction() as db:
            db.executemany(
                f"INSERT INTO {table} (owner, {', '.join(fields)}) VALUES (?{', ?' * len(fields)})"
                f" ON CONFLICT (owner, game, id) DO UPDATE SET {updates} WHERE {_REPLACES[kind]}",
                [(owner, *row) for row in group][-most:],
            )
            db.execute(
                f"DELETE FROM {table} WHERE owner = :owner AND game = :game AND id IN (SELECT id FROM {table}"
                " WHERE owner = :owner AND game = :game ORDER BY moment DESC LIMIT -1 OFFSET :most)",
                {"owner": owner, "game": game, "most": most},
            )


def forget_mistakes(db: sqlite3.Connection, owner: str, source: str, older: Sequence[str]) -> None:
    """Delete a game's mistakes, and those among `older` that name no game, with their answers."""
    mistakes = (
        "FROM mistakes WHERE owner = :owner"
        " AND (source = :source OR source IS NULL AND id IN (SELECT value FROM json_each(:older)))"
    )
    values = {"owner": owner, "source": source, "older": json.dumps(older)}
    db.execute(f"DELETE FROM answers WHERE owner = :owner AND puzzle IN (SELECT id {mistakes})", values)
    db.execute(f"DELETE {mistakes}", values)
