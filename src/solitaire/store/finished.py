"""The finished games that the statistics have coached, or will."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.difficulty import Difficulty
from solitaire.core.puzzles import KindTotals
from solitaire.store.database import Database
from solitaire.store.history import TAKEN_BACK
from solitaire.store.reports import GameReport, add_reports, read_reports

_FINISHED = f"""
SELECT json_group_array(json_array(
    key, CAST(id AS TEXT), CAST(node AS INTEGER), CAST(score AS INTEGER), CAST(version AS INTEGER),
    CAST(accuracy AS REAL), CAST(turned AS INTEGER), CAST(runs AS INTEGER)
)) FROM (
    SELECT key, games.id, attempt."end" AS node, version,
        CASE WHEN outcome = 'won' THEN own_score WHEN own_moves = moves THEN score END AS score, accuracy, turned, runs
    FROM games
    JOIN attempts AS attempt ON attempt.game = key
    LEFT JOIN reports ON reports.game = key AND reports."end" = attempt."end"
    WHERE owner = :owner AND games.game = :game AND origin = 'played'
        AND changed >= coalesce((
            SELECT changed FROM games WHERE owner = :owner AND game = :game AND :latest
            ORDER BY changed DESC LIMIT 1 OFFSET coalesce(:latest, 1) - 1
        ), 0)
        AND coalesce(difficulty, '') IN (SELECT value FROM json_each(:difficulties))
        AND counted AND decided AND own_moves >= :fewest AND moves < :too_many
        AND attempt.number = (
            SELECT number FROM attempts WHERE game = key AND counted AND decided AND NOT {TAKEN_BACK}
            ORDER BY decided, score DESC, number LIMIT 1
        )
        AND (
            closed OR outcome = 'lost'
            OR key != (SELECT key FROM games WHERE owner = :owner ORDER BY opened DESC LIMIT 1)
        )
    ORDER BY decided
)"""


class Finished(NamedTuple):
    """A deal's first result, and the figures of its report if it has one."""

    key: int
    id: str
    end: int
    score: int | None
    """The score, as far as the player's own moves made it."""
    version: int | None
    accuracy: float | None
    turned: int
    runs: int


def finished_games(
    database: Database,
    owner: str,
    game: str,
    lengths: range,
    difficulties: Sequence[Difficulty | None],
    latest: int | None = None,
) -> list[Finished]:
    """The finished games that count, the oldest first. None stands for the random deals.

    `lengths` gives the fewest moves of the player's own, and the most in all.

    With `latest`, only so many of the games last played are looked at. The hand on the table is left out while it
    goes on after its win.
    """
    values = {"owner": owner, "game": game, "latest": latest, "fewest": lengths.start, "too_many": lengths.stop}
    values["difficulties"] = json.dumps([difficulty or "" for difficulty in difficulties])
    with database.transaction(write=False) as db:
        [text] = db.execute(_FINISHED, values).fetchone()
    return [*map(Finished._make, json.loads(text))]


def mistake_totals(database: Database, games: list[Finished]) -> list[KindTotals]:
    with database.transaction(write=False) as db:
        found = (read_reports(db, game.key).get(game.end) for game in games)
        return [report.faults for report in found if report]


def keep_report(database: Database, game: Finished, report: GameReport) -> None:
    """Store a game's report, unless the game has been deleted or merged meanwhile."""
    with database.transaction() as db:
        if db.execute("SELECT 1 FROM games WHERE key = ?", (game.key,)).fetchone():
            db.execute(
                'DELETE FROM reports WHERE game = :key AND "end" NOT IN (SELECT "end" FROM attempts WHERE game = :key)',
                {"key": game.key},
            )
            add_reports(db, game.key, {game.end: report})
