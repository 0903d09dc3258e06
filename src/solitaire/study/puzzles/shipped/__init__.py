"""The built-in puzzles: a file for each game, with a line of JSON for each. `tuning.puzzles` makes them."""

import json
from functools import cache
from pathlib import Path

from solitaire.core.puzzles import Puzzle


def puzzle_file(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.jsonl")


@cache
def shipped(game: str) -> dict[str, Puzzle]:
    """A game's built-in puzzles by id, the easiest first."""
    file = puzzle_file(game)
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines() if file.exists() else ())
    return {
        name: Puzzle(name, record, goal, rating, tuple(solution.split()), tuple(themes.split()))
        for name, record, goal, rating, solution, themes in rows
    }
