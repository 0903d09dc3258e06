"""What a deal's attempts count as, and a player's statistics for one game."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import groupby
from typing import Literal, Protocol, TypedDict, TypeVar

_CHART_POINTS = 40
_CHART_WINDOW = 20

DealOutcome = Literal["playing", "won", "lost", "retry"]


class Counted(Protocol):
    """One attempt, as far as counting goes."""

    @property
    def outcome(self) -> str | None: ...
    @property
    def decided(self) -> float | None: ...
    @property
    def counted(self) -> bool: ...
    @property
    def win_kind(self) -> str | None: ...
    @property
    def score(self) -> int | None: ...
    @property
    def moves(self) -> int | None: ...
    @property
    def own_moves(self) -> int: ...
    @property
    def own_score(self) -> int | None: ...
    @property
    def own_time(self) -> int | None: ...


class Wins(TypedDict):
    clean: int
    undo: int
    help: int


class WinRatePoint(TypedDict):
    games: int
    rate: float


class Statistics(TypedDict):
    played: int
    won: int
    lost: int
    wonOnRetry: int
    underWay: int
    winRate: float | None
    wins: Wins
    streak: int
    bestStreak: int
    bestScore: int | None
    bestTime: int | None
    progress: list[WinRatePoint]
    daily: dict[str, DealOutcome]
    dailyStreak: int


R = TypeVar("R", bound=Counted)


def judge(attempts: Sequence[R]) -> tuple[DealOutcome, R, float]:
    """What a deal counts as, the attempt that shows it, and when it was decided.

    The first result decides. A later win only softens a loss. Of copies that went on from one win, the best shows it.
    """
    results = [attempt for attempt in attempts if attempt.outcome]
    if not results:
        return "playing", attempts[-1], 0
    if len(results) == 1:
        return "won" if results[0].outcome == "won" else "lost", results[0], results[0].decided or 0
    results.sort(key=lambda attempt: (attempt.decided or 0, -(attempt.score or 0)))
    first = results[0]
    win = next((result for result in results if result.outcome == "won"), None)
    return "lost" if win is None else "won" if win is first else "retry", win or first, first.decided or 0


def statistics(deals: Sequence[tuple[str | None, Sequence[Counted]]], today: date) -> Statistics:
    """The statistics, from each deal's seed and attempts. The daily calendar also shows those from before a reset."""
    counted = [kept for _, attempts in deals if (kept := [attempt for attempt in attempts if attempt.counted])]
    judged = sorted(map(judge, counted), key=lambda verdict: verdict[2])
    outcomes = Counter(outcome for outcome, _, _ in judged)
    kinds = Counter(attempt.win_kind for outcome, attempt, _ in judged if outcome == "won")
    decided = [outcome == "won" for outcome, _, _ in judged if outcome != "playing"]
    streaks = [len(list(run)) for won, run in groupby(decided) if won]
    wins = [attempt for attempts in counted for attempt in attempts if attempt.outcome == "won"]
    daily = {day: judge(attempts)[0] for seed, attempts in deals if attempts and (day := _day(seed))}
    return {
        "played": len(judged),
        "won": outcomes["won"],
        "lost": outcomes["lost"],
        "wonOnRetry": outcomes["retry"],
        "underWay": outcomes["playing"],
        "winRate": sum(decided) / len(decided) if decided else None,
        "wins": {"clean": kinds["clean"], "undo": kinds["undo"], "help": kinds["help"]},
        "streak": streaks[-1] if decided and decided[-1] else 0,
        "bestStreak": max(streaks, default=0),
        "bestScore": max((win.own_score for win in wins if win.own_score is not None), default=None),
        "bestTime": min((win.own_time for win in wins if win.own_time is not None), default=None),
        "progress": [{"games": games, "rate": rate} for games, rate in moving_mean(decided, _CHART_WINDOW)],
        "daily": {day.isoformat(): outcome for day, outcome in daily.items()},
        "dailyStreak": _daily_streak(daily, today),
    }


def moving_mean(figures: Sequence[float], window: int) -> list[tuple[int, float]]:
    """At evenly spaced numbers of games, the mean of the last few. The window widens so that no game is missed."""
    stride = -(-len(figures) // _CHART_POINTS) or 1
    window = max(window, stride)
    ends = range(len(figures), 0, -stride)[::-1]
    return [(end, sum(part := figures[max(0, end - window) : end]) / len(part)) for end in ends]


def _day(seed: str | None) -> date | None:
    """The day whose deal this is."""
    if seed and len(seed) == 10:
        with suppress(ValueError):
            if (day := date.fromisoformat(seed)).isoformat() == seed:
                return day
    return None


def _daily_streak(daily: dict[date, DealOutcome], today: date) -> int:
    """Days in a row whose deal is won. Today's may still be to come."""
    won = {day for day, outcome in daily.items() if outcome in ("won", "retry")}
    last = today.toordinal() - (today not in won)
    streak = 0
    while last > streak and date.min + timedelta(last - streak - 1) in won:
        streak += 1
    return streak
