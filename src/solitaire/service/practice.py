"""What the puzzles' operations do. A plain game needs none of it, so they import this late."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from solitaire import catalog
from solitaire.core.errors import SolitaireError, quoted
from solitaire.core.practice import HINTED_SCORE, OWN, Answer, OwnMistake
from solitaire.search.definition import GameDefinition
from solitaire.search.results import Limit
from solitaire.service.app import Context
from solitaire.service.coaching import own_errors
from solitaire.service.jobs import Job, R, Steps
from solitaire.service.operations.searches import Subject
from solitaire.service.puzzles import Posed, Rated, Tried
from solitaire.service.state import game_events
from solitaire.store.errors import DamagedGameError, StorageError
from solitaire.store.games import find_key
from solitaire.store.moments import last_moment, note_moment
from solitaire.store.practice import find_mistake, keep_rows, read_practice, read_rows
from solitaire.study.coach import Coaching
from solitaire.study.practice import PracticeState
from solitaire.study.puzzles.board import lay_out
from solitaire.study.puzzles.judging import Try
from solitaire.study.puzzles.mistakes import as_puzzle, made_in, margin, mistakes_in
from solitaire.study.puzzles.puzzle import Puzzle
from solitaire.study.puzzles.rulings import Clue, Ruling


@dataclass(frozen=True, kw_only=True)
class _TryJob(Job[R]):
    source: Puzzle | OwnMistake
    gestures: tuple[str, ...]

    searcher, lane = "advisor", "quick"

    @classmethod
    def checked(cls, source: Puzzle | OwnMistake, gestures: Sequence[str]) -> Self:
        """A wrong move is refused here, where the player can be told why."""
        return cls(try_at(source, gestures).board.definition.rules.id, source=source, gestures=tuple(gestures))


class RulingJob(_TryJob[Ruling]):
    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Ruling | None]:
        allowed = margin(self.source) if isinstance(self.source, OwnMistake) else None
        ruling = yield from try_at(self.source, self.gestures).ruling(allowed)
        yield ruling


class ClueJob(_TryJob[Clue]):
    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Clue | None]:
        clue = yield from try_at(self.source, self.gestures).clue()
        yield clue


def keep_mistakes(context: Context, game_id: str, subject: Subject, coaching: Coaching) -> None:
    """Those of the player's own moves. A full disk must not keep the player from their review."""
    errors = own_errors(coaching, subject.authors)
    found = [*mistakes_in(catalog.DEFINITIONS[subject.game], subject.deck, subject.moves, errors, time.time(), game_id)]
    with suppress(StorageError), context.database.transaction() as db:
        # The game may have been deleted while it was being coached.
        if find_key(db, context.owner, game_id):
            keep_rows(context.database, context.owner, found)


def older_mistakes(context: Context, game_id: str) -> list[str]:
    """The ids of a game's mistakes that were kept before mistakes named their games."""
    with suppress(DamagedGameError), context.games.open(context.owner, game_id, write=False) as saved:
        mistakes, _ = read_practice(context.database, context.owner, saved.facts.game)
        return made_in(catalog.DEFINITIONS[saved.facts.game], saved.tree, [one for one in mistakes if not one.source])
    return []


def note_hint(context: Context, game: str, puzzle: str, asking: str) -> None:
    """So that it counts when the puzzle is answered, however much later. A full disk must not withhold it."""
    with suppress(StorageError), context.database.transaction() as db:
        if not read_rows(db, Answer, context.owner, game, asking):
            note_moment(db, context.owner, "hinted", f"{game}/{puzzle}")


def keep_answer(context: Context, game: str, puzzle: str, asking: str, score: float) -> Rated:
    """A hint that was taken since the puzzle was last answered leaves at most half the score."""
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
    raise SolitaireError(f"{game} has no puzzle {quoted(name)}")


def puzzle_of(source: Puzzle | OwnMistake) -> Puzzle:
    return as_puzzle(source) if isinstance(source, OwnMistake) else source


def try_at(source: Puzzle | OwnMistake, gestures: Sequence[str]) -> Try:
    return Try(puzzle_of(source), gestures)


def posed(source: Puzzle | OwnMistake) -> Posed:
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
    }


def tried(line: Try) -> Tried:
    presenter, last = line.board.definition.presenter, line.played[-1] if line.played else []
    return {
        "view": presenter.view(line.tables[-1]),
        "events": game_events(last),
        "said": " ".join(map(presenter.narrate, last)),
        "known": line.board.puzzle_rules.known(line.tables[-1]),
        "over": line.over,
        "ruling": line.plain_ruling(),
    }
