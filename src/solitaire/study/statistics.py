"""A player's statistics for one game, from the results of its deals."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from solitaire.core.rules import Json

_CHART_POINTS = 40
_CHART_WINDOW = 20


class Result(NamedTuple):
    """One deal. `outcome` is playing, won, lost or retry."""

    outcome: str
    seed: str | None
    win_kind: str | None
    best_score: int | None
    won_elapsed: int | None
    won: float | None


def statistics(results: Sequence[Result], today: date) -> Json:
    """`results` are in the order in which the deals were decided."""
    outcomes = Counter(result.outcome for result in results)
    wins = [result for result in results if result.outcome == "won"]
    kinds = Counter(result.win_kind for result in wins)
    decided = [result.outcome == "won" for result in results if result.outcome != "playing"]
    streaks = [len(list(run)) for won, run in groupby(decided) if won]
    daily = _daily(results)
    return {
        "played": len(results),
        "won": len(wins),
        "lost": outcomes["lost"],
        "wonOnRetry": outcomes["retry"],
        "underWay": outcomes["playing"],
        "wins": {kind: kinds[kind] for kind in ("clean", "undo", "help")},
        "streak": streaks[-1] if decided and decided[-1] else 0,
        "bestStreak": max(streaks, default=0),
        "bestScore": max((r.best_score for r in results if r.best_score is not None), default=None),
        "bestTime": min((r.won_elapsed for r in results if r.won_elapsed is not None), default=None),
        "progress": _progress(decided),
        "daily": {day.isoformat(): outcome for day, outcome in daily.items()},
        "dailyStreak": _daily_streak(daily, today),
    }


def _progress(decided: list[bool]) -> list[Json]:
    """The share of recent games won, at evenly spaced points."""
    stride = -(-len(decided) // _CHART_POINTS) or 1
    window = max(_CHART_WINDOW, stride)
    ends = range(len(decided), 0, -stride)[::-1]
    return [{"games": end, "rate": sum(part := decided[max(0, end - window) : end]) / len(part)} for end in ends]


def _daily(results: Sequence[Result]) -> dict[date, str]:
    days = {}
    for result in results:
        if result.seed and len(result.seed) == 10:
            with suppress(ValueError):
                if (day := date.fromisoformat(result.seed)).isoformat() == result.seed:
                    days[day] = result.outcome
    return days


def _daily_streak(daily: dict[date, str], today: date) -> int:
    """Days in a row whose deal is won. Today's may still be to come."""
    won = {day for day, outcome in daily.items() if outcome in ("won", "retry")}
    last = today.toordinal() - (today not in won)
    streak = 0
    while last > streak and date.min + timedelta(last - streak - 1) in won:
        streak += 1
    return streak
