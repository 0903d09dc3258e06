"""A puzzle laid out: its position, and the lines that can be played on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from solitaire import catalog
from solitaire.core.errors import IllegalMoveError
from solitaire.core.puzzles import Goal, Puzzle
from solitaire.core.rules import Step, replay
from solitaire.search.definition import GameDefinition
from solitaire.search.puzzle_rules import PuzzleRules

Steps = list[Step[Any]]


@dataclass(frozen=True)
class PuzzleStart:
    definition: GameDefinition[Any]
    puzzle_rules: PuzzleRules[Any]
    goal: Goal
    start: Any

    def meets(self, position: Any) -> bool:
        return self.puzzle_rules.meets(self.goal, self.start, position)

    def stops(self, position: Any) -> bool:
        return self.meets(position) or self.puzzle_rules.ends(self.goal, self.start, position)

    def play(self, gestures: Sequence[str]) -> list[Steps]:
        """The single moves of each gesture. Raises IllegalMoveError or MalformedMoveError."""
        position, played = self.start, []
        for gesture in gestures:
            if self.stops(position):
                raise IllegalMoveError("this try is over")
            played.append(
                steps := replay(self.definition.rules, position, self.definition.presenter.unfold(position, gesture))
            )
            if refusal := self.puzzle_rules.allows(self.goal, steps[0].move):
                raise IllegalMoveError(refusal)
            position = steps[-1].position
        return played

    def until_stop(self, position: Any, moves: Iterable[str]) -> Steps:
        """As much of a line as a try can hold."""
        line: Steps = []
        for move in moves:
            line.append(self.definition.rules.play(position, move))
            if self.stops(position := line[-1].position):
                break
        return line


@lru_cache(maxsize=32)
def lay_out(puzzle: Puzzle) -> PuzzleStart:
    """A puzzle's start. Unknown cards get random faces so that one can turn; a try ends there, so they sway nothing."""
    tree = catalog.read(puzzle.record)
    if tree.unknown:
        tree, _ = tree.with_deck(catalog.positions_of(tree).dealt_at_random(tree, puzzle.id))
    definition = catalog.DEFINITIONS[tree.rules.id]
    return PuzzleStart(definition, catalog.puzzle_rules_of(tree.rules.id), puzzle.goal, tree.position)
