"""The puzzles' requests and answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from solitaire.core.views import Pointer, View
from solitaire.service.answers import GameEvent
from solitaire.service.requests import Bounds, Word
from solitaire.study.puzzles.rulings import Ruling

AskingId = Annotated[str, Bounds(pattern=r"^[0-9a-z-]{1,64}$")]
"""Names one occasion on which a puzzle is set, so that an answer which is sent again counts once."""


@dataclass(frozen=True, kw_only=True)
class PuzzleChoice:
    """The next puzzle for the player's rating, or a short session. Those in `skip` come last."""

    session: bool = False
    theme: Word | None = None
    skip: Annotated[Sequence[Word], Bounds(max_length=100)] = ()


@dataclass(frozen=True, kw_only=True)
class PuzzleLine:
    """A try. A stack of mixed suits may be carried as one move."""

    moves: Annotated[Sequence[Word], Bounds(max_length=200)]


@dataclass(frozen=True, kw_only=True)
class ClueWanted(PuzzleLine):
    """A hint counts against the next answer, unless this `asking` has had its answer."""

    asking: AskingId = "0"


@dataclass(frozen=True, kw_only=True)
class PuzzleAnswer:
    asking: AskingId
    outcome: Literal["solved", "nudged", "missed"]


class Posed(TypedDict):
    """A mistake has the move that was `played`, which is `own` if that is known, and no rating.

    `known` is seen, but not on the table.
    """

    id: str
    rating: int | None
    ask: str
    detail: str
    known: str
    view: View
    played: Pointer | None
    own: bool


class Tried(TypedDict):
    """The table after a try's last move. Without a `ruling`, one must be asked for."""

    view: View
    events: list[GameEvent]
    said: str
    known: str
    over: bool
    ruling: Ruling | None


class PuzzleTheme(TypedDict):
    kind: str
    name: str
    solved: int
    total: int


class Practice(TypedDict):
    """Of the own `mistakes` that are not yet put right, some are `due`. A session is on the `costliest` kind."""

    rating: int
    solved: int
    total: int
    themes: list[PuzzleTheme]
    daily: Posed | None
    dailySolved: bool
    mistakes: int
    due: int
    costliest: str | None


class Rated(TypedDict):
    """The rating after an answer. An own mistake that was not put right comes back in so many `days`.

    `hinted` says that a hint was taken since the puzzle was last answered, on this visit or an earlier one.
    """

    rating: int
    change: int
    days: int | None
    hinted: bool
