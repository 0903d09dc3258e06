"""Coaching finished games in the background, and the statistics that come of it."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict, get_args

from solitaire import catalog
from solitaire.core.difficulty import Difficulty
from solitaire.service.app import Context
from solitaire.service.coaching import own_errors
from solitaire.service.operations.coaching import coached
from solitaire.service.operations.searches import Subject
from solitaire.service.requests import Chosen, Count
from solitaire.service.table import operation
from solitaire.store.errors import DamagedGameError, NoSuchGameError
from solitaire.store.finished import Finished, faults_of, finished_games, keep_report
from solitaire.store.reports import Report
from solitaire.store.settings import read_settings
from solitaire.study.coach import VERSION, Coaching
from solitaire.study.progress import LENGTHS, RECENT, KindCost, Trend, costliest, tally, trend


@dataclass(frozen=True, kw_only=True)
class Backlog:
    """With `latest`, only so many of the games last played are looked at."""

    latest: Count | None = None


class Skill(TypedDict):
    """`waiting` games are finished and not yet coached. `kinds` are those of the last `recent` coached games."""

    coached: int
    waiting: int
    accuracy: Trend | None
    turned: Trend | None
    runs: Trend | None
    score: Trend | None
    recent: int
    kinds: list[KindCost]


class Coached(TypedDict):
    """A game has been coached, and so many are `left`."""

    left: int


@operation("GET", "/progress/{game}")
def read_progress(context: Context, game: str, difficulty: Chosen = None) -> Skill:
    """Over the random deals, or those chosen for one `difficulty`."""
    definition = catalog.find_definition(game)
    finished = finished_games(context.database, context.owner, definition.rules.id, LENGTHS, [difficulty])
    done = [one for one in finished if one.version is not None]
    spider, faults = definition.family == "spider", faults_of(context.database, done[-RECENT:])
    return {
        "coached": len(done),
        "waiting": len(finished) - len(done),
        "accuracy": trend(one.accuracy for one in done),
        "turned": trend(one.turned for one in done) if spider else None,
        "runs": trend(one.runs for one in done) if spider else None,
        "score": None if spider else trend(one.score for one in done),
        "recent": len(faults),
        "kinds": costliest(faults),
    }


@operation("POST", "/progress/{game}")
async def coach_finished(context: Context, game: str, backlog: Backlog) -> AsyncIterator[Coached]:
    """Coach the finished games that lack a report, the newest first, while no other search is waiting.

    No game is marked as helped.
    """
    finished = _all_finished(context, game, backlog.latest)[::-1]
    # A report by an earlier coach is better than none, so those are made again last.
    waiting = sorted((one for one in finished if one.version != VERSION), key=lambda one: one.version is not None)
    for number, one in enumerate(waiting, 1):
        with suppress(NoSuchGameError, DamagedGameError):
            await _coach(context, one)
            yield {"left": len(waiting) - number}


def costliest_kinds(context: Context, game: str) -> list[KindCost]:
    """Over the latest coached games of any difficulty."""
    done = [one for one in _all_finished(context, game) if one.version is not None]
    return costliest(faults_of(context.database, done[-RECENT:]))


def _all_finished(context: Context, game: str, latest: int | None = None) -> list[Finished]:
    game = catalog.find_definition(game).rules.id
    return finished_games(context.database, context.owner, game, LENGTHS, (None, *get_args(Difficulty)), latest)


async def _coach(context: Context, game: Finished) -> None:
    with context.games.open(context.owner, game.id, write=False) as saved:
        if saved.key != game.key or not 0 < game.end < len(saved.tree.nodes):
            return
        subject = Subject.at(saved, game.end)
    if len(subject.moves) not in LENGTHS:
        return
    aim = read_settings(context.database, context.owner).aim
    async for found in coached(context, game.id, subject, aim, background=True):
        if found.progress == 1:
            keep_report(context.database, game, _report(subject, found))


def _report(subject: Subject, coaching: Coaching) -> Report:
    """Of the player's own moves."""
    own = (step for step, author in zip(subject.steps[1:], subject.authors, strict=True) if author == "player")
    events = Counter(event.kind for step in own for event in step.events)
    judged = any(phase.accuracy is not None for phase in coaching.phases)
    faults = tally(own_errors(coaching, subject.authors))
    return Report(VERSION, coaching.accuracy if judged else None, events["turned"], events["lifted"], faults)
