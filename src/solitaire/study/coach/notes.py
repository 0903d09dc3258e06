"""What a review found, as facts. This is what is kept, and `words.py` tells it in the reader's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from solitaire.core.authors import ASSISTANTS, Author
from solitaire.search.coaching import Credit, Moves
from solitaire.study.coach.misses import DeepMiss, Miss


@dataclass(frozen=True, kw_only=True)
class CoachNotes:
    """The figures of a `Coaching`, and what was found at each move, by its number from 1."""

    values: tuple[float, ...]
    costs: tuple[float, ...]
    luck: tuple[float, ...]
    accuracy: float
    phases: tuple[float | None, ...]
    misses: tuple[tuple[int, Miss], ...] = ()
    deep_misses: tuple[tuple[int, DeepMiss], ...] = ()
    credits: tuple[tuple[int, Moves, Credit], ...] = ()
    """Each good find's first move, its line and its credit."""
    progress: float

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "CoachNotes":
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        parts = {name: _frozen(field) for name, field in fields.items()}
        parts["misses"] = tuple((move, Miss(*miss)) for move, miss in parts["misses"])
        parts["deep_misses"] = tuple((move, DeepMiss(*miss)) for move, miss in parts["deep_misses"])
        parts["credits"] = tuple((move, line, Credit(*credit)) for move, line, credit in parts["credits"])
        return cls(**parts)


def every_author(authors: Sequence[Author], moves: int) -> Sequence[Author]:
    """The author of each move. If none is given, all are the player's."""
    return authors or ["player" for _ in range(moves)]


def counted_moves(authors: Sequence[Author]) -> list[bool]:
    """Which moves a review is about: the player's own, or if there are none, those that a person may have made."""
    own = "player" in authors
    return [author == "player" if own else author not in ASSISTANTS for author in authors]


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
