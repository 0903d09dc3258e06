import pytest

from solitaire import catalog
from solitaire.study.coach.results import Mistake
from solitaire.study.progress.trends import costliest, tally, trend


def mistake(kind, cost, tip="deal"):
    return Mistake(move=1, cost=cost, grade="mistake", kind=kind, better=(), why="", goal="", tip=tip)


def test_a_trend_sets_the_last_ten_games_against_the_ten_before():
    found = trend([0] * 5 + [40] * 10 + [None] + [70] * 10)
    assert (found["before"], found["now"], found["points"][-1]) == (40, 70, {"games": 25, "mean": 70})
    assert (trend([50] * 19)["before"], trend([None])) == (None, None)


def test_a_long_trend_stays_small():
    points = trend(range(10_000))["points"]
    assert (len(points), points[0], points[-1]["games"]) == (40, {"games": 250, "mean": 124.5}, 10_000)


def test_kinds_are_ranked_by_their_cost_in_an_average_game():
    often = [mistake("off-suit", 0.05, "suit")] * 3
    games = [
        tally([*often, mistake("other", 0.9, None)]),
        tally([mistake("early-deal", 0.4)]),
        {},
        {"unheard-of": (1, 9, "")},
    ]
    found = [
        (kind["kind"], kind["tip"], kind["count"], kind["cost"])
        for kind in costliest(games, catalog.DEFINITIONS["spider4"].mistake_names)
    ]
    assert found == [("early-deal", "deal", 1, 0.1), ("off-suit", "suit", 3, pytest.approx(0.0375))]
