"""A player's settings: what they may be, and where they are kept."""

import json
import re
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

from solitaire.core.errors import SolitaireError, quoted
from solitaire.store.database import Database


@dataclass(frozen=True)
class Settings:
    """Only those that the player chose are stored, so a default can change."""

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
    difficulty: Literal["any", "easy", "medium", "hard"] = "any"
    """Of the Spider deals that New gives."""
    gauge: bool = False
    tutor: bool = False
    aim: Literal[300, 500, 819] = 500
    """The score that Super Slide's hints and coach play for."""
    letter_keys: bool = True
    watch_speed: Literal[1, 2, 3, 4, 5, 6] = 3
    taught_spider: bool = False
    taught_slide: bool = False
    public_site: str = ""
    """A copy of the site that friends can reach, for links to point at."""


_CHOICES = {setting.name: get_args(setting.type) or (False, True) for setting in fields(Settings)}
_LONGEST_SITE = 300
# Links are made by adding to it, so it has no query or fragment. Nor has it a password, which they would give away.
_SITE = re.compile(r"https?://([\w-]+(\.[\w-]+)*|\[[0-9a-f:.]+\])(:(?P<port>[0-9]{1,5}))?(/[^\s?#\\]*)?", re.IGNORECASE)


def checked(given: Mapping[str, object]) -> dict[str, object]:
    """The settings among these, or SolitaireError for a value that one cannot have."""
    chosen = {name: given[name] for name in _CHOICES if name in given}
    for name, value in chosen.items():
        if name == "public_site":
            chosen[name] = _site(value)
        elif value not in (choices := _CHOICES[name]) or type(value) is not type(choices[0]):
            allowed = ", ".join(map(json.dumps, choices))
            raise SolitaireError(f"the setting {name} is {quoted(str(value))}, and must be one of {allowed}")
    return chosen


def _site(value: object) -> str:
    address = value.strip() if isinstance(value, str) else None
    if address == "":
        return ""
    found = address and len(address) <= _LONGEST_SITE and address.isprintable() and _SITE.fullmatch(address)
    if not found or int(found["port"] or 0) >= 2**16:
        raise SolitaireError(
            f"the public site is {quoted(str(value))}, and must be an address like https://example.org/solitaire/,"
            f" with no ? or # and at most {_LONGEST_SITE} characters"
        )
    return found[0]


def stored_settings(db: sqlite3.Connection, owner: str) -> tuple[dict[str, object], list[str]]:
    """The player's choices, and the names of those that are damaged."""
    chosen: dict[str, object] = {}
    rows = db.execute("SELECT CAST(name AS BLOB), CAST(value AS BLOB) FROM settings WHERE owner = ?", (owner,))
    stored = {name.decode(errors="replace"): value for name, value in rows}
    for name, value in stored.items():
        with suppress(ValueError):
            chosen |= checked({name: json.loads(value)})
    return checked(chosen), [name for name in stored if name not in chosen]


def read_settings(database: Database, owner: str) -> Settings:
    """A damaged setting has its default."""
    with database.transaction(write=False) as db:
        chosen: dict[str, Any] = stored_settings(db, owner)[0]
    return Settings(**chosen)


def write_settings(database: Database, owner: str, given: Mapping[str, object], *, replace: bool = False) -> None:
    """Store these choices. With `replace`, every other setting goes back to its default."""
    rows = [(owner, name, json.dumps(value)) for name, value in checked(given).items()]
    with database.transaction() as db:
        if replace:
            db.execute("DELETE FROM settings WHERE owner = ?", (owner,))
        db.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)
