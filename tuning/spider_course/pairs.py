"""Gathering each case's pairs from the student's games, with the coach's chance after both lines."""

import json
import random
from collections.abc import Callable, Collection, Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.spider_student.judgement import LESSON_OF
from benchmarks.spider_students import GAMES, moves_of, student
from solitaire.core.rules import replay
from solitaire.spider.advisor.analysis import chance, chance_after
from solitaire.spider.course.lines import Line
from solitaire.spider.formats.positions import read_setup
from solitaire.spider.rules import Position
from solitaire.spider.seen import see
from solitaire.spider.setups import Setup
from tuning.spider_course.cases import CASES
from tuning.spider_course.tables import Table

_MOST_IN_A_GAME = 2
_STUDENTS = ({*LESSON_OF.values()} - {"undo"}, {"turn", "empty", "suit", "deal", "fill"})
"""The lessons that the players of the games have taken, by turns. The second is a beginner."""


class Pair(NamedTuple):
    """Two lines from a table, and the chance after each."""

    suits: int
    seed: int
    table: str
    """The position with every card named."""
    right: list[str]
    wrong: list[str]
    chances: tuple[float, float]

    @property
    def position(self) -> Position:
        return GAMES[self.suits].start(read_setup(GAMES[self.suits], self.table))


class Harvest(NamedTuple):
    """How pairs are gathered. Those of a case that is already in the folder are not gathered again."""

    folder: Path
    first_seed: int
    games: int
    pairs: int
    """The most for a case."""
    width: int
    """That of the coach's look."""
    takes: Callable[[Table], bool] = lambda _: True

    def gather(self, suits: int, cases: Collection[str]) -> dict[str, list[Pair]]:
        paths = {case: self.folder / f"{case}-{suits}.json" for case in cases}
        self.folder.mkdir(parents=True, exist_ok=True)
        for case, pairs in self._find(suits, [case for case in cases if not paths[case].exists()]).items():
            paths[case].write_text(json.dumps(pairs), encoding="utf-8")
        return {case: [Pair(*pair) for pair in json.loads(path.read_bytes())] for case, path in paths.items()}

    def _find(self, suits: int, cases: list[str]) -> dict[str, list[Pair]]:
        found: dict[str, list[Pair]] = {case: [] for case in cases}
        for seed in islice(count(self.first_seed), self.games):
            if not (wanted := [case for case in cases if len(found[case]) < self.pairs]):
                break
            tables = [table for table in _tables(suits, seed) if table.empty <= 1 and self.takes(table)]
            for case in wanted:
                for table, lines in islice(_pairs(case, tables, random.Random(seed)), _MOST_IN_A_GAME):
                    right, wrong = (_judged(case, table, line, self.width) for line in lines)
                    texts = [[*line.texts] for line in lines]
                    found[case].append(Pair(suits, seed, _written(table), texts[0], texts[1], (right, wrong)))
        return found


def _tables(suits: int, seed: int) -> list[Table]:
    rules = GAMES[suits]
    deck = rules.shuffle(str(seed))
    steps = replay(rules, rules.start(deck), moves_of(rules, deck, student(_STUDENTS[seed % len(_STUDENTS)])))
    return [Table(rules, position) for position in (rules.start(deck), *(step.position for step in steps[:-1]))]


def _pairs(case: str, tables: list[Table], dice: random.Random) -> Iterator[tuple[Table, tuple[Line, Line]]]:
    """Pairs drawn at random, and at most one between two deals, since tables that are close are much alike."""
    deals: set[int] = set()
    for table in dice.sample(tables, len(tables)):
        if table.deals not in deals and (pairs := [*CASES[case](table)]):
            deals.add(table.deals)
            yield table, dice.choice(pairs)


def _judged(case: str, table: Table, line: Line, width: int) -> float:
    """The chance after a line. With Undo, the card that it turns is known."""
    if case == "undo":
        return chance(table.rules, see(table.rules.play(table.real, line.texts[0]).position))
    return chance_after(table.rules, see(table.real), line.texts, width)


def _written(table: Table) -> str:
    real = table.real
    columns = [[real.deck[card] for card in cards] for cards in real.columns]
    return str(Setup.lay(table.rules.cards, columns, real.down, see(real).finished, real.deck[real.dealt :]))
