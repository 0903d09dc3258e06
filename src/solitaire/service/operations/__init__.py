"""The one table of operations. Importing a subject adds its handlers."""

from solitaire.service.operations import (
    challenges,
    coaching,
    endings,
    play,
    player,
    positions,
    progress,
    puzzles,
    searches,
)
from solitaire.service.table import OPERATIONS

__all__ = [
    "OPERATIONS",
    "challenges",
    "coaching",
    "endings",
    "play",
    "player",
    "positions",
    "progress",
    "puzzles",
    "searches",
]
