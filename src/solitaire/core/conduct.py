"""How a game was played. Its moves do not show that, so for a friend's game it is their word."""

from typing import TypedDict


class Conduct(TypedDict):
    seconds: int
    attempt: int
    undo: bool
    help: bool
