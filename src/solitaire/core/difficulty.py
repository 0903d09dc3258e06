"""How hard a deal is."""

from typing import Literal, NamedTuple

Difficulty = Literal["easy", "medium", "hard"]


class DealRating(NamedTuple):
    difficulty: Difficulty
    wins: float
    """The share of quick, fair plays of the deal that won."""
