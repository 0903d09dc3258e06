"""Puzzles and practice. A try is never stored: the page sends all its moves each time."""

import time
from collections.abc import AsyncIterator
from datetime import date

from solitaire import catalog
from solitaire.core.practice import HINTED_SCORE
from solitaire.service.app import Context
from solitaire.service.operations.progress import costliest_kinds
from solitaire.service.puzzles import ClueWanted, Posed, Practice, PuzzleAnswer, PuzzleChoice, PuzzleLine, Rated, Tried
from solitaire.service.requests import Word
from solitaire.service.table import operation
from solitaire.study.kinds import NAMES
from solitaire.study.puzzles.rulings import Clue, Ruling

_PUZZLES = ("solitaire.study.puzzles.shipped",)
_SCORES = {"solved": 1, "nudged": HINTED_SCORE, "missed": 0}


@operation("GET", "/practice/{game}", needs=_PUZZLES)
def read_practice(context: Context, game: str, today: date | None = None) -> Practice:
    """`today` is the player's own date, for the daily puzzle."""
    from solitaire.service.practice import posed, read_practice_state
    from solitaire.study.practice import daily

    standing = read_practice_state(context, game := _id(game))
    puzzles, todays = standing.puzzles, daily(standing.puzzles, today or date.today())
    solved = [puzzle for puzzle in puzzles if standing.is_solved(puzzle.id)]
    totals = {kind: sum(kind in puzzle.themes for puzzle in puzzles) for kind in NAMES}
    return {
        "rating": standing.rating,
        "solved": len(solved),
        "total": len(puzzles),
        "themes": [
            {"kind": kind, "name": NAMES[kind], "solved": sum(kind in one.themes for one in solved), "total": total}
            for kind, total in totals.items()
            if total
        ],
        "daily": posed(todays) if todays else None,
        "dailySolved": todays in solved,
        "mistakes": len(standing.unsolved()),
        "due": len(standing.due(time.time())),
        "costliest": _costliest(context, game),
    }


@operation("POST", "/practice/{game}", needs=_PUZZLES)
def choose_puzzles(context: Context, game: str, choice: PuzzleChoice) -> list[Posed]:
    """None, if the game has no puzzle on that theme."""
    from solitaire.service.practice import posed, read_practice_state

    standing = read_practice_state(context, game := _id(game))
    if choice.session:
        return list(map(posed, standing.session(time.time(), choice.theme or _costliest(context, game))))
    return list(map(posed, standing.pick(1, choice.theme, choice.skip)))


@operation("POST", "/practice/{game}/{puzzle}/table", needs=_PUZZLES)
def try_puzzle(context: Context, game: str, puzzle: Word, line: PuzzleLine) -> Tried:
    from solitaire.service.practice import find_source, tried, try_at

    return tried(try_at(find_source(context, _id(game), puzzle), line.moves))


@operation("POST", "/practice/{game}/{puzzle}/ruling", needs=_PUZZLES)
async def rule_on_try(context: Context, game: str, puzzle: Word, line: PuzzleLine) -> AsyncIterator[Ruling]:
    from solitaire.service.practice import RulingJob, find_source

    async for found in context.search(RulingJob.checked(find_source(context, _id(game), puzzle), line.moves)):
        yield found


@operation("POST", "/practice/{game}/{puzzle}/clue", needs=_PUZZLES)
async def give_clue(context: Context, game: str, puzzle: Word, line: ClueWanted) -> AsyncIterator[Clue]:
    from solitaire.service.practice import ClueJob, find_source, note_hint

    async for found in context.search(ClueJob.checked(find_source(context, _id(game), puzzle), line.moves)):
        note_hint(context, _id(game), puzzle, line.asking)
        yield found


@operation("POST", "/practice/{game}/{puzzle}/answer", needs=_PUZZLES)
def answer_puzzle(context: Context, game: str, puzzle: Word, answer: PuzzleAnswer) -> Rated:
    from solitaire.service.practice import keep_answer

    return keep_answer(context, _id(game), puzzle, answer.asking, _SCORES[answer.outcome])


def _id(game: str) -> str:
    return catalog.find_definition(game).rules.id


def _costliest(context: Context, game: str) -> str | None:
    return next((found["kind"] for found in costliest_kinds(context, game)), None)
