"""The one table of operations. Importing a subject adds its handlers."""

from solitaire.service.operations import coaching, play, player, positions, progress, searches
from solitaire.service.table import OPERATIONS

__all__ = ["OPERATIONS", "coaching", "play", "player", "positions", "progress", "searches"]
