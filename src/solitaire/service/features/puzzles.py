"""Puzzles and practice. A try is never stored: the page sends all its moves each time."""

import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal, Self, TypedDict

from solitaire import catalog
from solitaire.core.errors import SolitaireError, quoted
from solitaire.core.language import gettext
from solitaire.core.puzzles import HINTED_SCORE, OWN, Answer, OwnMistake, Puzzle
from solitaire.core.views import Pointer, View
from solitaire.search.definition import GameDefinition
from solitaire.search.results import Limit
from solitaire.service.app import Context
from solitaire.service.features.progress import costliest_kinds
from solitaire.service.fields import Bounds, Word
from solitaire.service.rpc.operations import operation
from solitaire.service.scheduler.jobs import Job, R, Steps
from solitaire.service.state import GameEvent, game_events
from solitaire.store.errors import StorageError
from solitaire.store.moments import last_moment, note_moment
from solitaire.store.practice import find_mistake, keep_rows, read_practice, read_rows
from solitaire.study.puzzles.judging import Clue, Ruling, Try
from solitaire.study.puzzles.mistakes import as_puzzle
from solitaire.study.puzzles.practice import PracticeState, daily
from solitaire.study.puzzles.start import lay_out

_PUZZLES = ("solitaire.study.puzzles.shipped",)
_SCORES = {"solved": 1, "nudged": HINTED_SCORE, "missed": 0}
AskingId = Annotated[str, Bounds(pattern=r"^[0-9a-z-]{1,64}$")]
"""Names one occasion on which a puzzle is set, so that an answer which is sent again counts once."""


@dataclass(frozen=True, kw_only=True)
class PuzzleChoice:
    """A request for the next puzzle at the player's rating, or a short session. Those in `skip` come last."""

    session: bool = False
    theme: Word | None = None
    skip: Annotated[Sequence[Word], Bounds(max_length=100)] = ()


@dataclass(frozen=True, kw_only=True)
class PuzzleLine:
    """The moves of a try. A stack of mixed suits may be carried as one move."""

    moves: Annotated[Sequence[Word], Bounds(max_length=200)]


@dataclass(frozen=True, kw_only=True)
class ClueWanted(PuzzleLine):
    """A request for a hint. It counts against the next answer, unless this `asking` has had its answer."""

    asking: AskingId = "0"


@dataclass(frozen=True, kw_only=True)
class PuzzleAnswer:
    asking: AskingId
    outcome: Literal["solved", "nudged", "missed"]


class Posed(TypedDict):
    """A puzzle as the page sets it. A mistake has no rating, but the move `played`, which is `own` if known to be.

    `known` tells of cards that have been seen and are not on show. `lesson` is that of the theme it was chosen for.
    """

    id: str
    rating: int | None
    ask: str
    detail: str
    known: str
    view: View
    played: Pointer | None
    own: bool
    lesson: str | None


class Tried(TypedDict):
    """The position after a try's last move. Without a `ruling`, one must be asked for."""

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
    """A player's practice. Of their unsolved `mistakes`, some are `due`. A session is on the `costliest` kind."""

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


@operation("GET", "/practice/{game}", needs=_PUZZLES)
def show_practice(context: Context, game: str, today: date | None = None) -> Practice:
    """The player's practice at one game. `today` is their own date, for the daily puzzle."""
    state = read_practice_state(context, game := _id(game))
    puzzles, todays = state.puzzles, daily(state.puzzles, today or date.today())
    solved = [puzzle for puzzle in puzzles if state.is_solved(puzzle.id)]
    names = catalog.DEFINITIONS[game].mistake_names
    totals = {kind: sum(kind in puzzle.themes for puzzle in puzzles) for kind in names}
    return {
        "rating": state.rating,
        "solved": len(solved),
        "total": len(puzzles),
        "themes": [
            {"kind": kind, "name": names[kind], "solved": sum(kind in one.themes for one in solved), "total": total}
            for kind, total in totals.items()
            if total
        ],
        "daily": posed(todays) if todays else None,
        "dailySolved": todays in solved,
        "mistakes": len(state.unsolved()),
        "due": len(state.due(time.time())),
        "costliest": _costliest(context, game),
    }


@operation("POST", "/practice/{game}", needs=_PUZZLES)
def choose_puzzles(context: Context, game: str, choice: PuzzleChoice) -> list[Posed]:
    """The puzzles to set next. The list is empty if the game has no puzzle on that theme."""
    state = read_practice_state(context, game := _id(game))
    if choice.session:
        theme = choice.theme or _costliest(context, game)
        return [posed(source, theme) for source in state.session(time.time(), theme)]
    return [posed(source, choice.theme) for source in state.pick(1, choice.theme, choice.skip)]


@operation("GET", "/practice/{game}/{puzzle}", needs=_PUZZLES)
def show_puzzle(context: Context, game: str, puzzle: Word) -> Posed:
    return posed(find_source(context, _id(game), puzzle))


@operation("POST", "/practice/{game}/{puzzle}/table", needs=_PUZZLES)
def try_puzzle(context: Context, game: str, puzzle: Word, line: PuzzleLine) -> Tried:
    return tried(try_at(find_source(context, _id(game), puzzle), line.moves))


@operation("POST", "/practice/{game}/{puzzle}/ruling", needs=_PUZZLES)
async def rule_on_try(context: Context, game: str, puzzle: Word, line: PuzzleLine) -> AsyncIterator[Ruling]:
    async for found in context.search(RulingJob.checked(find_source(context, _id(game), puzzle), line.moves)):
        yield found


@operation("POST", "/practice/{game}/{puzzle}/clue", needs=_PUZZLES)
async def give_clue(context: Context, game: str, puzzle: Word, line: ClueWanted) -> AsyncIterator[Clue]:
    async for found in context.search(ClueJob.checked(find_source(context, _id(game), puzzle), line.moves)):
        note_hint(context, _id(game), puzzle, line.asking)
        yield found


@operation("POST", "/practice/{game}/{puzzle}/answer", needs=_PUZZLES)
def answer_puzzle(context: Context, game: str, puzzle: Word, answer: PuzzleAnswer) -> Rated:
    return keep_answer(context, _id(game), puzzle, answer.asking, _SCORES[answer.outcome])


def _id(game: str) -> str:
    return catalog.find_definition(game).rules.id


def _costliest(context: Context, game: str) -> str | None:
    return next((found["kind"] for found in costliest_kinds(context, game)), None)


@dataclass(frozen=True, kw_only=True)
class _TryJob(Job[R]):
    source: Puzzle | OwnMistake
    gestures: tuple[str, ...]

    searcher, lane = "advisor", "quick"

    @classmethod
    def checked(cls, source: Puzzle | OwnMistake, gestures: Sequence[str]) -> Self:
        """The job for a try. An illegal move is refused here, where the player can be told why."""
        return cls(try_at(source, gestures).board.definition.rules.id, source=source, gestures=tuple(gestures))


class RulingJob(_TryJob[Ruling]):
    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Ruling | None]:
        mending = self.source.cost if isinstance(self.source, OwnMistake) else 0
        ruling = yield from try_at(self.source, self.gestures).ruling(mending)
        yield ruling


class ClueJob(_TryJob[Clue]):
    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Clue | None]:
        clue = yield from try_at(self.source, self.gestures).clue()
        yield clue


def note_hint(context: Context, game: str, puzzle: str, asking: str) -> None:
    """Store that a hint was taken, for whenever the puzzle is answered. A full disk must not withhold the hint."""
    with suppress(StorageError), context.database.transaction() as db:
        if not read_rows(db, Answer, context.owner, game, asking):
            note_moment(db, context.owner, "hinted", f"{game}/{puzzle}")


def keep_answer(context: Context, game: str, puzzle: str, asking: str, score: float) -> Rated:
    """Store and rate an answer. A hint taken since the puzzle was last answered leaves at most half the score."""
    source = find_source(context, game, puzzle)
    with context.database.transaction(write=False) as db:
        hinted = last_moment(db, context.owner, "hinted", f"{game}/{puzzle}")
        earlier = [one for one in read_rows(db, Answer, context.owner, game) if one.id != asking]
    if helped := hinted > max((one.moment for one in earlier if one.puzzle == puzzle), default=0):
        score = min(score, HINTED_SCORE)
    answer = Answer(game, asking, time.time(), puzzle, puzzle_of(source).rating, score)
    keep_rows(context.database, context.owner, [answer])
    mistakes, answers = read_practice(context.database, context.owner, game)
    before, after = (PracticeState((), mistakes, rows) for rows in ([a for a in answers if a.id != asking], answers))
    days = after.wait(puzzle) if isinstance(source, OwnMistake) else None
    return {"rating": after.rating, "change": after.rating - before.rating, "days": days, "hinted": helped}


def read_practice_state(context: Context, game: str) -> PracticeState:
    from solitaire.study.puzzles.shipped import shipped

    return PracticeState(shipped(game).values(), *read_practice(context.database, context.owner, game))


def find_source(context: Context, game: str, name: str) -> Puzzle | OwnMistake:
    from solitaire.study.puzzles.shipped import shipped

    own = name.startswith(OWN)
    if found := find_mistake(context.database, context.owner, game, name) if own else shipped(game).get(name):
        return found
    raise SolitaireError(gettext("{game} has no puzzle {name}", game=game, name=quoted(name)))


def puzzle_of(source: Puzzle | OwnMistake) -> Puzzle:
    return as_puzzle(source) if isinstance(source, OwnMistake) else source


def try_at(source: Puzzle | OwnMistake, gestures: Sequence[str]) -> Try:
    return Try(puzzle_of(source), gestures)


def posed(source: Puzzle | OwnMistake, theme: str | None = None) -> Posed:
    board = lay_out(puzzle := puzzle_of(source))
    presenter, (ask, detail) = board.definition.presenter, board.puzzle_rules.ask(board.goal, board.start)
    return {
        "id": puzzle.id,
        "rating": puzzle.rating or None,
        "ask": ask,
        "detail": detail,
        "known": board.puzzle_rules.known(board.start),
        "view": presenter.view(board.start),
        "played": presenter.describe(board.start, source.played) if isinstance(source, OwnMistake) else None,
        "own": isinstance(source, OwnMistake) and source.source is not None,
        "lesson": board.puzzle_rules.lesson(theme) if theme and theme in puzzle.themes else None,
    }


def tried(line: Try) -> Tried:
    presenter, last = line.board.definition.presenter, line.played[-1] if line.played else []
    return {
        "view": presenter.view(line.positions[-1]),
        "events": game_events(last),
        "said": " ".join(map(presenter.narrate, last)),
        "known": line.board.puzzle_rules.known(line.positions[-1]),
        "over": line.over,
        "ruling": line.plain_ruling(),
    }
