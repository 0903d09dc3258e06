"""Who chose a move. Only the player's own moves count for or against them."""

from typing import Literal

Author = Literal["player", "hint", "watch", "solver", "record", "unknown"]
"""`record` is a move that came with an opened record, and `unknown` one that was stored before authors were."""

ASSISTANTS: tuple[Author, ...] = ("hint", "watch", "solver")
"""The program's own ways of playing for the player."""
