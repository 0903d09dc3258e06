"""What puzzles need from one game."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from solitaire.core.puzzles import Goal
from solitaire.core.rules import P, Step
from solitaire.core.tree import Tree
from solitaire.search.coaching import Moves


class Words(NamedTuple):
    text: str
    detail: str


class PuzzleRules(Protocol[P]):
    """One game's goals and their words. `start` is the puzzle's position, and a `way` is a line to the goal."""

    def record(self, tree: Tree[P]) -> str:
        """The record of the player's position, as a puzzle keeps it."""

    def meets(self, goal: Goal, start: P, position: P) -> bool:
        """Whether the position meets the goal. It never does for `best`, which only the coach can judge."""

    def ends(self, goal: Goal, start: P, position: P) -> bool:
        """Whether a line may go no further, met or not."""

    def allows(self, goal: Goal, move: str) -> str | None:
        """Why a legal move is no part of such a puzzle, if it is not."""

    def moves(self, position: P) -> Iterable[str]:
        """The moves that a search for a goal needs to try."""

    def key(self, position: P) -> Hashable:
        """A key that is equal for positions from which the same goals can be met."""

    def ask(self, goal: Goal, start: P) -> Words: ...

    def known(self, position: P) -> str:
        """A sentence on the cards that have been seen and are not on show, or an empty one."""

    def idea(self, goal: Goal, position: P, way: Sequence[Step[P]]) -> str:
        """The first hint, which names no move."""

    def place(self, move: str) -> str:
        """The second hint, which says where to play."""

    def achieved(self, goal: Goal, start: P, position: P) -> str: ...

    def shut(self, goal: Goal, before: P, steps: Sequence[Step[P]], way: Sequence[Step[P]]) -> str:
        """Why the goal is out of reach after the steps of one gesture. `way` is from before them, if known."""

    def shortfall(self, start: P, played: Moves, better: Moves, coach: Any) -> str:
        """How a plan falls short of the best."""
