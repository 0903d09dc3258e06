"""Each kind of error on a table that shows it, and how plans are told."""

import pytest

from solitaire import catalog
from solitaire.spider.coach.obvious import obvious_lines
from solitaire.spider.masked import masked_position
from solitaire.spider.seen import see
from tests.helpers import spider_table

SPIDER = catalog.DEFINITIONS["spider4"]
RULES = catalog.RULES["spider4"]
STOCK = "KC KC KD KD QC QC QD QD JD JD"
WALLS = ["AC", "AD", "AC", "AD", "AH", "AH", "KH", "KH"]
KINGS_DOWN = "KS QS JS TS 9S 8S 7S 6S 5S 4S"

# The columns, the line played, the better one, its lesson, and what the coach says.
ERRORS = {
    "missed-run": (
        (KINGS_DOWN, "3S 2S AS", "9C | 3D"),
        "3-1",
        "2-1",
        "run",
        "You put the 3♦ on the 4♠ in column 1. "
        "It was better to put the 3♠–A♠ on the 4♠ in column 1. "
        "This way finishes a run, which makes room.",
    ),
    "early-deal": (
        ("9C | 7S", "8S"),
        "deal",
        "1-2",
        "turn",
        "You dealt with a card left to turn. "
        "It was better to put the 7♠ on the 8♠ in column 2. "
        "This way turns a card, in column 1.",
    ),
    "missed-turn": (
        ("9C | 7S", "8H", "TC 7D"),
        "3-2 deal",
        "1-2",
        "turn",
        "You put the 7♦ on the 8♥, which was wanted for the 7♠. "
        "It was better to put the 7♠ on the 8♥ in column 2. "
        "This way turns a card, in column 1.",
    ),
    "early-turn": (
        ("9S 8H", "9H 8S", "", "9C | 5D"),
        "4-3",
        "1-3 2-1 3-2 4-3",
        "tidy",
        "You filled the empty column to turn a card, before tidying with it. "
        "A line of 4 moves does better, starting with the 8♥ from column 1 to 3. "
        "This way leaves 2 more cards in suit.",
    ),
    "spent-column": (
        ("9C | 7S", "8H", ""),
        "1-3",
        "1-2",
        "spend",
        "Your 7♠ used up empty column 3. "
        "It was better to put the 7♠ on the 8♥ in column 2. "
        "This way keeps column 3 empty.",
    ),
    "missed-column": (
        ("9C | 6S", "8H", "7D"),
        "1-3",
        "3-2 1-2",
        "empty",
        "Your 6♠ covered the 7♦, which needed to move. "
        "A line of 2 moves does better, starting with the 7♦ from column 3 to 2. "
        "This way empties column 3.",
    ),
    "off-suit": (
        ("9C | 7S", "8H", "8S"),
        "1-2",
        "1-3",
        "suit",
        "You put the 7♠ on the 8♥, off suit. "
        "It was better to put the 7♠ on the 8♠ in column 3. "
        "This way leaves 1 more card in suit.",
    ),
    "buried-rank": (
        ("9C | 7S", "8H", "9D | 4D", "5C", "5S"),
        "1-2",
        "3-4",
        "count",
        "Your 7♠ covered the 8♥, the only free card of its rank. "
        "It was better to put the 4♦ on the 5♣ in column 4. "
        "This way leaves the 8♥ free, and 7 unseen cards would fit on it.",
    ),
    "spread-junk": (
        ("9C | 7S", "9H 8H", "3C 5D 8D"),
        "1-2",
        "1-3",
        "junk",
        "Your 7♠ mixed another suit into column 2, which was in good order. "
        "It was better to put the 7♠ on the 8♦ in column 3. "
        "This way leaves column 2 as one run, so that one move could empty it.",
    ),
    "missed-join": (
        ("9C | 7S", "8S", "TC 4D", "5D"),
        "1-2",
        "3-4 1-2",
        "suit",
        "You turned column 1's card with tidying left to do. "
        "It was better to put the 4♦ on the 5♦ in column 4 first. "
        "This way leaves 1 more card in suit.",
    ),
    "other": (
        ("9C | 7S", "8H", "8D"),
        "1-2",
        "1-3",
        None,
        "You put the 7♠ on the 8♥ in column 2. "
        "It was better to put the 7♠ on the 8♦ in column 3. "
        "No one thing on the table shows why.",
    ),
    "missed-swap": (
        ("9S 8H", "9H 8S", "9D", "9C | 5D", "6D"),
        "4-5",
        "1-3 2-1 3-2 4-5",
        "swap",
        "You turned column 4's card with tidying left to do. "
        "A line of 4 moves does better, starting with the 8♥ from column 1 to 3. "
        "This way leaves 2 more cards in suit.",
    ),
    "short-run": (
        ("9C | 7S", "QS JS TS 9S 8S", "8S"),
        "1-3",
        "1-2",
        "run",
        "You put the 7♠ on the 8♠ in column 3. "
        "It was better to put the 7♠ on the 8♠ in column 2. "
        "This way builds a longer run of one suit, Q♠–7♠.",
    ),
    "move-order": (
        ("9C | 7S", "8H", "8D", "2C 6H 4D", "5C", "5S"),
        "1-2",
        "4-5 1-2",
        "first",
        "You put the 7♠ on the 8♥ in column 2. "
        "It was better to put the 4♦ on the 5♣ in column 5 first. "
        "This way the 5♠ can still go on the 6♥ next.",
    ),
    "tall-column": (
        ("9C 9C 9D 9D 2C | 7S", "2D | 7D", "8H"),
        "1-3",
        "2-3",
        "short",
        "You turned a card in column 1. "
        "It was better to put the 7♦ on the 8♥ in column 3. "
        "This way digs in column 2, which has fewer hidden cards and so will be empty sooner.",
    ),
    "cluttered-column": (
        ("9C | 7S", "2C | 3D 8H", "3C 5D 8D 4H 8D"),
        "1-2",
        "1-3",
        "junk",
        "You put the 7♠ on the 8♥ in column 2. "
        "It was better to put the 7♠ on the 8♦ in column 3. "
        "This way leaves less on top of column 2's hidden cards.",
    ),
    "lost-place": (
        ("9C | 7S", "8H", "8D", "2C 6H 3D", "4C", "4S"),
        "1-2",
        "4-5 1-2",
        "count",
        "You put the 7♠ on the 8♥ in column 2. "
        "It was better to put the 3♦ on the 4♣ in column 5 first. "
        "This way leaves the 6♥ free, and 8 unseen cards would fit on it.",
    ),
    "misplaced-king": (
        ("9C | KS", "9D | 4D", ""),
        "2-3",
        "1-3",
        "kings",
        "You moved the 4♦ to empty column 3. "
        "It was better to move the K♠ to column 3. "
        "This way the K♠ has a column of its own, where it blocks nothing.",
    ),
    "poor-fill": (
        ("9C | 2C 5D 3H 7S", "9D | 9S 8S 4D", ""),
        "1-3 deal",
        "2-3 deal",
        "fill",
        "You filled column 3 with the 7♠, for the deal. "
        "It was better to move the 4♦ to column 3. "
        "This way leaves just one run on column 2's hidden cards, so one move could turn the next.",
    ),
}


def table(*columns):
    return spider_table(*[*columns, *WALLS][:10], stock=STOCK)


@pytest.mark.parametrize("kind", [*SPIDER.mistake_names, "other"])
def test_each_kind_is_found_and_told(kind):
    columns, played, better, lesson, words = ERRORS[kind]
    seen, commentator = see(table(*columns)), SPIDER.engine.commentator()
    played, better = tuple(played.split()), tuple(better.split())
    assert commentator.diagnose(seen, played, better) == (kind, words, lesson)
    assert commentator.diagnose(seen, better, better).kind == "other"
    assert kind == "other" or commentator.habit(kind, 3).startswith("3 times you ")


def test_an_error_after_which_no_line_was_found_says_so():
    commentator, seen = SPIDER.engine.commentator(), see(table("9C | 7S", "8H", "TC", "5S 2D", "3D"))
    told = [commentator.diagnose(seen, played, ("1-2",)).why for played in (("4-5",), ("4-5", "deal"))]
    assert ["After that, the coach sees no way on." in why for why in told] == [True, False]


def test_the_obvious_lines_tidy_by_single_moves_before_they_turn_a_card_or_deal():
    def obvious(*columns):
        return obvious_lines(masked_position(RULES, see(table(*columns))))

    assert obvious("9C | 7S", "8H", "TC 4D", "5D") == [("1-2",), ("3-4", "1-2")]
    assert obvious("9C | 7S", "7C 4D", "5D") == [("2-3", "deal")]
    assert obvious("9C | 7S", "9H") == []


def test_a_line_that_would_now_turn_a_card_midway_is_dropped():
    coach, seen = catalog.DEFINITIONS["spider4"].engine.coach(), see(table("9C | 7S", "8H", "TC | 4D"))
    assert coach.adapted(seen, ("1-2", "3-1"), "5-6") is None
    assert coach.adapted(seen, ("5-6", "1-2"), "5-6") == ("1-2",)
