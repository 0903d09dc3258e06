"""What the advisor offers for analysing and coaching."""

import pytest

from solitaire import catalog
from solitaire.spider.advisor import analysis
from solitaire.spider.seen import see
from tests.helpers import case_tree
from tests.tables import MUCH_TO_DO

RULES = catalog.RULES["spider4"]


def test_the_chance_falls_with_every_idle_deal():
    tree, chances = catalog.read(MUCH_TO_DO), []
    for _ in range(3):
        chances.append(analysis.chance(RULES, see(tree.position)))
        tree.play(["deal"])
    assert 1 > chances[0] > chances[1] > chances[2] > 0


def test_a_decided_game_has_no_doubt_and_no_plans():
    won, lost, all_but_won = (case_tree(f"spider4-{name}") for name in ("won", "lost", "auto-finish"))
    assert [analysis.chance(RULES, see(tree.position)) for tree in (won, lost, all_but_won)] == [1, 0, 1]
    for tree in (won, lost):
        assert analysis.best_lines(RULES, see(tree.position)) == []


def test_dealing_past_cards_that_could_be_turned_is_judged_worse():
    seen = see(catalog.read(MUCH_TO_DO).position)
    best = analysis.chance_after(RULES, seen, analysis.best_lines(RULES, seen)[0])
    assert analysis.chance_after(RULES, seen, ["deal"]) < best - 0.05
    assert best == pytest.approx(analysis.chance(RULES, seen), abs=0.05)


def test_a_line_may_not_go_on_past_a_card_that_it_shows():
    with pytest.raises(ValueError, match="only the last move"):
        analysis.chance_after(RULES, see(catalog.deal("spider4", "1").position), ["deal", "deal"])


@pytest.mark.soak
def test_quick_games_are_repeatable_and_fewer_suits_are_easier():
    def wins(game):
        trees = [catalog.deal(game, str(seed)) for seed in range(20)]
        return [won for tree in trees for won in analysis.quick_wins(tree.rules, tree.deck, [2, 4])]

    assert wins("spider4") == wins("spider4")
    assert 0 < sum(wins("spider4")) < sum(wins("spider1")) - 10
    with pytest.raises(ValueError, match="width"):
        analysis.quick_wins(RULES, RULES.cards, [10_000])
