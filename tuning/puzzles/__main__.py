"""Mines one game's built-in puzzles, and rewrites their file.

    python -m tuning.puzzles spider4 --save spider4.mined

The same advisor and coach always give the same puzzles. With --save, a run goes on where the last one stopped.
"""

import argparse
import json
from collections import Counter
from functools import partial
from pathlib import Path

from benchmarks.saved import each_seed
from solitaire import catalog
from solitaire.core.puzzles import Puzzle
from solitaire.study.puzzles.shipped import puzzle_file
from tuning.puzzles.mining import mine

PLAN = {
    "spider4": (440, 320),
    "spider2": (170, 110),
    "spider1": (50, 30),
    "slide": (1100, 110),
    "slide-gaps": (260, 30),
}
"""For each game: the deals that are played, and the most puzzles that are kept."""
_BY_THE_WAY = {"missed-turn", "missed-column", "missed-join", "exposed-card"}


def focused(found: list[Puzzle]) -> list[Puzzle]:
    """Each keeps its main theme and its rarest other. Only a `best` puzzle keeps incidental ones."""
    held = Counter(theme for puzzle in found for theme in puzzle.themes)

    def themes(puzzle: Puzzle) -> tuple[str, ...]:
        main, *others = puzzle.themes
        apt = [theme for theme in others if puzzle.goal == "best" or theme not in _BY_THE_WAY]
        return main, *sorted(apt, key=held.__getitem__)[:1]

    return [puzzle._replace(themes=themes(puzzle)) for puzzle in found]


def choose(found: list[Puzzle], count: int) -> list[Puzzle]:
    """One at a time, whichever has the goal and the theme that are rarest so far. Then the easiest first."""
    left, chosen, held = list({puzzle.record: puzzle for puzzle in found}.values()), list[Puzzle](), Counter[str]()
    while left and len(chosen) < count:
        chosen.append(puzzle := min(left, key=lambda one: held[one.goal] + min(held[theme] for theme in one.themes)))
        left.remove(puzzle)
        held.update([puzzle.goal, *puzzle.themes])
    return sorted(chosen, key=lambda puzzle: (puzzle.rating, puzzle.id))


def puzzle_line(puzzle: Puzzle) -> str:
    return json.dumps([*puzzle[:4], " ".join(puzzle.solution), " ".join(puzzle.themes)], separators=(",", ":"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=PLAN)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--save", type=Path)
    options = parser.parse_args()
    (deals, most), engine = PLAN[options.game], catalog.DEFINITIONS[options.game].engine
    mined = each_seed(
        partial(mine, options.game), range(options.deals or deals), options.jobs, engine.warm_up, options.save
    )
    found = [
        Puzzle(name, record, goal, rating, tuple(solution), tuple(themes))
        for rows in mined.values()
        for name, record, goal, rating, solution, themes in rows
    ]
    puzzles = choose(focused(found), most)
    puzzle_file(options.game).write_text("".join(f"{puzzle_line(puzzle)}\n" for puzzle in puzzles), encoding="utf-8")
    print(f"{len(puzzles)} of {len(found)} kept:", dict(Counter(puzzle.goal for puzzle in puzzles)))
    print("themes:", dict(Counter(theme for puzzle in puzzles for theme in puzzle.themes)))


if __name__ == "__main__":
    main()
