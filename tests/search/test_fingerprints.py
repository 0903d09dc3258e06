"""Fingerprints of the searches. A change to what one visits shows here: if it is meant, write in the new figures."""

import json
import zlib

import pytest

from benchmarks.amateur import amateur_game
from solitaire import Game, Limit, catalog
from solitaire.spider.advisor.hints import make_plan
from solitaire.spider.advisor.planner import search
from solitaire.spider.advisor.snapshots import snapshot
from solitaire.spider.advisor.workspace import workspace
from solitaire.spider.masked import masked_position
from solitaire.spider.seen import see
from solitaire.study.coach.review import VERSION
from tests.helpers import case_tree, random_game
from tests.tables import IDLE_DEALS


@pytest.mark.parametrize(
    ("game", "seed", "deals", "fingerprint"),
    [
        ("spider4", 1, 0, ("won", 35_451, 136)),
        ("spider2", 1, 0, ("won", 25_596, 118)),
        ("spider1", 1, 0, ("won", 25_223, 89)),
        ("spider4", 2, 3, ("won", 50_407, 169)),
        ("spider4", 7, 4, ("won", 102_839, 171)),
        ("spider4", 21, 4, ("lost", 40_006, 0)),
        ("spider4", 10, 5, ("lost", 1_231, 0)),
        ("spider4", 13, 5, ("won", 123_832, 158)),
        ("slide", 2, 0, ("won", 1_537, 129)),
        ("slide", 9, 0, ("won", 1_357, 114)),
        ("slide-gaps", 1, 0, ("won", 1_837, 154)),
    ],
)
def test_the_solver_gives_its_known_result_nodes_and_moves(game, seed, deals, fingerprint):
    tree = amateur_game(game, seed, deals) if deals else catalog.deal(game, str(seed))
    solution = Game(tree).solve(Limit(seconds=None, nodes=400_000))
    assert (solution.result, solution.nodes, len(solution.moves)) == fingerprint


@pytest.mark.parametrize(
    ("game", "seed", "deals", "fingerprint"),
    [
        ("spider4", 1, 0, (5, -33_608, 922_504_621)),
        ("spider2", 2, 1, (536, 107_794, 3_134_126_041)),
        ("spider1", 3, 1, (373, 188_745, 95_727_254)),
        ("spider4", 2, 3, (987, -38_470, 798_241_998)),
        ("spider4", 13, 5, (126, -233_724, 34_420_104)),
    ],
)
def test_the_advisor_gives_its_known_nodes_odds_and_plan(game, seed, deals, fingerprint):
    tree = amateur_game(game, seed, deals)
    table, seen = masked_position(tree.rules, see(tree.position)), see(tree.position)
    with workspace(table.suits) as space:
        found = search(space, snapshot(table), 40)
    plan = " ".join(make_plan(tree.rules, seen, 1).moves)
    assert (found.nodes, found.candidates["logit"][0], zlib.crc32(plan.encode())) == fingerprint


@pytest.mark.soak
@pytest.mark.parametrize(
    ("start", "aim", "fingerprint"),
    [
        pytest.param(lambda: catalog.read(IDLE_DEALS), 819, (4, 954_031_892), id="idle deals"),
        pytest.param(lambda: amateur_game("spider4", 2, 1), 819, (4, 2_987_020_059), id="spider4"),
        pytest.param(lambda: amateur_game("spider2", 2, 1), 819, (4, 1_634_662_066), id="spider2"),
        pytest.param(lambda: random_game("spider1", 2, 15), 819, (4, 1_060_713_976), id="spider1"),
        pytest.param(lambda: random_game("spider4", 3, 25), 819, (4, 2_146_191_759), id="random moves"),
        pytest.param(lambda: case_tree("slide-lost"), 819, (4, 955_885_301), id="slide"),
        pytest.param(lambda: random_game("slide-gaps", 1, 30), 500, (4, 2_155_213_980), id="slide-gaps"),
    ],
)
def test_a_change_in_what_the_coach_finds_comes_with_a_new_version(start, aim, fingerprint):
    """Kept reviews are made anew only when the version rises, so raise it before you write in a new checksum.

    Their sentences are made when they are read, so those may change freely.
    """
    review = Game(start()).coach(aim)
    figures = [f"{figure:.2f}" for figure in (review.accuracy, *review.values, *review.costs)]
    misses = [(one.move, one.kind, one.better) for one in (*review.errors, *review.leaks)]
    said = json.dumps([figures, misses, [one.moves for one in review.deep_lines], [one.move for one in review.finds]])
    assert (VERSION, zlib.crc32(said.encode())) == fingerprint, said
