"""A player's settings: what they may be, and where they are kept."""

import json
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from solitaire.store.database import Database


class Settings(BaseModel):
    """Only the fields that were given are stored, so a default can change."""

    model_config = ConfigDict(strict=True)

    theme: Literal["classic", "dark", "contrast"] = "classic"
    felt: Literal["green", "blue", "wine", "slate"] = "green"
    back: Literal["navy", "crimson", "forest", "plum"] = "navy"
    face: Literal["auto", "full", "large"] = "auto"
    four_colour: bool = False
    hide_score: bool = False
    hide_clock: bool = False
    stock_right: bool = False
    buttons_below: bool = False
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    sound: bool = False
    one_tap: bool = False
    carry_stacks: bool = False
    arrow_marks: bool = False
    winnable_only: bool = False
    letter_keys: bool = True
    watch_speed: int = Field(default=3, ge=1, le=6)
    taught_spider: bool = False
    taught_slide: bool = False


def read_settings(database: Database, owner: str) -> Settings:
    with database.transaction(write=False) as db:
        rows = db.execute("SELECT name, value FROM settings WHERE owner = ?", (owner,))
        stored: dict[str, Any] = {name: json.loads(value) for name, value in rows}
    return Settings(**stored)


def write_settings(database: Database, owner: str, settings: Settings) -> None:
    rows = [(owner, name, json.dumps(value)) for name, value in settings.model_dump(exclude_unset=True).items()]
    with database.transaction() as db:
        db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)
