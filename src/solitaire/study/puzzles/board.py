"""A puzzle laid out: its table, and the lines that can be played on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from solitaire import catalog
from solitaire.core.errors import IllegalMoveError
from solitaire.core.rules import Step, replay
from solitaire.search.kit import Kit
from solitaire.spider.naming import dealt_at_random
from solitaire.spider.rules import Spider
from solitaire.study.puzzles.poser import Poser
from solitaire.study.puzzles.puzzle import Goal, Puzzle
from solitaire.study.puzzles.slide import SlidePoser
from solitaire.study.puzzles.spider import SpiderPoser

Line = list[Step[Any]]


def poser_for(kit: Kit[Any]) -> Poser[Any]:
    rules: Any = kit.rules
    return SpiderPoser(rules) if isinstance(rules, Spider) else SlidePoser(rules)


@dataclass(frozen=True)
class Board:
    kit: Kit[Any]
    poser: Poser[Any]
    goal: Goal
    start: Any

    def meets(self, table: Any) -> bool:
        return self.poser.meets(self.goal, self.start, table)

    def stops(self, table: Any) -> bool:
        return self.meets(table) or self.poser.ends(self.goal, self.start, table)

    def play(self, gestures: Sequence[str]) -> list[Line]:
        """The single moves of each gesture. Raises IllegalMoveError or MalformedMoveError."""
        table, played = self.start, []
        for gesture in gestures:
            if self.stops(table):
                raise IllegalMoveError("this try is over")
            played.append(steps := replay(self.kit.rules, table, self.kit.presenter.unfold(table, gesture)))
            if refusal := self.poser.allows(self.goal, steps[0].move):
                raise IllegalMoveError(refusal)
            table = steps[-1].position
        return played

    def until_stop(self, table: Any, moves: Iterable[str]) -> Line:
        """As much of a line as a try can hold."""
        line: Line = []
        for move in moves:
            line.append(self.kit.rules.play(table, move))
            if self.stops(table := line[-1].position):
                break
        return line


@lru_cache(maxsize=32)
def lay_out(puzzle: Puzzle) -> Board:
    """Unknown cards get faces at random, so that one can be seen to turn. A try ends there, so they sway nothing."""
    tree = catalog.read(puzzle.record)
    if tree.unknown:
        tree, _ = tree.with_deck(dealt_at_random(tree, puzzle.id))
    kit = catalog.KITS[tree.rules.id]
    return Board(kit, poser_for(kit), puzzle.goal, tree.position)
