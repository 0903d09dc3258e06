"""Lists of a player's games, read from their attempts without replaying a move."""

import json
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from solitaire.store.attempts import Attempt
from solitaire.store.database import Database
from solitaire.store.rows import ATTEMPT_COLUMNS
from solitaire.store.saved import Origin

PAGE = 30
_LISTED = "owner = ? AND game = ? AND (started OR origin != 'played')"
_DEALS_PER_READ = 100


class Deal(NamedTuple):
    id: str
    seed: str | None
    origin: Origin
    changed: float
    kpat: int | None
    attempts: list[Attempt]
    """Those that have a move, or come from a record."""


def page_of_games(database: Database, owner: str, game: str, page: int) -> tuple[list[Deal], int]:
    """One page of games, the last played first, and the number of games in all."""
    with database.transaction(write=False) as db:
        total = db.execute(f"SELECT count(*) FROM games WHERE {_LISTED}", (owner, game)).fetchone()[0]
    return _deals(database, f"{_LISTED} ORDER BY changed DESC LIMIT ? OFFSET ?", owner, game, PAGE, page * PAGE), total


def played_deals(database: Database, owner: str, game: str) -> list[Deal]:
    return _deals(database, "owner = ? AND game = ? AND started AND origin = 'played'", owner, game)


def reset_statistics(database: Database, owner: str, game: str) -> None:
    """Stop counting the attempts made so far. One that is under way counts again from its next move."""
    with database.transaction() as db:
        db.execute(
            "UPDATE attempts SET counted = 0"
            " WHERE counted AND id AND game IN (SELECT key FROM games WHERE owner = ? AND games.game = ?)",
            (owner, game),
        )


def _deals(database: Database, choice: str, *values: object) -> list[Deal]:
    """A few at a time, so that others can play in between."""
    with database.transaction(write=False) as db:
        [text] = db.execute(
            "SELECT json_group_array(json_array(key, CAST(id AS TEXT), CAST(seed AS TEXT), CAST(origin AS TEXT),"
            f" CAST(changed AS REAL), CAST(kpat AS INTEGER))) FROM (SELECT * FROM games WHERE {choice})",
            values,
        ).fetchone()
    deals = {key: Deal._make([*facts, []]) for key, *facts in json.loads(text)}
    keys = list(deals)
    for first in range(0, len(keys), _DEALS_PER_READ):
        with database.transaction(write=False) as db:
            rows = db.execute(
                f"SELECT game, {ATTEMPT_COLUMNS} FROM attempts"
                " WHERE (id OR score NOTNULL) AND game IN (SELECT value FROM json_each(?)) ORDER BY game, number",
                (json.dumps(keys[first : first + _DEALS_PER_READ]),),
            ).fetchall()
        for key, attempts in groupby(rows, itemgetter(0)):
            deals[key].attempts.extend(Attempt(*row[1:]) for row in attempts)
    return list(deals.values())
