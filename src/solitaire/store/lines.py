"""The lines of an export file, and what each must hold. docs/data.md describes them."""

import time
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from solitaire import catalog
from solitaire.core.challenges import MAX_CODE, read_challenge
from solitaire.core.difficulty import Difficulty
from solitaire.core.errors import SolitaireError, printable
from solitaire.core.seeds import normalise_seed
from solitaire.core.tree import Tree
from solitaire.store import version1
from solitaire.store.attempts import MAX_CLOCK, Attempt, Outcome, WinKind
from solitaire.store.games import Quota
from solitaire.store.reports import Report
from solitaire.store.rows import Stored, edges
from solitaire.store.saved import MAX_BOOKMARK_NAME, Facts, Origin, deck_text

FORMAT, VERSION = "solitaire-export", 2
MAX_LINE_LENGTH = 16_000_000

Count = Annotated[int, Field(ge=0, lt=2**53)]
Moment = Annotated[float, Field(gt=0, lt=2**35)]
Score = Annotated[int, Field(gt=-(10**6), lt=10**6)]
Name = Annotated[str, Field(pattern=r"^[a-z-]{1,40}$")]


class Line(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, from_attributes=True)


L = TypeVar("L", bound=Line)


class AttemptEntry(Line):
    id: Count
    end: Count
    played: Count
    clock: Count
    used_undo: bool
    used_help: bool
    counted: bool
    closed: bool
    outcome: Outcome | None
    decided: Moment | None
    win_kind: WinKind | None
    won_elapsed: Count | None
    score: Score | None
    moves: Count | None
    elapsed: Count | None
    late_help: bool = False


class ReportEntry(Line):
    version: Count
    accuracy: Annotated[float, Field(ge=0, le=100)] | None
    turned: int = Field(ge=0, le=104)
    runs: int = Field(ge=0, le=8)
    faults: dict[Name, tuple[Count, Annotated[float, Field(ge=0, lt=10**6)], Name]] = Field(max_length=50)


class _Deal(Line):
    """What a game's line holds in every version."""

    kind: Literal["game"] = "game"
    id: str = Field(pattern=r"^[0-9a-f]{16}$")
    game: str
    seed: str | None
    kpat: Count | None = None
    difficulty: Difficulty | None = None
    deck: str
    origin: Origin
    created: Moment
    opened: Moment
    changed: Moment
    started: Moment | None
    node: Count
    tip: Count
    moves: list[tuple[Count, str, bool]]
    bookmarks: dict[Count, Annotated[str, Field(max_length=MAX_BOOKMARK_NAME)]]

    def _replayed(self, attempts: list[Attempt]) -> tuple[Stored, Tree[Any]]:
        facts = Facts(**self.model_dump(include={*_Deal.model_fields} - {"kind", "moves", "bookmarks"}))
        game = Stored(facts, attempts, self.moves, self.bookmarks)
        tree = game.replay()
        if self.seed is not None:
            # An editor may have decomposed its accents.
            spellings = (self.seed, normalise_seed(self.seed))
            facts.seed = next((seed for seed in spellings if tree.rules.shuffle(seed) == tree.deck), None)
            if facts.seed is None:
                raise SolitaireError("the seed and the deck disagree")
        if self.kpat is not None and (self.seed or catalog.kpat_deal(self.game, self.kpat).deck != tree.deck):
            raise SolitaireError("KPat's number and the deck disagree")
        # Merging compares moves and decks by their spelling.
        game.moves, facts.deck = edges(tree), deck_text(tree.deck)
        return game, tree


class GameLine(_Deal):
    attempts: list[AttemptEntry] = Field(min_length=1)
    challenges: list[Annotated[str, Field(max_length=MAX_CODE)]] = Field(
        default=[], max_length=Quota.challenges_per_game
    )
    reports: dict[Count, ReportEntry] = {}

    def checked(self) -> Stored:
        """The game, once every move has been replayed."""
        ids = [attempt.id for attempt in self.attempts]
        if len(set(ids)) < len(ids) or not all(ids[:-1]):
            raise SolitaireError("attempts: each needs an id of its own")
        if any((attempt.outcome is None) != (attempt.decided is None) for attempt in self.attempts):
            raise SolitaireError("attempts: a result needs both its outcome and its date")
        game, tree = self._replayed([Attempt(**attempt.model_dump()) for attempt in self.attempts])
        for code in self.challenges:
            challenge = read_challenge(code, catalog.read)
            if (challenge.tree.rules.id, challenge.tree.deck) != (self.game, tree.deck):
                raise SolitaireError("challenges: one is not of this deal")
            game.challenges[code] = challenge.name
        ends = {attempt.end for attempt in self.attempts}
        game.reports = {end: Report(**dict(report)) for end, report in self.reports.items() if end in ends}
        return game


class OldGameLine(_Deal):
    """A game in version 1."""

    abandoned: Moment | None
    won: Moment | None
    elapsed: Count
    won_elapsed: Count | None
    used_undo: bool
    used_help: bool
    win_kind: WinKind | None
    best_score: Score | None
    counted: bool

    def checked(self) -> Stored:
        game, tree = self._replayed([])
        old = dict(self)
        game.attempts = version1.recover(old, version1.standings(tree, old))
        return game


class EndLine(Line):
    """The last line, without which a file is known to be cut."""

    kind: Literal["end"] = "end"
    lines: Count
    """How many stand between the first and this one."""
    skipped: list[str] = []


KINDS: dict[str, type[Line]] = {"game": GameLine, "end": EndLine}
"""What a line after the first may be, by its `kind`."""


def parse(model: type[L], values: dict[str, object]) -> L:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"{part}: " for part in first["loc"][:3] if isinstance(part, str))
        raise SolitaireError(printable(f"{place[:80]}{first['msg']}")) from None


def game_line(game: Stored) -> GameLine:
    facts = {name: getattr(game.facts, name) for name in _Deal.model_fields if hasattr(game.facts, name)}
    parts = {"moves": game.moves, "bookmarks": game.bookmarks, "attempts": game.attempts}
    line = parse(GameLine, facts | parts | {"challenges": [*game.challenges]})
    for end, report in game.reports.items():
        # A damaged report must not cost the game its place in the export.
        with suppress(ValidationError):
            line.reports[end] = ReportEntry(**report._asdict())
    return line


def within_reason(game: Stored) -> Stored:
    """Times from a machine whose calendar ran ahead become the present, and no clock passes its limit."""
    now = time.time()

    def capped(item: Any, limit: float, *names: str) -> Any:
        return replace(item, **{name: min(value, limit) for name in names if (value := getattr(item, name))})

    clocks = (capped(attempt, MAX_CLOCK, "clock", "elapsed", "won_elapsed") for attempt in game.attempts)
    facts = capped(game.facts, now, "created", "opened", "changed", "started")
    return replace(game, facts=facts, attempts=[capped(attempt, now, "decided") for attempt in clocks])
