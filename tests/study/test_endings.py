"""Personal bests, and where two lines part."""

from dataclasses import replace
from itertools import permutations

import pytest

from solitaire import catalog
from solitaire.core.challenges import opening_of
from solitaire.store.attempts import Attempt
from solitaire.study.challenges import parting
from solitaire.study.progress.bests import personal_bests
from tests.helpers import case_tree

SPIDER, WON = catalog.DEFINITIONS["spider4"], case_tree("spider4-won")


def win(score, seconds):
    return Attempt(outcome="won", score=score, moves=1_300 - score, own_score=score, own_time=seconds * 1_000)


def loss(runs, moves):
    return Attempt(outcome="lost", score=500 - moves + 100 * runs, moves=moves, own_moves=moves)


@pytest.mark.parametrize(
    ("result", "others", "bests"),
    [
        (win(1_000, 60), [loss(3, 90), Attempt()], ["first win"]),
        (win(1_000, 60), [replace(win(1_100, 9), counted=False)], ["first win"]),
        (win(1_000, 60), [win(999, 61), win(900, 0)], ["score", "time"]),
        (win(1_000, 60), [win(1_000, 61)], ["time"]),
        (win(1_000, 0), [win(1_000, 61)], []),
        (replace(win(1_000, 60), counted=False), [], []),
        (loss(2, 300), [loss(1, 50), Attempt(outcome="lost")], ["runs"]),
        (loss(1, 40), [loss(1, 50)], []),
        (loss(7, 40), [win(900, 60)], []),
        (loss(2, 40), [], []),
        (replace(loss(2, 300), own_moves=299), [loss(1, 50)], []),
        (replace(win(1_000, 60), own_score=None, own_time=None), [], []),
    ],
)
def test_a_best_beats_every_other_result_that_counts(result, others, bests):
    assert personal_bests(result, others, scored=False) == bests


def test_a_lost_hand_of_super_slide_may_have_the_best_score():
    hands = [Attempt(outcome="lost", score=score, moves=40, own_moves=40) for score in (250, 120)]
    assert personal_bests(hands[0], hands[1:], scored=True) == ["score"]
    assert personal_bests(hands[1], hands[:1], scored=True) == []


def line(moves):
    tree = opening_of(WON)
    tree.play(moves)
    return tree.steps()


def test_lines_part_at_the_last_table_that_both_reached():
    moves = WON.moves()
    assert parting(SPIDER, line(["deal"]), line(moves)) == (0, 0)
    assert parting(SPIDER, line([]), line(moves)) == (0, 0)
    assert parting(SPIDER, line(moves[:5]), line(moves)) == parting(SPIDER, line(moves), line(moves[:5])) == (5, 5)
    assert parting(SPIDER, line(moves), line(moves)) == (WON.depth, WON.depth)


def test_the_same_moves_in_another_order_have_not_parted():
    opening = WON.steps()[0].position
    for first, second in permutations(WON.rules.legal(opening)[:-1], 2):
        if len({*first.split("-"), *second.split("-")}) == 4:
            theirs = line([second, first, "deal"])
            assert parting(SPIDER, line([first, second]), theirs) == (2, 2)
            return
    raise AssertionError("the deal has no two moves that commute")


def test_two_wins_do_not_meet_on_the_bare_table():
    moves, before = WON.moves(), WON.steps()[-2].position
    source, target = moves[-1].partition("x")[0].split("-")
    empty = next(number for number, cards in enumerate(before.columns, 1) if not cards)
    count = moves[-1].partition("x")[2] or 1
    theirs = line([*moves[:-1], f"{source}-{empty}x{count}", f"{empty}-{target}"])
    assert parting(SPIDER, theirs, line(moves)) == (WON.depth - 1, WON.depth - 1)
    assert parting(SPIDER, line(moves), theirs) == (WON.depth - 1, WON.depth - 1)
