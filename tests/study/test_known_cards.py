"""The coach does not blame a move that was right by what the player knew."""

import pytest

from solitaire import catalog
from solitaire.search.memory import Memory
from solitaire.search.results import HIGHEST_AIM
from solitaire.study.coach.judgement import judging
from solitaire.study.coach.review import GameReviewer
from tests.helpers import random_game


def costs(tree, known_from=()):
    engine = catalog.DEFINITIONS[tree.rules.id].engine
    review = GameReviewer(engine, tree.steps(), known_from=known_from).run()
    return {moment.move: moment.cost for moment in (*review.errors, *review.leaks)}


def everything(tree, move=1):
    return tuple((card, move) for card in range(len(tree.deck)))


def test_moves_that_rest_on_known_cards_are_excused_from_the_move_at_which_they_were_known():
    engine, memory = catalog.DEFINITIONS["spider4"].engine, Memory(frozenset(range(104)))
    for seed in range(3, 9):
        tree = catalog.deal("spider4", f"train{seed}")
        for _ in range(15):
            tree.play([engine.hint(tree.steps(), memory=memory).move])
        if blind := costs(tree):
            break
    first = min(blind)
    assert costs(tree, everything(tree)) == {}
    assert costs(tree, everything(tree, first + 1)) == {first: blind[first]}


@pytest.mark.soak
def test_knowing_cards_never_makes_a_played_move_cost_more():
    tree = random_game("spider4", 3, 12)
    engine, known = catalog.DEFINITIONS["spider4"].engine, frozenset(range(104))
    blind, informed = costs(tree), costs(tree, everything(tree))
    assert informed
    assert all(cost <= blind.get(move, 0) + 1e-9 for move, cost in informed.items())
    for move in blind:
        *_, judged = filter(None, judging(engine, tree.steps()[: move + 1], HIGHEST_AIM, known, lenient=True))
        assert judged.cost == pytest.approx(informed.get(move, 0))
