"""What the application answers. The keys are released, and the page's types are generated from these."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from solitaire.core.authors import Author
from solitaire.core.difficulty import Difficulty
from solitaire.core.rules import EventKind, Status
from solitaire.core.views import Pointer, View
from solitaire.search.results import Hint
from solitaire.store.attempts import Outcome, WinKind
from solitaire.store.saved import Arrival, Origin
from solitaire.store.settings import Settings
from solitaire.study.review import Hindsight
from solitaire.study.statistics import DealOutcome
from solitaire.study.verdict import Verdict

Hosting = Literal["local", "share", "public", "static"]


class ListedGame(TypedDict):
    id: str
    title: str
    family: str


class Boot(TypedDict):
    """What a page knows before it has asked anything."""

    game: str
    games: list[ListedGame]
    mode: Hosting
    settings: Settings
    notice: str | None


class Invitation(TypedDict):
    """The address that lets another device into a shared server, and its QR code as a data address."""

    link: str
    code: str


class GameEvent(TypedDict):
    kind: EventKind
    cards: tuple[int, ...]
    value: int


class AttemptFigures(TypedDict):
    """An attempt's figures, and the node where their line ends. A loss from version 1 may have only its date."""

    outcome: Outcome | None
    score: int | None
    moves: int | None
    elapsed: int | None
    date: float | None
    winKind: WinKind | None
    takenBack: bool
    end: int


class State(TypedDict):
    """A game where the player stands. The attempt's line ends at the node `end`, and the one on the table at `line`.

    `author` chose the last move. `challengers` names the friends who have sent a game on this deal. Only an answer
    that opens a game has `opened`.
    """

    id: str
    game: str
    seed: str | None
    kpat: int | None
    difficulty: Difficulty | None
    origin: Origin
    revision: int
    node: int
    moves: int
    score: int
    status: Status
    canRedo: bool
    started: bool
    elapsed: int
    ticking: bool
    attempt: int
    end: int
    line: int
    author: Author | None
    result: AttemptFigures | None
    note: str | None
    view: View
    events: list[GameEvent]
    said: str
    challengers: list[str]
    opened: NotRequired[Arrival]


class ErrorResponse(TypedDict):
    """A change that came too late is told the state that it missed."""

    error: str
    state: NotRequired[State]


class Poll(TypedDict):
    """What a page polls, to learn of changes made elsewhere."""

    revision: int
    bookmarks: dict[int, str]
    settings: Settings


class Milestone(TypedDict):
    at: int
    kind: EventKind


class Branch(TypedDict):
    node: int
    fork: int
    moves: int
    score: int


class NamedNode(TypedDict):
    node: int
    name: str
    moves: int


class GameTree(TypedDict):
    """The current line with its milestones, and the end of every other line."""

    line: list[int]
    marks: list[Milestone]
    branches: list[Branch]
    bookmarks: list[NamedNode]


class HistoryRow(TypedDict):
    """A deal with the figures of the attempt that it is counted by, and those of all its attempts."""

    id: str
    seed: str | None
    kpat: int | None
    difficulty: Difficulty | None
    origin: Origin
    changed: float
    score: int | None
    move_count: int | None
    elapsed: int | None
    win_kind: WinKind | None
    end: int
    outcome: DealOutcome | Literal["imported"]
    attempts: list[AttemptFigures]


class HistoryPage(TypedDict):
    games: list[HistoryRow]
    total: int
    difficulties: list[Difficulty]
    """Those that have statistics of their own."""


class LessonStep(TypedDict):
    ask: str
    view: View
    pointer: Pointer
    tell: str
    after: View
    events: list[GameEvent]


class Imported(TypedDict):
    """How many of a file's games met each fate."""

    added: int
    merged: int
    unchanged: int


class Preparing(TypedDict):
    """A search waits for its kernels. Any stream may hold these lines."""

    preparing: Literal[True]
    progress: float


class Prefetched(TypedDict):
    """The hint is worked out, and will come at once."""

    ready: Literal[True]


@dataclass(frozen=True, kw_only=True)
class MoveHint(Hint):
    """A hint that has a move, with the keys of its `Pointer`."""

    move: str
    text: str
    cards: list[int]
    target: int | str


@dataclass(frozen=True)
class VerdictSoFar(Verdict):
    next: Pointer | None
    searching: bool


@dataclass(frozen=True)
class HindsightSoFar(Hindsight):
    """`nodes` is the line that the move counts run along, and `authors` has who chose each move."""

    nodes: tuple[int, ...]
    authors: tuple[Author, ...]


@dataclass(frozen=True)
class Download:
    """A file of JSON lines, which are made as they are read."""

    name: str
    lines: Iterable[str]
