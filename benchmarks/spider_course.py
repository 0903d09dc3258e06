"""What Spider's model student wins as each lesson is added, and with each left out.

    uv run python -m benchmarks.spider_course --folder /tmp/student

Every student plays the same deals. Undo is another way to play, so it is added last, and no other figure uses it.
"""

import argparse
import hashlib
from collections.abc import Collection
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.common import estimate, rate, row
from benchmarks.spider_students import GAMES, Deals, openings, play, results_less_luck, student
from solitaire.search.jit import Array
from solitaire.spider.course.topics import topics

FIRST_SEED = 200_001
DEALS = {4: 1500, 2: 300}
"""The deals for each student, by suits."""
WHOLE_COURSE = 4
"""How many times as many the student of the whole course plays."""
_BATCH = 100


@cache
def _deals(suits: int, first: int) -> Deals:
    return openings(GAMES[suits], [GAMES[suits].shuffle(str(FIRST_SEED + first + i)) for i in range(_BATCH)])


def results(suits: int, lessons: Collection[str], games: int, folder: Path) -> Array:
    """Two rows: whether each game was won, and that less its luck. Batches are kept in the folder, by their terms."""
    terms, batches = student(lessons), []
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, games, _BATCH):
        path = folder / f"{suits}-{hashlib.sha256(terms.tobytes()).hexdigest()[:12]}-{first}.npy"
        if not path.exists():
            played = play(_deals(suits, first), terms)
            np.save(path, np.array([played.won, results_less_luck(suits, played)]))
        batches.append(np.load(path))
    return np.concatenate(batches, axis=1)


def without_undo() -> list[str]:
    return [topic.id for topic in topics() if topic.id != "undo"]


def with_and_without(suits: int, lesson: str, folder: Path) -> tuple[Array, Array]:
    """The results of the student who knows this lesson and all the others but Undo, and of one who lacks it.

    They are less luck, except for Undo, whose very gain is to pick the lucky cards.
    """
    known, which = {*without_undo(), lesson}, int(lesson != "undo")
    knowing, lacking = (results(suits, lessons, DEALS[suits], folder)[which] for lessons in (known, known - {lesson}))
    return knowing, lacking


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--folder", type=Path, required=True, help="keeps the results, so that a run can go on")
    folder, lessons = parser.parse_args().folder, [topic.id for topic in topics()]
    for suits, games in DEALS.items():
        won, less_luck = results(suits, without_undo(), WHOLE_COURSE * games, folder)
        print(f"spider{suits}: {rate(int(won.sum()), len(won))}; less luck {estimate(less_luck.tolist())}", flush=True)
    row("Lesson", *(f"{what}, {suits} suits" for suits in DEALS for what in ("Won so far", "Worth")))
    for at, lesson in enumerate(lessons, 1):
        cells = []
        for suits, games in DEALS.items():
            knowing, lacking = with_and_without(suits, lesson, folder)
            so_far = results(suits, lessons[:at], games, folder)[0].mean()
            cells += [f"{so_far:.1%}", estimate((knowing - lacking).tolist())]
        row(f"`{lesson}`", *cells)


if __name__ == "__main__":
    main()
