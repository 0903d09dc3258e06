"""Lists of a player's games, read from their summaries without replaying a move."""

from collections.abc import Sequence
from typing import Any

from solitaire.store.database import Database

PAGE = 30

# New on an unwon game is a loss that a later win only softens. A game with no move left is a loss for now.
_OUTCOME = """CASE
    WHEN origin = 'imported' THEN 'imported'
    WHEN won AND abandoned THEN 'retry'
    WHEN won THEN 'won'
    WHEN abandoned OR status = 'lost' THEN 'lost'
    ELSE 'playing' END AS outcome"""
_LISTED = "owner = ? AND game = ? AND (started OR origin = 'imported')"


def page_of_games(database: Database, owner: str, game: str, page: int) -> tuple[list[dict[str, Any]], int]:
    """One page of games, the last changed first, and the number of games in all."""
    with database.transaction(write=False) as db:
        total = db.execute(f"SELECT count(*) FROM games WHERE {_LISTED}", (owner, game)).fetchone()[0]
        rows = db.execute(
            f"SELECT id, seed, changed, score, move_count, elapsed, win_kind, {_OUTCOME} FROM games"
            f" WHERE {_LISTED} ORDER BY changed DESC LIMIT ? OFFSET ?",
            (owner, game, PAGE, page * PAGE),
        )
        return [dict(row) for row in rows], total


def results(database: Database, owner: str, game: str) -> list[Sequence[Any]]:
    """The games that count, in the order in which they were decided, as rows for `study.statistics.Result`."""
    with database.transaction(write=False) as db:
        return db.execute(
            f"SELECT {_OUTCOME}, seed, win_kind, best_score, won_elapsed, won FROM games"
            " WHERE owner = ? AND game = ? AND counted AND started ORDER BY coalesce(abandoned, won, changed)",
            (owner, game),
        ).fetchall()


def reset_statistics(database: Database, owner: str, game: str) -> None:
    """Stop counting the games played so far. They stay in the history."""
    with database.transaction() as db:
        db.execute("UPDATE games SET counted = 0 WHERE owner = ? AND game = ? AND started", (owner, game))
