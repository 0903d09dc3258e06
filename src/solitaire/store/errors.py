"""What can go wrong with stored games."""

from solitaire.core.errors import SolitaireError


class StorageError(Exception):
    """The database could not be read or written. The change in hand was not saved."""


class DamagedGameError(StorageError):
    """One game's rows make no sense. The rest of the database may be sound."""


class NoSuchGameError(SolitaireError):
    """The game does not exist, or belongs to someone else."""


class QuotaError(SolitaireError):
    """A player has stored as much as this site allows."""


class ArchiveError(SolitaireError):
    """An export file that cannot be imported."""
