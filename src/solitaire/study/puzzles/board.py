"""A puzzle laid out: its table, and the lines that can be played on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from solitaire import catalog
from solitaire.core.errors import IllegalMoveError
from solitaire.core.rules import Step, replay
from solitaire.search.definition import GameDefinition
from solitaire.spider.naming import dealt_at_random
from solitaire.spider.rules import Spider
from solitaire.study.puzzles.puzzle import Goal, Puzzle
from solitaire.study.puzzles.puzzle_rules import PuzzleRules
from solitaire.study.puzzles.slide import SlidePuzzleRules
from solitaire.study.puzzles.spider import SpiderPuzzleRules

Line = list[Step[Any]]


def puzzle_rules_of(definition: GameDefinition[Any]) -> PuzzleRules[Any]:
    rules: Any = definition.rules
    return SpiderPuzzleRules(rules) if isinstance(rules, Spider) else SlidePuzzleRules(rules)


@dataclass(frozen=True)
class PuzzleStart:
    definition: GameDefinition[Any]
    puzzle_rules: PuzzleRules[Any]
    goal: Goal
    start: Any

    def meets(self, table: Any) -> bool:
        return self.puzzle_rules.meets(self.goal, self.start, table)

    def stops(self, table: Any) -> bool:
        return self.meets(table) or self.puzzle_rules.ends(self.goal, self.start, table)

    def play(self, gestures: Sequence[str]) -> list[Line]:
        """The single moves of each gesture. Raises IllegalMoveError or MalformedMoveError."""
        table, played = self.start, []
        for gesture in gestures:
            if self.stops(table):
                raise IllegalMoveError("this try is over")
            played.append(
                steps := replay(self.definition.rules, table, self.definition.presenter.unfold(table, gesture))
            )
            if refusal := self.puzzle_rules.allows(self.goal, steps[0].move):
                raise IllegalMoveError(refusal)
            table = steps[-1].position
        return played

    def until_stop(self, table: Any, moves: Iterable[str]) -> Line:
        """As much of a line as a try can hold."""
        line: Line = []
        for move in moves:
            line.append(self.definition.rules.play(table, move))
            if self.stops(table := line[-1].position):
                break
        return line


@lru_cache(maxsize=32)
def lay_out(puzzle: Puzzle) -> PuzzleStart:
    """Unknown cards get faces at random, so that one can be seen to turn. A try ends there, so they sway nothing."""
    tree = catalog.read(puzzle.record)
    if tree.unknown:
        tree, _ = tree.with_deck(dealt_at_random(tree, puzzle.id))
    definition = catalog.DEFINITIONS[tree.rules.id]
    return PuzzleStart(definition, puzzle_rules_of(definition), puzzle.goal, tree.position)
