"""What requests may hold."""

from dataclasses import fields
from typing import Annotated, Any, Literal

from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field, create_model

from solitaire.store.saved import MAX_BOOKMARK_NAME
from solitaire.store.settings import Settings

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
    action: Literal["play", "carry", "undo", "redo", "goto", "restart"]
    move: Word = ""
    node: Count = 0
    elapsed: Count = 0


class Clock(Body):
    elapsed: Count
    attempt: Count | None = None
    """The attempt that was timed, so that a late request cannot set the next one's clock."""


class Question(Body):
    """A search of the position at this revision."""

    revision: Count
    longer: bool = False


class Bookmark(Body):
    node: Count
    name: str | None = Field(max_length=MAX_BOOKMARK_NAME)


_SETTINGS: dict[str, Any] = {setting.name: (setting.type, setting.default) for setting in fields(Settings)}
SettingChanges: Any = create_model("SettingChanges", __config__=ConfigDict(strict=True), **_SETTINGS)
