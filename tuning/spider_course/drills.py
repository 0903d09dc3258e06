"""Mine the drills and examples of Spider's course from the student's games.

    uv run python -m tuning.spider_course.drills FOLDER

FOLDER keeps the pairs that were gathered, so a second run only chooses among them.
"""

import argparse
import json
import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from benchmarks.spider_drills import look
from benchmarks.spider_students import GAMES
from solitaire.core.cards import UNKNOWN, Card
from solitaire.core.rules import replay
from solitaire.spider.advisor.analysis import chance
from solitaire.spider.course.lines import Line, make_line, make_move
from solitaire.spider.course.stored import StoredDrill, write_rows
from solitaire.spider.course.topics import topics
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import Position, Spider, shifts
from solitaire.spider.seen import see
from solitaire.spider.setups import Setup
from tuning.spider_course.pairs import Harvest, Pair
from tuning.spider_course.tables import FIRST_SEED, Table

_LATE_CASES = {"finish", "finish-deal", "longer-run", "run-waits", "last-clean", "last-empty"}
_SMALL, _LATE = (50, 15), (72, 18)
"""The most face-up cards, and the most cards in a column. Late cases do not come up on small tables."""
_GAMES, _LATE_GAMES, _PAIRS = {1: 150, 2: 400, 4: 900}, 800, 50
_MARGIN, _DEAL_MARGIN = 0.012, 0.015
"""How far the right line must lead. A deal is judged on samples, and so less surely."""
_CLOSE_CASES = {"short": 0.008, "low-in-suit": 0.008, "junk-turn": 0.008, "tidy": 0.009, "undo": 0.04}
_MOST_BEHIND_THE_BEST = 0.45
"""In log-odds. A choice teaches little if some third line is far better than both."""


class Wanted(NamedTuple):
    """So many choices of a case, from the first of these games that has them."""

    case: str
    choices: int
    suits: tuple[int, ...]
    finds: int = 0
    """How many more ask the player to find the move."""


_ONE, _TWO, _FOUR = (1, 2, 4), (2, 4), (4, 2)
PLAN = {
    "turn": (Wanted("dig", 3, _ONE, 2), Wanted("turn-not-join", 2, _ONE), Wanted("empty-not-turn", 1, _ONE)),
    "empty": (
        Wanted("empty-not-turn", 3, _TWO),
        Wanted("empty-not-deal", 2, _ONE, 1),
        Wanted("turn-not-join", 2, _ONE),
    ),
    "spend": (Wanted("spend-to-turn", 3, _ONE), Wanted("spend-last", 3, _ONE), Wanted("spend-not-join", 2, _ONE)),
    "suit": (Wanted("suit", 5, _TWO), Wanted("turn-not-join", 2, _TWO), Wanted("suit-deal", 1, _TWO)),
    "short": (Wanted("short", 5, _TWO), Wanted("suit-not-short", 3, _TWO)),
    "first": (Wanted("high-first", 5, _TWO), Wanted("low-in-suit", 3, _TWO)),
    "offsuit": (Wanted("off-suit-turn", 3, _TWO), Wanted("keep-clean", 3, _TWO), Wanted("turn-not-join", 2, _TWO)),
    "deal": (Wanted("join-deal", 3, _TWO), Wanted("suit-deal", 3, _TWO), Wanted("keep-clean", 2, _TWO)),
    "swap": (Wanted("swap-deal", 2, _TWO, 1), Wanted("swap-one", 3, _TWO), Wanted("keep-clean", 2, _TWO)),
    "park": (Wanted("park", 3, _TWO, 3), Wanted("spend-not-join", 2, _TWO)),
    "tidy": (Wanted("tidy", 5, _TWO), Wanted("spend-not-join", 3, _TWO)),
    "count": (Wanted("spare-rank", 6, _FOUR), Wanted("high-first", 2, _FOUR)),
    "kings": (Wanted("king-waits", 3, _FOUR), Wanted("king-turn", 3, _FOUR), Wanted("king-fill", 2, _FOUR)),
    "fill": (Wanted("king-fill", 4, (4,)), Wanted("spend-to-turn", 3, _FOUR), Wanted("king-turn", 1, _FOUR)),
    "junk": (
        Wanted("junk", 2, _FOUR),
        Wanted("junk-turn", 3, _FOUR),
        Wanted("junk-shift", 2, _FOUR),
        Wanted("keep-clean", 1, _FOUR),
    ),
    "run": (Wanted("finish-deal", 2, (2,), 2), Wanted("finish", 2, (2,)), Wanted("longer-run", 2, (2,))),
    "last": (Wanted("last-empty", 5, (2,)), Wanted("last-clean", 3, (2,))),
    "undo": (Wanted("undo", 8, (4,)),),
}
"""Each lesson's drills. Its example is of the first case."""

_GOALS: dict[str, Callable[[Line], bool]] = {
    "dig": lambda line: line.turns,
    "empty-not-deal": lambda line: line.empties > 0,
    "swap-deal": lambda line: line.joins > 0,
    "park": lambda line: line.joins > 0 and line.empties >= 0,
    "finish-deal": lambda line: line.finishes,
}
"""What the player is asked to find, in each case that can be set so."""


def harvest(folder: Path, suits: int, late: bool) -> Harvest:
    face_up, tallest = _LATE if late else _SMALL

    def takes(table: Table) -> bool:
        fits = table.face_up <= face_up and max(map(len, table.real.columns)) <= tallest
        return fits and not (late and len(table.real.runs) > 4)

    return Harvest(folder, FIRST_SEED, _LATE_GAMES if late else _GAMES[suits], _PAIRS, 2, takes)


class Miner:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._used: set[tuple[int, int, int]] = set()

    def pairs(self, case: str, suits: int) -> list[Pair]:
        return harvest(self._folder, suits, case in _LATE_CASES).gather(suits, [case])[case]

    def lesson(self, lesson: str) -> tuple[StoredDrill, list[StoredDrill]]:
        """A lesson's example, and its drills: the cases by turns, the rule's own first, and then those to find."""
        example = _stored(lesson, PLAN[lesson][0].case, self._take(PLAN[lesson][0], 1)[0], "example")
        choices, finds = [], []
        for wanted in PLAN[lesson]:
            pairs = self._take(wanted, wanted.choices + wanted.finds)
            if wanted.finds:
                pairs.sort(key=lambda pair: -len(pair.right))
            choices.append([_stored(lesson, wanted.case, pair, "choose") for pair in pairs[wanted.finds :]])
            finds += [_stored(lesson, wanted.case, pair, "find") for pair in pairs[: wanted.finds]]
        return example, [drill for drills in zip_longest(*choices) for drill in drills if drill] + finds

    def _take(self, wanted: Wanted, count: int) -> list[Pair]:
        taken = [*islice(self._clear_pairs(wanted), count)]
        if len(taken) < count:
            print(f"{wanted.case}: only {len(taken)} of {count} clear pairs")
        return taken

    def _clear_pairs(self, wanted: Wanted) -> Iterator[Pair]:
        """The pairs whose right line clearly leads, the smallest tables first. No part of a game is used twice."""
        for suits in wanted.suits:
            pairs = [pair for pair in self.pairs(wanted.case, suits) if _leads(wanted.case, pair, pair.chances)]
            for pair in sorted(pairs, key=_size):
                part = (suits, pair.seed, len(pair.position.stock))
                if part not in self._used and _is_plain(pair) and self._holds(wanted.case, pair):
                    self._used.add(part)
                    yield pair

    def _holds(self, case: str, pair: Pair) -> bool:
        right, wrong, best = _second_look(self._folder, pair)
        if case == "undo":
            return right > wrong  # Its cards decide it, but it must not go against what can be seen.
        return _leads(case, pair, (right, wrong)) and _logit(best) - _logit(right) < _MOST_BEHIND_THE_BEST


def _leads(case: str, pair: Pair, chances: tuple[float, float]) -> bool:
    margin = _CLOSE_CASES.get(case, _DEAL_MARGIN if DEAL in pair.right + pair.wrong else _MARGIN)
    return chances[0] - chances[1] >= margin and chances[0] > 0.1


def _logit(chance: float) -> float:
    return math.log((chance + 0.005) / (1.005 - chance))


def _is_plain(pair: Pair) -> bool:
    """Whether the lines can be told apart by their cards' names, and no third move empties a column or ends a run."""
    table = Table(GAMES[pair.suits], pair.position)
    firsts = [line.moves[0] for texts in pair[3:5] if (line := make_line(table.rules, table.position, texts)).moves]
    sources = {move.shift.source for move in firsts}
    others = [line for line in table.singles if line.last.shift.source not in sources]
    named_apart = len({move.cards for move in firsts}) >= len(sources)
    return named_apart and not any(line.empties > 0 or line.finishes for line in others)


@cache
def _looks(folder: Path) -> dict[str, list[float]]:
    path = folder / "looks.jsonl"
    return dict(map(json.loads, path.read_text().splitlines())) if path.exists() else {}


def _second_look(folder: Path, pair: Pair) -> list[float]:
    """The chance after each line by a deeper look, and that of the table. They are kept in the folder."""
    key, rules, seen = json.dumps(pair[:5]), GAMES[pair.suits], see(pair.position)
    if key not in _looks(folder):
        width = 4 if DEAL in pair.right + pair.wrong else 14
        found = [*(look(rules, seen, line, width, 192, FIRST_SEED) for line in pair[3:5]), chance(rules, seen)]
        _looks(folder)[key] = found
        with (folder / "looks.jsonl").open("a") as file:
            print(json.dumps([key, found]), file=file)
    return _looks(folder)[key]


def _size(pair: Pair) -> float:
    """How much a drill asks of the eye, less a little for a wide margin."""
    margin = min(pair.chances[0] - pair.chances[1], 0.05)
    return Table(GAMES[pair.suits], pair.position).face_up + 2 * len(pair.right + pair.wrong) - 150 * margin


def _stored(lesson: str, case: str, pair: Pair, form: str) -> StoredDrill:
    rules, position = GAMES[pair.suits], pair.position
    right, wrong = (make_line(rules, position, line) for line in (pair.right, pair.wrong))
    shown = [str(line.last.after.last(line.last.shift.source)) for line in (right, wrong)] if case == "undo" else []
    # A first move that the wrong line shares would show nothing.
    findable = form == "find" and pair.right[0] != pair.wrong[0]
    openings = _openings(rules, position, len(right.moves), _GOALS[case]) if findable else []
    end = replay(rules, position, Line(right.moves).texts)[-1].position if form == "example" else position
    return StoredDrill(lesson, case, pair.suits, _table(rules, position, end), pair.right, pair.wrong, openings, shown)


def _table(rules: Spider, position: Position, end: Position) -> str:
    """The position, with no hidden card named but those that are face up by `end`."""
    columns: list[list[Card]] = [
        [UNKNOWN] * down + [position.deck[card] for card in cards[down:]]
        for cards, down in zip(position.columns, end.down, strict=True)
    ]
    return str(Setup.lay(rules.cards, columns, position.down, see(position).finished, (UNKNOWN,) * len(position.stock)))


def _openings(rules: Spider, position: Position, most: int, goal: Callable[[Line], bool]) -> list[str]:
    """The first move of every line of at most so many moves that reaches the goal."""

    def reaches(line: Line) -> bool:
        if goal(line) or line.turns or len(line.moves) == most:
            return goal(line)
        after = line.last.after
        return any(reaches(Line((*line.moves, make_move(rules, after, shift)))) for shift in shifts(after))

    return [str(shift) for shift in shifts(position) if reaches(Line((make_move(rules, position, shift),)))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    miner = Miner(parser.parse_args().folder)
    lessons = [miner.lesson(topic.id) for topic in topics()]
    write_rows("examples", [example for example, _ in lessons])
    write_rows("drills", [drill for _, drills in lessons for drill in drills])


if __name__ == "__main__":
    main()
