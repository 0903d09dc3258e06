"""What a puzzle is made of."""

from typing import Literal, NamedTuple

Goal = Literal["turn", "empty", "run", "win", "set", "best"]


class Puzzle(NamedTuple):
    """The table at the end of `record`, and a goal that seen cards are enough to meet."""

    id: str
    record: str
    goal: Goal
    rating: int
    """Computed from the puzzle, not measured on people. A player's own mistake has 0."""
    solution: tuple[str, ...]
    """One line that meets the goal. Any other that does is as right."""
    themes: tuple[str, ...]
    """The coach's kinds of error that it trains, the main one first."""
