"""One module for each feature, with its messages, its jobs and its handlers. Importing one adds its operations."""

from solitaire.service.features import (
    challenges,
    coach,
    endings,
    hindsight,
    hints,
    play,
    player,
    positions,
    progress,
    puzzles,
)
from solitaire.service.rpc.operations import OPERATIONS

__all__ = [
    "OPERATIONS",
    "challenges",
    "coach",
    "endings",
    "hindsight",
    "hints",
    "play",
    "player",
    "positions",
    "progress",
    "puzzles",
]
