"""What the statistics keep of each coached game.

A whole review can be made again, but remaking those of a long history would take hours. So these few figures are
exported with their game, and stand until a later coach has replaced them.
"""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from solitaire.core.puzzles import KindTotals


class GameReport(NamedTuple):
    """The coach's figures for the line that ends at one node."""

    version: int
    """The coach's version."""
    accuracy: float | None
    """From 0 to 100, or None if nothing was at stake."""
    turned: int
    runs: int
    faults: KindTotals


def read_reports(db: sqlite3.Connection, key: int) -> dict[int, GameReport]:
    """A game's reports, by node. One that is damaged is left out, and never keeps its game from being exported."""
    reports = {}
    for end, version, accuracy, turned, runs, text in db.execute(
        'SELECT "end", version, accuracy, turned, runs, CAST(faults AS BLOB) FROM reports WHERE game = ? ORDER BY 1',
        (key,),
    ):
        with suppress(ValueError, TypeError, AttributeError, ArithmeticError):
            faults = {
                kind: (int(count), float(cost), str(tip)) for kind, (count, cost, tip) in json.loads(text).items()
            }
            reports[int(end)] = GameReport(int(version), accuracy and float(accuracy), int(turned), int(runs), faults)
    return reports


def add_reports(db: sqlite3.Connection, key: int, reports: Mapping[int, GameReport]) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((key, end, *report[:-1], json.dumps(report.faults)) for end, report in reports.items()),
    )
