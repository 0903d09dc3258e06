import time
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path

import pytest

from solitaire import Limit, catalog
from solitaire.core.rules import position_after
from solitaire.core.tree import MAX_LINE, Tree
from solitaire.search.results import Hint, Solution
from solitaire.search.slices import finish
from solitaire.study.hindsight.findings import Findings, verdict
from solitaire.study.hindsight.search import HindsightSearch
from tests.helpers import case_tree, random_game, spoiled_spider

SPIDER, SLIDE = catalog.DEFINITIONS["spider4"], catalog.DEFINITIONS["slide"]


def review(definition, tree, nodes=None):
    return list(HindsightSearch(definition, tree.steps(), Limit(seconds=None, nodes=nodes)).run())


def record(name):
    return catalog.read((Path(__file__).parent / "records" / f"{name}.txt").read_bytes())


def drops_of(name):
    tree = record(name)
    return {drop.after + 1: drop for drop in review(catalog.DEFINITIONS[tree.rules.id], tree)[-1].drops}


def advise(monkeypatch, move):
    monkeypatch.setattr(type(SLIDE.engine), "ponder", lambda _, steps: iter([Hint(move=move(steps), reason="")]))


def test_the_turning_point_of_a_spider_game_is_found_and_proven():
    tree, point = spoiled_spider()
    *earlier, found = review(SPIDER, tree)
    assert (found.turning_point, found.proven) == (point, True)
    assert SPIDER.rules.is_win(position_after(SPIDER.rules, tree.steps()[point].position, found.moves))
    assert found.drops[0].played["move"] == tree.moves()[point]
    assert earlier
    assert max(picture.progress for picture in earlier) < found.progress == 1


def test_a_won_game_was_never_spoiled():
    tree = case_tree("spider4-won")
    [found] = review(SPIDER, tree)
    assert (found.turning_point, found.proven, found.moves, found.blame) == (tree.depth, False, (), None)


def test_each_drop_in_super_slide_is_explained():
    tree = case_tree("slide-two-sets")
    found = review(SLIDE, tree)[-1]
    assert list(found.payoffs) == [step.position.ceiling() for step in tree.steps()]
    assert (found.score, found.proven, found.blame) == (819, True, "mistake")
    assert found.turning_point == found.payoffs.count(819) - 1
    assert "second king discarded: no set of kings" in [drop.why for drop in found.drops]


def test_following_the_advisor_into_a_loss_is_bad_luck_with_no_better_move(monkeypatch):
    tree = case_tree("slide-two-sets")
    advise(monkeypatch, lambda steps: tree.moves()[len(steps) - 1])
    found = review(SLIDE, tree)[-1]
    assert (found.blame, found.drops[0].better) == ("luck", None)


def test_advice_that_the_solver_cannot_settle_is_not_bad_luck(monkeypatch):
    tree, solving = case_tree("slide-two-sets"), type(SLIDE.engine).solving
    played = {step.position for step in tree.steps()}

    def gives_up_elsewhere(definition, at, limit):
        return (yield from solving(definition, at, limit)) if at in played else Solution(result="unknown", score=0)

    monkeypatch.setattr(type(SLIDE.engine), "solving", gives_up_elsewhere)
    found = review(SLIDE, tree)[-1]
    before = tree.steps()[found.turning_point].position
    harmless = [move for move in tree.rules.legal(before) if tree.rules.play(before, move).position.ceiling() == 819]
    advise(monkeypatch, lambda _: next(move for move in harmless if move != found.moves[0]))
    found = review(SLIDE, tree)[-1]
    assert (found.proven, found.blame, found.drops[0].better) == (True, "unclear", None)


def test_an_unproven_drop_is_unclear_and_the_clock_changes_nothing(monkeypatch):
    tree = record("spider-unsteady-review")
    found = review(SPIDER, tree, 1_000_000)[-1]
    assert (found.proven, found.blame, found.drops[0].better) == (False, "unclear", None)
    monkeypatch.setattr(time, "perf_counter", count(step=100).__next__)
    assert review(SPIDER, tree, 1_000_000)[-1] == found


def test_padding_a_game_to_the_longest_line_changes_only_the_numbers_of_its_moves():
    tree, point = spoiled_spider()
    moves, steps = tree.moves(), tree.steps()
    at, back = next(
        (at, back) for at in range(point) if (back := SPIDER.engine.way_back(steps[at].position, steps[at + 1]))
    )
    padding = [moves[at], back] * ((MAX_LINE - len(moves)) // 2)
    padded = Tree(tree.rules, tree.deck)
    padded.play([*moves[:at], *padding, *moves[at:]])
    plain, found = review(SPIDER, tree)[-1], review(SPIDER, padded)[-1]
    assert (found.turning_point, found.moves) == (point + len(padding), plain.moves)
    assert found.drops == (replace(plain.drops[0], after=found.turning_point),)


def test_a_way_back_is_given_exactly_when_one_move_restores_the_table():
    rules, answers = SPIDER.rules, set()
    for seed in range(5):
        for before, step in pairwise(random_game("spider4", seed, 80).steps()):
            table = before.position._replace(moves=before.position.moves + 2)
            backs = [move for move in rules.legal(step.position) if rules.play(step.position, move).position == table]
            assert SPIDER.engine.way_back(before.position, step) == next(iter(backs), None)
            answers.add(bool(backs))
    assert answers == {True, False}


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("slide-false-reason", "the best line found after it makes no set of aces"),
        (
            "slide-partial-reason",
            "3s scored before aces, so at a lower multiplier, which accounts for 2 of the 109 points",
        ),
    ],
)
def test_a_cause_is_given_only_for_the_points_that_it_is_sure_to_cost(name, why):
    assert drops_of(name)[51].why == why


def test_the_costliest_drop_comes_first_and_is_judged():
    drops = list(drops_of("slide-wrong-headline").values())
    costs = [drop.before - drop.payoff for drop in drops]
    assert (costs[0], drops[0].after + 1, drops[0].blame) == (132, 40, "mistake")
    assert costs == sorted(costs, reverse=True)


def test_a_known_line_answers_at_once_and_leaving_it_offers_the_way_back():
    tree, findings = catalog.deal("spider4", "1"), Findings()
    finish(findings.searching(SPIDER, (), tree.position, Limit()))
    line = verdict(SPIDER, findings, (), tree.position).line
    tree.play(line[:5])
    here = verdict(SPIDER, findings, line[:5], tree.position)
    assert (here.payoff, here.proven, here.line, here.rewind) == (1, True, line[5:], None)
    tree.play([next(move for move in tree.rules.legal(tree.position) if move != line[5])])
    astray = verdict(SPIDER, findings, tuple(tree.moves()), tree.position)
    assert (astray.payoff, astray.proven, astray.rewind) == (0, False, 5)
