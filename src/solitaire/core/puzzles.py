"""What a puzzle is made of, and what is kept of a player's practice."""

from typing import Literal, NamedTuple

Goal = Literal["turn", "empty", "run", "win", "set", "best"]
KindTotals = dict[str, tuple[int, float, str]]
"""For each kind of mistake in a game: how many were made, their cost in all, and the anchor of its tip."""


class Puzzle(NamedTuple):
    """The position at the end of `record`, and a goal that seen cards are enough to meet."""

    id: str
    record: str
    goal: Goal
    rating: int
    """Its difficulty, computed from the puzzle, not measured on people. A player's own mistake has 0."""
    solution: tuple[str, ...]
    """One line that meets the goal. Any other that does is as right."""
    themes: tuple[str, ...]
    """The coach's kinds of mistake that it trains, the main one first."""


OWN = "own-"
"""The prefix of the id of a puzzle that is made from the player's own mistake."""
HINTED_SCORE = 0.5
"""The score of a puzzle that was solved with its first hint alone."""
LONGEST_TEXT = 4_000
"""The most characters in a mistake's record, and in its better plan."""


class OwnMistake(NamedTuple):
    """A move that was `played` at the end of `record`, where the moves of `better` were worth `cost` more."""

    game: str
    id: str
    moment: float
    record: str
    played: str
    better: str
    kind: str
    cost: float
    source: str | None = None
    """The id of the game that it was made in. Without one, it is not known whose move it was."""


class Answer(NamedTuple):
    """How a puzzle went, each time that it was set: 1 if solved unaided, 0.5 with the first hint alone, or else 0."""

    game: str
    id: str
    moment: float
    puzzle: str
    rating: int
    """The puzzle's rating at that time."""
    score: float
