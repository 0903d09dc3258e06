"""Writes the data of Super Slide's course: `uv run python -m tuning.slide_course [rules] [drills] [walkthroughs]`.

Each run gives the same files. With `--only`, the other lessons' rows are kept.
"""

import argparse
import json
from collections.abc import Iterable

from benchmarks.common import run_parts
from benchmarks.slide_student import LESSONS
from solitaire.slide.course.stored import DATA, PLAIN, StoredLine, row
from solitaire.slide.rules import Slide
from tuning.slide_course.drills import mine
from tuning.slide_course.rules import RULES, figures
from tuning.slide_course.walkthroughs import example, model_game

_TABLES, _COACHED = 300, 60


def _wanted(options: argparse.Namespace, names: Iterable[str]) -> list[str]:
    return [name for name in names if not options.only or name in options.only]


def _replace(part: str, name: str, lines: Iterable[StoredLine]) -> None:
    path = DATA / f"{part}.jsonl"
    rows = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = [*(each for each in rows if json.loads(each)["name"] != name), *(row(name, line) for line in lines)]
    path.write_text("".join(f"{each}\n" for each in sorted(rows, key=lambda r: json.loads(r)["name"])), "utf-8")
    print(part, name, flush=True)


def rules(options: argparse.Namespace) -> None:
    path = DATA / "rules.json"
    stored = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    for rule in _wanted(options, [*RULES, "end"]):
        stored[rule] = figures(rule, _TABLES, _COACHED)._asdict()
        path.write_text(json.dumps(stored, indent=1, sort_keys=True) + "\n", encoding="utf-8")
        print(rule, stored[rule], flush=True)


def drills(options: argparse.Namespace) -> None:
    for lesson in _wanted(options, LESSONS):
        _replace("drills", lesson, mine(lesson))


def walkthroughs(options: argparse.Namespace) -> None:
    for lesson in _wanted(options, LESSONS):
        _replace("walkthroughs", lesson, [example(lesson)])
    for game in (PLAIN, Slide("slide-gaps", gaps=True)):
        if _wanted(options, [game.id]):
            _replace("walkthroughs", game.id, [model_game(game)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", metavar="NAME", help="a lesson, a piece of advice or a game")
    run_parts(parser, {"rules": rules, "drills": drills, "walkthroughs": walkthroughs})
