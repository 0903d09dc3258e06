"""What requests may hold. A host that strangers can reach must check them against these types."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from solitaire.core.difficulty import Difficulty
from solitaire.store.saved import MAX_BOOKMARK_NAME
from solitaire.store.settings import Settings


@dataclass(frozen=True)
class Bounds:
    """What a value must keep to, under pydantic's names."""

    ge: int | None = None
    le: int | None = None
    lt: int | None = None
    max_length: int | None = None
    pattern: str | None = None


@dataclass(frozen=True)
class PartOf:
    """Marks a mapping that holds some of this dataclass's fields."""

    whole: type
    name: str


GameId = Annotated[str, Bounds(pattern=r"^[0-9a-f]{16}$")]
Count = Annotated[int, Bounds(ge=0, lt=2**40)]
Word = Annotated[str, Bounds(max_length=64)]
Index = Annotated[int, Bounds(ge=0, le=10**6)]
Chosen = Difficulty | None
"""The deals that were chosen for a difficulty, or with None the random ones."""
SettingChanges = Annotated[Mapping[str, object], PartOf(Settings, "SettingChanges")]


@dataclass(frozen=True, kw_only=True)
class Opening:
    """A seed's deal, a new one, or with neither the game of this kind last played."""

    game: Word
    seed: Annotated[str, Bounds(max_length=1_000)] | None = None
    kpat: Word | None = None
    """The number of a deal of KPat's, in place of a seed."""
    new: bool = False
    leaving: GameId | None = None
    """The game that the player gives up for this one."""


@dataclass(frozen=True, kw_only=True)
class Change:
    """A change names the revision that it builds on, so a retry or a second tab cannot play twice."""

    revision: Count
    request: Word = ""
    action: Literal["play", "carry", "undo", "redo", "goto", "restart", "name", "correct"]
    move: Annotated[str, Bounds(max_length=200)] = ""
    """A move, the cards to `name`, or those to `correct` as in `17=9H 40=9D`, where 17 is a card's id."""
    author: Literal["player", "hint", "watch", "solver"] = "player"
    """Who chose the move."""
    node: Count = 0
    elapsed: Count = 0


@dataclass(frozen=True, kw_only=True)
class ClockReading:
    elapsed: Count
    attempt: Count | None = None
    """The attempt that was timed, so that a late request cannot set the next one's clock."""


@dataclass(frozen=True, kw_only=True)
class SearchRequest:
    """A search of the position at this revision."""

    revision: Count
    longer: bool = False


@dataclass(frozen=True, kw_only=True)
class BookmarkChange:
    node: Count
    name: Annotated[str, Bounds(max_length=MAX_BOOKMARK_NAME)] | None
