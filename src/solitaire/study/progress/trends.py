"""How a player's skill has moved over their coached games, and what costs them most."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from solitaire.core.puzzles import KindTotals
from solitaire.study.coach.results import Mistake
from solitaire.study.progress.statistics import moving_mean

LENGTHS = range(10, 1_001)
"""The numbers of moves of a game that is coached. A shorter one shows no skill, and a longer one takes too long."""
RECENT = 30
"""How many of the latest games decide the costliest kinds of mistake."""
_WINDOW = 10


class TrendPoint(TypedDict):
    games: int
    mean: float


class Trend(TypedDict):
    """One figure over the games that have it. `before` is its mean over the ten games before the last ten."""

    points: list[TrendPoint]
    now: float
    before: float | None


class KindCost(TypedDict):
    """One kind of mistake: how many were made, and what they cost in an average game, in the units of a value."""

    kind: str
    name: str
    tip: str
    count: int
    cost: float


def trend(figures: Iterable[float | None]) -> Trend | None:
    """The trend of a figure that is given from the oldest game to the newest, or None if no game has it."""
    known = [figure for figure in figures if figure is not None]
    if not known:
        return None
    latest, earlier = known[-_WINDOW:], known[-2 * _WINDOW : -_WINDOW]
    return {
        "points": [{"games": games, "mean": round(mean, 2)} for games, mean in moving_mean(known, _WINDOW)],
        "now": sum(latest) / len(latest),
        "before": sum(earlier) / _WINDOW if len(earlier) == _WINDOW else None,
    }


def tally(mistakes: Iterable[Mistake]) -> KindTotals:
    """The totals of each kind of mistake. Those that fit no kind have no tip to lead to, so they are left out."""
    return _summed((mistake.kind, (1, mistake.cost, mistake.tip)) for mistake in mistakes if mistake.tip)


def costliest(games: Sequence[KindTotals], names: Mapping[str, str]) -> list[KindCost]:
    """The kinds of mistake that have `names`, the costliest first."""
    kinds = _summed(entry for game in games for entry in game.items() if entry[0] in names)
    return [
        {"kind": kind, "name": names[kind], "tip": tip, "count": count, "cost": cost / len(games)}
        for kind, (count, cost, tip) in sorted(kinds.items(), key=lambda entry: -entry[1][1])
    ]


def _summed(entries: Iterable[tuple[str, tuple[int, float, str]]]) -> KindTotals:
    sums: KindTotals = {}
    for kind, (count, cost, tip) in entries:
        number, total, _ = sums.get(kind, (0, 0, tip))
        sums[kind] = number + count, round(total + cost, 3), tip
    return sums
