"""History, statistics, and the trends that come of coaching finished games in the background."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypedDict, get_args

from solitaire import catalog
from solitaire.core.difficulty import Difficulty
from solitaire.service.app import Context
from solitaire.service.features.coach import coached, own_mistakes
from solitaire.service.fields import Count, Index
from solitaire.service.rpc.operations import operation
from solitaire.service.state import AttemptFigures, attempt_figures
from solitaire.service.subjects import Subject
from solitaire.store import history
from solitaire.store.attempts import Attempt, WinKind
from solitaire.store.errors import DamagedGameError, NoSuchGameError
from solitaire.store.finished import Finished, finished_games, keep_report, mistake_totals
from solitaire.store.history import ListedDeal
from solitaire.store.reports import GameReport
from solitaire.store.saved import Origin
from solitaire.store.settings import read_settings
from solitaire.study.coach.results import Coaching
from solitaire.study.coach.review import VERSION
from solitaire.study.progress.statistics import DealOutcome, Statistics, judge, statistics
from solitaire.study.progress.trends import LENGTHS, RECENT, KindCost, Trend, costliest, tally, trend

Chosen = Difficulty | None
"""The deals that were chosen for a difficulty, or with None the random ones."""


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
    """The difficulties that have statistics of their own."""


@dataclass(frozen=True, kw_only=True)
class Backlog:
    """A request to coach finished games. With `latest`, only that many of those last played are looked at."""

    latest: Count | None = None


class Skill(TypedDict):
    """A player's trends. `waiting` games are not yet coached; `kinds` covers the last `recent` coached ones."""

    coached: int
    waiting: int
    accuracy: Trend | None
    turned: Trend | None
    runs: Trend | None
    score: Trend | None
    recent: int
    kinds: list[KindCost]


class Coached(TypedDict):
    """Says that one more game has been coached, and how many are `left`."""

    left: int


@operation("GET", "/history/{game}")
def read_history(context: Context, game: str, page: Index = 0) -> HistoryPage:
    game = catalog.find_definition(game).rules.id
    deals, total = history.page_of_games(context.database, context.owner, game, page)
    difficulties = history.difficulties_played(context.database, context.owner, game)
    return {"games": [history_row(deal) for deal in deals], "total": total, "difficulties": difficulties}


@operation("GET", "/statistics/{game}")
def read_statistics(context: Context, game: str, today: date | None = None, difficulty: Chosen = None) -> Statistics:
    """Statistics of the random deals, or those of one `difficulty`. `today` is the player's date, for streaks."""
    deals = history.played_deals(context.database, context.owner, catalog.find_definition(game).rules.id, difficulty)
    return statistics([(deal.seed, deal.attempts) for deal in deals], today or date.today())


@operation("DELETE", "/statistics/{game}")
def reset_statistics(context: Context, game: str) -> None:
    history.reset_statistics(context.database, context.owner, catalog.find_definition(game).rules.id)


@operation("GET", "/progress/{game}")
def read_progress(context: Context, game: str, difficulty: Chosen = None) -> Skill:
    """The player's trends over the random deals, or those chosen for one `difficulty`."""
    definition = catalog.find_definition(game)
    finished = finished_games(context.database, context.owner, definition.rules.id, LENGTHS, [difficulty])
    done = [one for one in finished if one.version is not None]
    scored, totals = definition.scored, mistake_totals(context.database, done[-RECENT:])
    return {
        "coached": len(done),
        "waiting": len(finished) - len(done),
        "accuracy": trend(one.accuracy for one in done),
        "turned": None if scored else trend(one.turned for one in done),
        "runs": None if scored else trend(one.runs for one in done),
        "score": trend(one.score for one in done) if scored else None,
        "recent": len(totals),
        "kinds": costliest(totals, definition.mistake_names),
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
    """The kinds of mistake that cost most in the latest coached games of any difficulty."""
    done = [one for one in _all_finished(context, game) if one.version is not None]
    return costliest(mistake_totals(context.database, done[-RECENT:]), catalog.find_definition(game).mistake_names)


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


def _report(subject: Subject, coaching: Coaching) -> GameReport:
    """What the statistics keep of the player's own moves in a coached game."""
    own = (step for step, author in zip(subject.steps[1:], subject.authors, strict=True) if author == "player")
    events = Counter(event.kind for step in own for event in step.events)
    judged = any(phase.accuracy is not None for phase in coaching.phases)
    totals = tally(own_mistakes(coaching, subject.authors))
    return GameReport(VERSION, coaching.accuracy if judged else None, events["turned"], events["lifted"], totals)


def history_row(deal: ListedDeal) -> HistoryRow:
    attempts = [*zip(deal.attempts, deal.taken_back, strict=True)]
    outcome, shown, _ = judge([attempt for attempt, taken_back in attempts if not taken_back] or [Attempt()])
    return {
        "id": deal.id,
        "seed": deal.seed,
        "kpat": deal.kpat,
        "difficulty": deal.difficulty,
        "origin": deal.origin,
        "changed": shown.decided or deal.changed,
        "score": shown.score,
        "move_count": shown.moves,
        "elapsed": shown.elapsed if shown.outcome else shown.clock,
        "win_kind": shown.win_kind,
        "end": attempt_figures(shown)["end"],
        "outcome": "imported" if deal.origin == "imported" else outcome,
        "attempts": [attempt_figures(attempt, taken_back=taken_back) for attempt, taken_back in attempts],
    }
