import pytest

from solitaire import IllegalMoveError, catalog
from solitaire.core.rules import replay
from tests.helpers import spider_table

KIT = catalog.DEFINITIONS["spider4"]
FULL = ["KD"] * 10


def best(position, column, count=1):
    return KIT.presenter.view(position)["grabs"][position.columns[column][-count]]["best"]


def test_double_click_prefers_own_suit_then_another_then_an_empty_column():
    assert best(spider_table("2D 8S", "", "9H", "9S"), 0) == 3
    assert best(spider_table("2D 8S", "", "9H"), 0) == 2
    assert best(spider_table("2D 8S", "KD"), 0) == 2


def test_double_click_makes_the_longest_run_and_breaks_ties_to_the_right():
    assert best(spider_table("8S", "9S", "TS 9S"), 0) == 2
    assert best(spider_table("9H", "8S", "KD", "9C"), 1) == 3
    assert best(spider_table("9H", "9C", "8S"), 2) == 0


def test_double_click_never_sends_a_whole_column_to_an_empty_one():
    position = spider_table("8S 7S")
    assert (best(position, 0, 2), best(position, 0, 1)) == (None, 1)


def test_unseen_cards_are_counted():
    unseen = KIT.presenter.view(catalog.deal("spider2", "1").position)["unseen"]
    assert (list(unseen), sum(map(sum, unseen.values()))) == (["S", "H"], 94)


@pytest.mark.parametrize(
    ("columns", "gesture", "length"),
    [
        (["2C 8S 7H", "9D", "", *FULL[:7]], "1-2x2", 3),
        (["2C 8S 7H", "9D", "8C", *FULL[:7]], "1-2x2", 3),
        (["2C 8S 7H 6S 5H", "9D", "", "", *FULL[:6]], "1-2x4", 9),
        (["8S 7H 6S", "9D", "7C", "8D", *FULL[:6]], "1-2x3", 5),
    ],
)
def test_a_mixed_stack_is_carried_by_single_legal_moves(columns, gesture, length):
    before = spider_table(*columns)
    moves = KIT.presenter.unfold(before, gesture)
    after, count = replay(KIT.rules, before, moves)[-1].position, int(gesture[-1])
    assert len(moves) == length
    assert after.columns[1] == before.columns[1] + before.columns[0][-count:]
    assert after.columns[2:] == before.columns[2:]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        (["2C 8S 7H", "9D", *FULL[:8]], "too few empty columns"),
        (["2C | 8S 7H", "9D"], "turn up a card halfway"),
        (["2C 8S 6H", "9D"], "not in descending order"),
        (["2C 8S 7H", "5D"], "8♠ cannot go on column 2"),
    ],
)
def test_a_stack_that_cannot_be_carried_says_why(columns, message):
    with pytest.raises(IllegalMoveError, match=message):
        KIT.presenter.unfold(spider_table(*columns), "1-2x2")
