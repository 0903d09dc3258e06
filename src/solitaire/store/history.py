"""Lists of a player's games, read from their attempts without replaying a move."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple, get_args

from solitaire.core.difficulty import Difficulty
from solitaire.store.attempts import Attempt, AttemptOutcome, WinKind
from solitaire.store.database import Database
from solitaire.store.moments import note_moment
from solitaire.store.rows import ATTEMPT_COLUMNS
from solitaire.store.saved import Origin

PAGE = 30
_LISTED = "owner = ? AND game = ? AND (started OR origin != 'played')"
_PLAYED = "owner = ? AND game = ? AND started AND origin = 'played'"
_MADE = "(id OR score NOTNULL)"
TAKEN_BACK = """(
    attempts.outcome IS 'lost' AND (NOT attempts.closed OR abs(attempts.result_id - attempts.moved * 1e6) < 1)
    AND EXISTS (
        SELECT 1 FROM attempts AS copy
        WHERE copy.game = attempts.game AND copy.uid = attempts.uid AND copy.moved > attempts.moved
    )
)"""
"""Whether an attempt is a dead end that the player has since played round, in a copy of it on another device.

On one device that reopens the attempt. So this result stays in History, but it does not decide the deal.
"""
_RESULTS = f"""
SELECT json_group_array(json_array(
    CAST(counted AS INTEGER), CAST(outcome AS TEXT), CAST(decided AS REAL), CAST(win_kind AS TEXT),
    CAST(score AS INTEGER), CAST(moves AS INTEGER), CAST(own_moves AS INTEGER), CAST(own_score AS INTEGER),
    CAST(own_time AS INTEGER), game
)) FROM (
    SELECT * FROM attempts WHERE {_MADE} AND game IN (SELECT value FROM json_each(?)) AND NOT {TAKEN_BACK}
    ORDER BY game, number
)"""
_DEALS_PER_READ = 100


class ListedDeal(NamedTuple):
    id: str
    seed: str | None
    origin: Origin
    changed: float
    kpat: int | None
    difficulty: Difficulty | None
    attempts: list[Attempt]
    """The attempts that have a move, or come from a record."""
    taken_back: list[bool]
    """For each attempt, whether it is `TAKEN_BACK`."""


class CountedAttempt(NamedTuple):
    """As much of an attempt as the statistics need. They read thousands."""

    counted: bool
    outcome: AttemptOutcome | None
    decided: float | None
    win_kind: WinKind | None
    score: int | None
    moves: int | None
    own_moves: int
    own_score: int | None
    own_time: int | None


class PlayedDeal(NamedTuple):
    id: str
    seed: str | None
    attempts: list[CountedAttempt]


def page_of_games(database: Database, owner: str, game: str, page: int) -> tuple[list[ListedDeal], int]:
    """One page of games, the last played first, and the number of games in all."""
    with database.transaction(write=False) as db:
        total = db.execute(f"SELECT count(*) FROM games WHERE {_LISTED}", (owner, game)).fetchone()[0]
        games = db.execute(
            "SELECT key, CAST(id AS TEXT), CAST(seed AS TEXT), CAST(origin AS TEXT), CAST(changed AS REAL),"
            f" CAST(kpat AS INTEGER), CAST(difficulty AS TEXT) FROM games WHERE {_LISTED}"
            " ORDER BY changed DESC LIMIT ? OFFSET ?",
            (owner, game, PAGE, page * PAGE),
        ).fetchall()
        listed = f"SELECT {TAKEN_BACK}, {ATTEMPT_COLUMNS} FROM attempts WHERE game = ? AND {_MADE} ORDER BY number"
        deals = []
        for key, *facts in games:
            rows = db.execute(listed, (key,)).fetchall()
            deals.append(
                ListedDeal._make([*facts, [Attempt(*row[1:]) for row in rows], [bool(row[0]) for row in rows]])
            )
    return deals, total


def played_deals(database: Database, owner: str, game: str, difficulty: Difficulty | None = None) -> list[PlayedDeal]:
    """The random deals, or those chosen for a difficulty. They are read a few at a time, so that others can play."""
    with database.transaction(write=False) as db:
        [text] = db.execute(
            "SELECT json_group_array(json_array(key, CAST(id AS TEXT), CAST(seed AS TEXT)))"
            f" FROM games WHERE {_PLAYED} AND difficulty IS ?",
            (owner, game, difficulty),
        ).fetchone()
    deals = {key: PlayedDeal(game_id, seed, []) for key, game_id, seed in json.loads(text)}
    keys = list(deals)
    for first in range(0, len(keys), _DEALS_PER_READ):
        with database.transaction(write=False) as db:
            [text] = db.execute(_RESULTS, (json.dumps(keys[first : first + _DEALS_PER_READ]),)).fetchone()
        for row in json.loads(text):
            deals[row.pop()].attempts.append(CountedAttempt._make(row))
    return list(deals.values())


def difficulties_played(database: Database, owner: str, game: str) -> list[Difficulty]:
    with database.transaction(write=False) as db:
        rows = db.execute(f"SELECT DISTINCT CAST(difficulty AS BLOB) FROM games WHERE {_PLAYED}", (owner, game))
        found = {row[0] for row in rows}
    return [difficulty for difficulty in get_args(Difficulty) if difficulty.encode() in found]


def unmet_seeds(database: Database, owner: str, game: str, seeds: Sequence[str]) -> list[str]:
    """The seeds whose deals the player does not have."""
    with database.transaction(write=False) as db:
        [text] = db.execute(
            "SELECT json_group_array(value) FROM json_each(?) WHERE NOT EXISTS"
            " (SELECT 1 FROM games WHERE owner = ? AND game = ? AND seed = value AND origin = 'played')",
            (json.dumps(seeds), owner, game),
        ).fetchone()
    return list(json.loads(text))


def reset_statistics(database: Database, owner: str, game: str) -> None:
    """Stop counting the attempts made so far. One that is under way counts again from its next move."""
    with database.transaction() as db:
        note_moment(db, owner, "reset", game)
        db.execute(
            "UPDATE attempts SET counted = 0"
            " WHERE counted AND id AND game IN (SELECT key FROM games WHERE owner = ? AND games.game = ?)",
            (owner, game),
        )


def apply_resets(db: sqlite3.Connection, owner: str) -> None:
    """After an import: stop counting what was won, or last moved in, before its game's latest reset on any device."""
    db.execute(
        """UPDATE attempts SET counted = 0 WHERE (game, number) IN (
            SELECT attempts.game, number FROM moments
            JOIN games ON games.owner = moments.owner AND games.game = name
            JOIN attempts ON attempts.game = key
            WHERE moments.owner = ? AND event = 'reset' AND counted AND attempts.id
                AND CASE outcome WHEN 'won' THEN result_id / 1e6 ELSE moved END < moment
        )""",
        (owner,),
    )
