"""The facts that the course is told from. `tuning.slide_course` writes them, and none is a sentence."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from solitaire.core.rules import position_after
from solitaire.slide.rules import Position, Slide

DATA = Path(__file__).parent
PLAIN = Slide("slide", gaps=False)
"""The game of every example and drill."""


class Place(NamedTuple):
    """A table, as a seed and the moves from its opening."""

    seed: str
    moves: tuple[str, ...]

    def position(self, rules: Slide = PLAIN) -> Position:
        return position_after(rules, rules.start(rules.shuffle(self.seed)), self.moves)

    def record(self, rules: Slide = PLAIN) -> str:
        moves = f"moves: {' '.join(self.moves)}\n" if self.moves else ""
        return f"game: {rules.id}\nseed: {self.seed}\n{moves}"


class StoredLine(NamedTuple):
    """A line from a table. A drill also has the `wrong` one, and `openings` if the player is to find the move."""

    place: Place
    right: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    openings: tuple[str, ...] = ()


class Figures(NamedTuple):
    """How a rule fared on tables where one move follows it and another does not."""

    tables: int
    held: int
    """The tables where the student then scored more by following it."""
    failed: int
    gain: float
    """The mean of the points that it gained."""
    error: float
    """Half the width of that mean's 95% interval."""
    coached: int
    """How many of the tables the coach judged too."""
    coach_held: int
    coach_failed: int
    coach_gain: float
    before: int
    """The student's mean score in whole hands, before it is taught the rule."""
    after: int


def figures(rule: str) -> Figures:
    return Figures(**json.loads((DATA / "rules.json").read_text(encoding="utf-8"))[rule])


def lines(part: str, name: str) -> list[StoredLine]:
    """The lines of this name in `drills` or `walkthroughs`."""
    rows = map(json.loads, (DATA / f"{part}.jsonl").read_text(encoding="utf-8").splitlines())
    return [_line(row) for row in rows if row["name"] == name]


def _line(row: dict[str, Any]) -> StoredLine:
    moves, right, wrong, openings = (tuple(row.get(key, "").split()) for key in ("moves", "right", "wrong", "openings"))
    return StoredLine(Place(row["seed"], moves), right, wrong, openings)


def row(name: str, line: StoredLine) -> str:
    """A line as its file holds it."""
    moves = {"moves": line.place.moves, "right": line.right, "wrong": line.wrong, "openings": line.openings}
    return json.dumps({"name": name, "seed": line.place.seed, **{k: " ".join(v) for k, v in moves.items() if v}})
