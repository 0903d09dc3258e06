"""Whether a result is a player's best."""

from collections.abc import Callable, Sequence
from typing import Literal

from solitaire.study.progress.statistics import Counted

Best = Literal["first win", "score", "time", "runs"]


def personal_bests(result: Counted, others: Sequence[Counted], *, scored: bool) -> list[Best]:
    """What this result beats all the others in. Only those that the statistics count take part, and only as
    far as the player's own moves made them.

    In a `scored` game a loss may have the best score. In Spider it may have finished the most runs.
    """
    if not (result.counted and result.outcome):
        return []
    ended = [other for other in others if other.counted and other.outcome]
    wins = [other for other in ended if other.outcome == "won"]

    def beats(rivals: Sequence[Counted], figure: Callable[[Counted], int | None]) -> bool:
        ours, theirs = figure(result), [value for rival in rivals if (value := figure(rival)) is not None]
        return ours is not None and bool(theirs) and ours > max(theirs)

    if result.outcome == "lost":
        kind: Best = "score" if scored else "runs"
        return [kind] if beats(ended, _score if scored else _run_points) else []
    if not wins:
        return [] if result.own_score is None else ["first win"]
    figures: dict[Best, Callable[[Counted], int | None]] = {"score": _score, "time": _speed}
    return [best for best, figure in figures.items() if beats(wins, figure)]


def _score(result: Counted) -> int | None:
    if result.outcome == "won":
        return result.own_score
    return result.score if result.own_moves == result.moves else None


def _speed(result: Counted) -> int | None:
    """A win's time, negated so that more is better, or None if it was never timed."""
    return -result.own_time if result.own_time else None


def _run_points(result: Counted) -> int | None:
    """Spider's score with each move's point given back, which depends on the runs alone."""
    score = _score(result)
    return None if score is None or result.moves is None else score + result.moves
