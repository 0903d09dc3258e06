from datetime import date
from itertools import count

from solitaire.store.attempts import Attempt
from solitaire.study.progress.statistics import statistics

TODAY = date(2026, 12, 25)
MOMENTS = count(1)


def result(outcome, seed="1", kind="clean", score=1100, time=9000):
    """A deal that is decided after all those made before it."""
    loss = Attempt(outcome="lost", decided=next(MOMENTS))
    win = Attempt(outcome="won", decided=next(MOMENTS), win_kind=kind, score=score, own_score=score, own_time=time)
    return seed, {"won": [win], "lost": [loss], "retry": [loss, win], "playing": [Attempt()]}[outcome]


def test_games_under_way_are_outside_the_win_rate():
    numbers = statistics([result(o) for o in ("won", "playing", "playing", "lost")], TODAY)
    assert (numbers["underWay"], numbers["winRate"]) == (2, 0.5)


def test_streaks_are_broken_by_losses_and_not_mended_by_retries():
    numbers = statistics([result(o) for o in ("won", "won", "won", "retry", "won", "playing", "won")], TODAY)
    assert [numbers[key] for key in ("played", "won", "wonOnRetry", "streak", "bestStreak")] == [7, 5, 1, 2, 3]
    assert statistics([result("won"), result("lost")], TODAY)["streak"] == 0


def test_kinds_of_win_and_bests():
    numbers = statistics(
        [result("won"), result("won", kind="help", score=1150), result("won", kind="undo", time=5)], TODAY
    )
    assert (numbers["wins"], numbers["bestScore"], numbers["bestTime"]) == ({"clean": 1, "undo": 1, "help": 1}, 1150, 5)


def test_the_daily_streak_waits_for_today_and_ends_at_a_gap():
    days = [result("won", f"2026-12-{day}") for day in (20, 22, 23, 24)] + [result("won", "2026-W52-5")]
    assert statistics(days, TODAY)["dailyStreak"] == 3
    assert statistics([*days, result("won", "2026-12-25")], TODAY)["dailyStreak"] == 4
    assert statistics(days, date(2026, 12, 26))["dailyStreak"] == 0


def test_the_chart_stays_small_and_follows_recent_games():
    progress = statistics([result("lost")] * 5000 + [result("won")] * 5000, TODAY)["progress"]
    assert (len(progress), progress[0]["rate"], progress[-1]) == (40, 0, {"games": 10_000, "rate": 1})
