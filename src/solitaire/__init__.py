"""Spider and Super Slide, with fair hints, a solver and a game review. See docs/reference/python.md."""

from solitaire.api import GAMES, Game
from solitaire.core.difficulty import DealRating
from solitaire.core.errors import (
    IllegalMoveError,
    MalformedMoveError,
    RecordError,
    SeedError,
    SolitaireError,
    UnknownCardsError,
    UnknownGameError,
)
from solitaire.core.puzzles import Puzzle
from solitaire.search.course import Drill, Lesson
from solitaire.search.results import Hint, Limit, Solution
from solitaire.study.coach.analysis import Analysis
from solitaire.study.coach.results import Coaching

__all__ = [
    "GAMES",
    "Analysis",
    "Coaching",
    "DealRating",
    "Drill",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Lesson",
    "Limit",
    "MalformedMoveError",
    "Puzzle",
    "RecordError",
    "SeedError",
    "SolitaireError",
    "Solution",
    "UnknownCardsError",
    "UnknownGameError",
]
