"""The course's files in `shipped/`, which `tuning.spider_course` writes. They hold facts, and no sentences."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from solitaire.spider.course.lines import Line, make_line
from solitaire.spider.formats.positions import read_setup
from solitaire.spider.rules import Position, Spider

SHIPPED = Path(__file__).with_name("shipped")
_PACKS = {1: "SSSSSSSS", 2: "SHSHSHSH", 4: "SHDCSHDC"}


class StoredDrill(NamedTuple):
    """Two lines from a table. A lesson's example is one too, whose table names the card that `right` turns."""

    lesson: str
    case: str
    """The kind of choice, which has its words in `reasons.py`."""
    suits: int
    table: str
    right: list[str]
    wrong: list[str]
    openings: list[str]
    """Every first move that does what `right` does as quickly, if the player is to find one."""
    shown: list[str]
    """The cards that the two lines turn, if the player is told them."""

    @property
    def rules(self) -> Spider:
        return Spider(f"spider{self.suits}", _PACKS[self.suits])

    @property
    def record(self) -> str:
        return f"game: {self.rules.id}\n{self.table}\n"

    @property
    def position(self) -> Position:
        return self.rules.start(read_setup(self.rules, self.table))

    def lines(self) -> tuple[Line, Line]:
        position = self.position
        return make_line(self.rules, position, self.right), make_line(self.rules, position, self.wrong)


def stored_drills(lesson: str) -> list[StoredDrill]:
    return [StoredDrill(*row) for row in _rows("drills") if row[0] == lesson]


def stored_example(lesson: str) -> StoredDrill:
    return next(StoredDrill(*row) for row in _rows("examples") if row[0] == lesson)


def stored_game(game: str) -> tuple[str, list[str]]:
    """The seed and the moves of a variant's model game."""
    return next((seed, moves.split()) for name, seed, moves in _rows("games") if name == game)


def stored_figures() -> dict[str, Any]:
    """What was measured of each case and each lesson."""
    figures: dict[str, Any] = json.loads((SHIPPED / "figures.json").read_bytes())
    return figures


def write_rows(name: str, rows: Iterable[tuple[object, ...]]) -> None:
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    (SHIPPED / f"{name}.jsonl").write_text(text, encoding="utf-8")


def _rows(name: str) -> list[list[Any]]:
    return [json.loads(line) for line in (SHIPPED / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
