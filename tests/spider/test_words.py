"""Each kind of error on a table that shows it, and how plans are told."""

from typing import get_args

import pytest

from solitaire import catalog
from solitaire.core.rules import replay
from solitaire.spider.coach.mistakes import Kind, find_mistake
from solitaire.spider.coach.words import explain
from solitaire.spider.seen import see
from solitaire.spider.telling.outcomes import LineOutcome
from tests.helpers import spider_table

RULES = catalog.RULES["spider4"]
STOCK = "KC KC KD KD QC QC QD QD JD JD"
WALLS = ["AC", "AD", "AC", "AD", "AH", "AH", "KH", "KH"]
KINGS_DOWN = "KS QS JS TS 9S 8S 7S 6S 5S 4S"

# The columns, the line played, the better one, and what the coach says.
ERRORS = {
    "missed-run": (
        (KINGS_DOWN, "3S 2S AS", "9C | 3D"),
        "3-1",
        "2-1",
        "You could have finished a run of spades, in one move, "
        "but your 3♦ went on the 4♠, which that plan needs for the 3♠.",
    ),
    "early-deal": (
        ("9C | 7S", "8S"),
        "deal",
        "1-2",
        "You dealt with work left to do: column 1's card to turn and one card to put on its own suit.",
    ),
    "missed-turn": (
        ("9C | 7S", "8H", "TC 7D"),
        "3-2 deal",
        "1-2",
        "You could have turned column 1's card, in one move, "
        "but your 7♦ went on the 8♥, which that plan needs for the 7♠.",
    ),
    "early-turn": (
        ("9S 8H", "9H 8S", "", "9C | 5D"),
        "4-3",
        "1-3 2-1 3-2 4-3",
        "You filled the empty column to turn a card, before tidying with it. "
        "Used first, it puts two more cards on their own suit.",
    ),
    "spent-column": (
        ("9C | 7S", "8H", ""),
        "1-3",
        "1-2",
        "Your 7♠ used up empty column 3; the better plan keeps a column free and still turns a card.",
    ),
    "missed-column": (
        ("9C | 6S", "8H", "7D"),
        "1-3",
        "3-2 1-2",
        "You could have emptied column 3 and turned a card, in two moves, "
        "but your 6♠ covered the 7♦, which that plan moves.",
    ),
    "off-suit": (
        ("9C | 7S", "8H", "8S"),
        "1-2",
        "1-3",
        "You put the 7♠ on the 8♥, when it could have gone on the 8♠, its own suit.",
    ),
    "buried-rank": (
        ("9C | 7S", "8H", "9D | 7D"),
        "1-2",
        "3-2",
        "Your 7♠ covered the only free 8, which the better plan needs for the 7♦.",
    ),
    "spread-junk": (
        ("9C | 7S", "9H 8H", "3C 5D 8D"),
        "1-2",
        "1-3",
        "Your 7♠ mixed another suit into column 2, which was in good order.",
    ),
    "missed-join": (
        ("9C | 7S", "8S", "TC 4D", "5D"),
        "1-2",
        "3-4 1-2",
        "There was tidying left to do: the better plan puts one more card on its own suit before the card is turned.",
    ),
    "other": (
        ("9C | 7S", "8S", "9D | 4D", "5D", "8C"),
        "1-2",
        "3-4",
        "Your line would put the 7♠ on the 8♠ to turn column 1's card; "
        "the better one would put the 4♦ on the 5♦ to turn column 3's card.",
    ),
}


def table(*columns):
    return spider_table(*[*columns, *WALLS][:10], stock=STOCK)


@pytest.mark.parametrize("kind", get_args(Kind))
def test_each_kind_is_found_and_told(kind):
    columns, *lines, words = ERRORS[kind]
    start = table(*columns)
    played, better = (LineOutcome(start, replay(RULES, start, line.split())) for line in lines)
    assert explain(find_mistake(played, better), played, better)[:2] == (kind, words)
    assert kind == "other" or find_mistake(better, better).kind == "other"


def test_an_error_after_which_no_line_was_found_says_so():
    coach, seen = catalog.DEFINITIONS["spider4"].engine.coach(), see(table("9C | 7S", "8H", "TC", "5S 2D", "3D"))
    dead_end, going_on = (coach.diagnose(seen, played, ("1-2",)).why for played in (("4-5",), ("4-5", "deal")))
    assert dead_end == f"{going_on} After your move, the coach sees no way on."


def test_a_line_that_would_now_turn_a_card_midway_is_dropped():
    coach, seen = catalog.DEFINITIONS["spider4"].engine.coach(), see(table("9C | 7S", "8H", "TC | 4D"))
    assert coach.adapted(seen, ("1-2", "3-1"), "5-6") is None
    assert coach.adapted(seen, ("5-6", "1-2"), "5-6") == ("1-2",)
