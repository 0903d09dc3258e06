"""What requests may hold."""

from typing import Annotated, Literal

from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field

from solitaire.store.archive import MAX_BOOKMARK_NAME

_ID = r"^[0-9a-f]{16}$"
GameId = Annotated[str, Path(pattern=_ID)]
Count = Annotated[int, Field(ge=0, lt=2**40)]
Word = Annotated[str, Field(max_length=64)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Opening(Body):
    """A seed's deal, a new one, or with neither the game of this kind last played."""

    game: Word
    seed: str | None = Field(default=None, max_length=1_000)
    new: bool = False
    leaving: str | None = Field(default=None, pattern=_ID)
    """The game that the player gives up for this one."""


class Change(Body):
    """A change names the revision that it builds on, so a retry or a second tab cannot play twice."""

    revision: Count
    request: Word = ""
    action: Literal["play", "carry", "undo", "redo", "goto"]
    move: Word = ""
    node: Count = 0
    elapsed: Count = 0


class Clock(Body):
    elapsed: Count


class Question(Body):
    """A search of the position at this revision."""

    revision: Count
    longer: bool = False


class Bookmark(Body):
    node: Count
    name: str | None = Field(max_length=MAX_BOOKMARK_NAME)
