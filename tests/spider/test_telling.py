"""How Spider's plans are cut into steps, and what is said of them."""

import pytest

from solitaire import Game, catalog
from solitaire.core.language import PSEUDO, speaking
from solitaire.core.rules import Step, replay
from solitaire.spider.advisor import analysis
from solitaire.spider.advisor.alternatives import before_the_deal, passed_up
from solitaire.spider.advisor.planner import Effort, choose_lines
from solitaire.spider.advisor.polish import polish
from solitaire.spider.advisor.sequencing import in_steps
from solitaire.spider.advisor.workspace import Manner
from solitaire.spider.masked import masked_position
from solitaire.spider.seen import see
from solitaire.spider.telling.contrast import advantages
from solitaire.spider.telling.outcomes import LineOutcome
from solitaire.spider.telling.reasons import tell
from solitaire.spider.telling.steps import is_deep, order, told_steps
from tests.helpers import spider_table

SPIDER = catalog.DEFINITIONS["spider4"]
RULES = SPIDER.rules
WALLS = ["AC", "AD", "AC", "AD", "AH", "AH", "KH", "KH"]
SWAP = ("9S 8H", "9H 8S", "", "9C | 5D")
TOWER = ("2C | 9D 8H 7S 6D", "9H", "", "", "TC")


def table(*columns):
    position = spider_table(*columns, *WALLS[: 10 - len(columns)], stock="KC KC KD KD QC QC QD QD JD JD")
    return masked_position(RULES, see(position))


def played(masked, line):
    return replay(RULES, masked.position, line.split())


def told(masked, line):
    steps = played(masked, line)
    return tell(masked, steps, passed_up(masked, steps), before_the_deal(masked, steps))


def test_order_counts_suits_and_empty_columns_less_the_cards_out_of_order():
    assert order(table("9S 8S 7H", "", "4C | 2D 6D JS").position) == 1 + 1 - 2


@pytest.mark.parametrize(
    ("columns", "line", "steps"),
    [
        (SWAP, "1-3 2-1 3-2", ["Swap the 8♠ and the 8♥: 2 more cards in suit."]),
        (("TC 5D", "9C", ""), "1-3 2-1", ["Make way for the 9♣ to go on the 10♣: 1 more card in suit."]),
        (("4D 7S", "8H"), "1-2", ["Put the 7♠ on the 8♥: 1 more card in rank order."]),
        (("4D 8H 7S", "9H", ""), "1-3 1-2 3-2", ["Carry the 8♥–7♠ to the 9♥: 1 more card in suit."]),
        (("7S", "8S"), "1-2", ["Put the 7♠ on the 8♠: 1 more empty column, and 1 more card in suit."]),
        (("2C | 8D 7S", "8H", "9C"), "1-2 1-3", ["Dig down in column 1: a card turns up."]),
        (("5S KS", "", "8C"), "1-2 deal", ["Fill column 2 with the K♠. Then deal."]),
    ],
)
def test_a_step_names_its_gain(columns, line, steps):
    masked = table(*columns)
    assert [step.text for step in told_steps(masked.position, played(masked, line))] == steps


def test_a_plan_has_its_point_its_steps_its_nudges_and_what_it_is_preferred_to():
    plan = told(table(*SWAP), "1-3 2-1 3-2 4-3")
    assert plan.point == "Put 2 more cards in suit. Then turn column 4's card."
    assert [step.moves for step in plan.stages] == [3, 1]
    assert plan.stages[1].text == "Move the 5♦ to column 3: a card turns up, at the price of an empty column."
    assert plan.nudges[0] == "Two cards of one rank would be better in each other's places."
    assert plan.nudges[3] == "A card can be turned in 1 move."
    assert plan.instead == (
        "Column 4's card could be turned at once, but it pays to prepare. This way leaves 2 more cards in suit."
    )
    assert not plan.deep


@pytest.mark.parametrize(
    ("columns", "better", "other", "lesson", "text"),
    [
        (("9C | 7S", "8H", "", "3D"), "1-2", "1-3", "spend", "This way keeps column 3 empty."),
        (("9C | 7S", "8S", "4D", "5C"), "3-4 1-2", "1-2", "empty", "This way empties column 3."),
        (("9C | 7S", "8H"), "1-2", "deal", "deal", "This way turns a card, in column 1."),
        (("9C | 7S", "3D 8H", "3C 8S"), "1-3", "1-2", "suit", "This way leaves 1 more card in suit."),
        (("9C | 7S", "2C 2D 3S 4S | 7D", "8H"), "1-3", "2-3", "short", "This way digs in column 1"),
        (("2C | 7S", "2D | 6D", "8H"), "1-3", "2-1", "first", "This way the 6♦ can still go on the 7♠ next."),
    ],
)
def test_an_advantage_is_seen_on_the_better_table_alone(columns, better, other, lesson, text):
    masked = table(*columns)
    better, other = (LineOutcome(masked.position, played(masked, line)) for line in (better, other))
    found = [one for one in advantages(masked, better, other) if one.text.startswith(text)]
    assert [one.lesson for one in found] == [lesson]
    assert found[0].kind not in [one.kind for one in advantages(masked, other, better)]
    assert not advantages(masked, better, better)


@pytest.mark.parametrize(("line", "moves"), [("deal", "2 moves"), ("4-5 deal", "2 moves"), ("1-2 deal", "1 move")])
def test_no_deal_passes_a_card_in_silence_however_far_off_it_is(line, moves):
    plan = told(table("2C | 8D 7S", "8H", "9C", "JS 3D", "4S"), line)
    assert f"Column 1's card could be turned in {moves}" in plan.reasons[-1]


def test_a_move_from_one_suit_to_the_same_joins_nothing():
    assert told(table("9S 8S", "9S", "9C | 8D"), "1-2 3-1").reasons[0] == "That uncovers the 9♠ for the 8♦."


def test_the_moves_that_carry_a_stack_share_a_reason():
    assert not told(table("9C | 8H 7S", "9H", ""), "1-3 1-2").carries
    plan = told(table("9C | 4D 8H 7S", "9H", "", "5D"), "1-3 1-2 3-2 1-4")
    assert plan.carries == (range(3),)
    assert set(plan.reasons[:3]) == {"Part of carrying 8♥–7♠ to column 2. That makes one run of 9♥–8♥."}


def test_moves_that_were_found_mixed_up_are_put_step_by_step():
    masked = table("9S 8H", "9H 8S", "", "5C 4D", "5D 4C", "")
    mixed = played(masked, "1-3 4-6 2-1 5-4 3-2 6-5 9-3")
    assert in_steps(masked.position, mixed) == ["1-3", "2-1", "3-2", "4-6", "5-4", "6-5", "9-3"]


def test_a_step_ends_with_its_gain_and_every_move_has_a_lesson():
    plan = told(table("4H JD", "QS", "3C 2D", "3S", "2C | 7D 6H", "7S", "8C"), "1-2 3-4 5-6 5-7")
    assert [step.moves for step in plan.stages] == [1, 3]
    assert all(plan.tips)


def test_a_line_with_a_long_step_is_deep():
    assert not told(table(*TOWER), "1-3 1-4 1-2 1-5").deep
    assert told(table(*TOWER), "1-3 1-4 1-2 4-2 3-2 1-5").deep


def test_the_kernels_and_the_words_agree_on_what_is_deep():
    """With a price that no deep line can pay, the search must find short steps where it would otherwise go deep."""
    tree, deep = catalog.deal("spider4", "3"), {0: 0, 10**6: 0}
    while line := analysis.best_lines(RULES, see(tree.position), 16):
        masked = masked_position(RULES, see(tree.position))
        for price in deep:
            best = choose_lines(masked, Effort(16), Manner(deep=price))[0]
            deep[price] += is_deep(masked.position, polish(RULES, masked.position, best))
        tree.play(line[0])
    assert deep[10**6] < deep[0]


def test_short_lines_keep_to_their_limit():
    seen = see(table(*SWAP).position)
    assert max(map(len, analysis.best_lines(RULES, seen))) > 2
    assert 0 < max(map(len, analysis.short_lines(RULES, seen, 2))) <= 2


def test_a_hint_that_was_worked_out_in_one_language_is_told_in_another():
    steps = [Step("", catalog.deal("spider4", "1").position, ())]
    english = SPIDER.engine.hint(steps)
    with speaking(PSEUDO):
        assert SPIDER.engine.hint(steps).nudge == f"⟦{english.nudge}⟧"


@pytest.mark.soak
def test_the_steps_and_carries_of_a_whole_game_fit_their_plans():
    game, staged, carried = Game.from_seed("spider4", 1), 0, 0
    while (hint := game.hint()).move:
        assert hint.point
        assert hint.nudge
        assert hint.rest[: len(hint.carry)] == hint.carry
        if hint.stages:
            assert sum(stage.moves for stage in hint.stages) == hint.steps
            assert 1 <= hint.stage <= len(hint.stages)
        assert hint.deep == (max((stage.moves for stage in hint.stages), default=hint.steps) > 4)
        staged, carried = staged + bool(hint.stages), carried + bool(hint.carry)
        game.play(hint.move)
    assert staged
    assert carried


def test_a_short_dig_is_nudged_by_its_card_and_not_by_rank_order():
    plan = told(table("2C | 9D 4H", "5S", "TC"), "1-2 1-3")
    assert (plan.nudges[0], plan.tips[0]) == ("A card can be turned in 2 moves.", "turn")


def test_moves_before_a_deal_that_put_nothing_in_order_say_what_they_are_for():
    masked = table("9S 8H", "9D", "9C", "KS")
    plan = tell(masked, played(masked, "1-2 deal"))
    assert plan.instead.startswith("You could deal at once, but it pays to prepare. ")


def test_a_plan_clears_the_way_to_a_card_only_if_something_is_in_the_way():
    assert told(table("2C | 9D 4H", "5S", "TC"), "1-2 1-3").point == "Clear the way to column 1's hidden card."
    plan = told(table("2C | 2D", "KH QH 3S", "4D", "9S 3C"), "2-3 1-3")
    assert plan.point == "Put 1 more card in rank order. Then turn column 1's card."
    plan = told(table("2C | 2D", "4H 3S", "4D", "9S 3C"), "2-3 1-3")
    assert plan.point == "Uncover the 4♥. Then turn column 1's card."
