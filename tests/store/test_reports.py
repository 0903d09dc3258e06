"""Which games the statistics coach, and what becomes of their reports."""

import json

import pytest

from solitaire import catalog
from solitaire.store.errors import ArchiveError
from solitaire.store.finished import finished_games, keep_report, mistake_totals
from solitaire.store.history import difficulties_played
from solitaire.store.reports import GameReport
from tests.helpers import case_tree
from tests.store.keeping import ME, exported, game_lines, imported, play_deal

REPORT = GameReport(1, 61.5, 0, 0, {"missed-set": (2, 45.0, "pairs")})


def finished(games, latest=None):
    return finished_games(games.database, ME, "slide", range(2, 1_000), [None], latest)


def test_a_deal_counts_by_its_first_result_in_the_order_of_results(games):
    play_deal(games, "late", "L1", "L2")
    play_deal(games, "retried", "L1", "restart", "T1", "T2", "abandon", "restart", "B1", "B2", "B3", "abandon")
    play_deal(games, "short", "L1", "abandon")
    play_deal(games, "under way", "L1", "L2")
    late = play_deal(games, "late", "abandon")
    assert [game.end for game in finished(games)] == [3, 2]
    assert [game.id for game in finished(games, latest=2)] == [late]


def test_a_won_hand_waits_until_it_is_played_out_or_left(games):
    perfect = case_tree("slide-perfect")
    play_deal(games, perfect.seed, *perfect.moves()[:-1])
    assert finished(games) == []
    play_deal(games, "another")
    [left] = finished(games)
    keep_report(games.database, left, REPORT)
    play_deal(games, perfect.seed, perfect.moves()[-1])
    assert [(game.score, game.version) for game in finished(games)] == [(819, None)]


def test_a_report_follows_its_line_through_a_merge(games, other):
    play_deal(other, "1", "L1", "L2", "abandon")
    keep_report(other.database, finished(other)[0], REPORT)
    play_deal(games, "1", "T1", "T2", "T3")
    imported(games, exported(other))
    [game] = finished(games)
    assert (game.end, game.accuracy, mistake_totals(games.database, [game])) == (5, 61.5, [REPORT.faults])


def test_a_deal_stays_chosen_or_random_as_it_was_first_played(games, other):
    for place, difficulty in ((other, "easy"), (games, None)):
        with place.open(ME, place.start(ME, catalog.deal("spider4", "1"), difficulty)) as saved:
            saved.play(["deal"])
    ours, theirs = exported(games), exported(other)
    imported(games, theirs), imported(other, ours)
    assert [difficulties_played(place.database, ME, "spider4") for place in (games, other)] == [["easy"]] * 2


@pytest.mark.parametrize(
    "damage", ["faults = 'x'", "faults = '[]'", "accuracy = 'high'", "runs = 99", "turned = x'ff'"]
)
def test_a_damaged_report_costs_only_itself(games, damage):
    play_deal(games, "1", "L1", "L2", "abandon")
    keep_report(games.database, finished(games)[0], REPORT)
    with games.database.transaction() as db:
        db.execute(f"UPDATE reports SET {damage}")
    assert [line["reports"] for line in game_lines(exported(games))] == [{}]
    assert len(mistake_totals(games.database, finished(games))) <= 1


def test_an_import_names_a_report_that_makes_no_sense(games, other):
    play_deal(games, "1", "L1", "L2", "abandon")
    keep_report(games.database, finished(games)[0], REPORT)
    assert game_lines(exported(games))[0]["reports"] == {"2": json.loads(json.dumps(REPORT._asdict()))}
    with pytest.raises(ArchiveError, match="line 2: reports: 2: accuracy"):
        imported(other, exported(games).replace(b"61.5", b"615"))
