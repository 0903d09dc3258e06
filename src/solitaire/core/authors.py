"""Who chose a move, and how a game was played. Only the player's own moves count for or against them."""

from typing import Literal, TypedDict

Author = Literal["player", "hint", "watch", "solver", "record", "unknown"]
"""Who chose a move. A `record` move came with an opened record; an `unknown` one is older than authors."""

ASSISTANTS: tuple[Author, ...] = ("hint", "watch", "solver")
"""The authors that are the program playing for the player."""


class Conduct(TypedDict):
    """How a game was played. Its moves do not show that, so for a friend's game it is their word."""

    seconds: int
    attempt: int
    undo: bool
    help: bool
