"""The kinds of error, the aims, and the order of recycled cards."""

from itertools import product
from statistics import median
from typing import get_args

import pytest

from benchmarks.players import follow_hints, whole_game
from solitaire import Game, catalog
from solitaire.slide.coach.words import SlideCommentator
from solitaire.slide.seen import see
from solitaire.slide.telling.contrast import Kind, advantages, told
from solitaire.slide.telling.outcomes import Outcome, every_move
from tests.helpers import random_game
from tests.slide.grids import table

RULES = catalog.RULES["slide"]
COACH = SlideCommentator(RULES)
LINES = [*(range(at, at + 4) for at in range(0, 16, 4)), *(range(at, 16, 4) for at in range(4))]


def ranks(position, cards):
    return [position.deck[card].rank for card in cards if card is not None]


def count(position, rank, cells):
    return ranks(position, [position.grid[cell] for cell in cells]).count(rank)


def side_by_side(position, rank):
    return any(count(position, rank, line[at : at + 2]) == 2 for line in LINES for at in range(3))


def nearness(position, rank):
    """0 to 3, for scattered, in line, side by side, and a set by some push of a card of another rank."""
    other = next(card for card, face in enumerate(position.deck) if face.rank != rank)
    pushed = [RULES.play(position._replace(stock=(other,)), arrow).position for arrow in RULES.legal(position)[:16]]
    if any(rank in each.set_ranks for each in pushed):
        return 3
    return side_by_side(position, rank) + any(count(position, rank, line) > 1 for line in LINES)


def holds(kind, rank, before, mine, other):
    """Each kind's test again, from the bare positions."""
    discarded = [ranks(each, each.discards).count(rank) for each in (before, mine, other)]
    match kind:
        case "second-discard":
            return discarded == [1, 2, 1]
        case "first-discard":
            return discarded == [0, 1, 0]
        case "early-set":
            return rank in mine.set_ranks[len(before.sets) :] and mine.ceiling() < before.ceiling()
        case "missed-set":
            return len(mine.sets) < len(other.sets) and rank in other.set_ranks[len(before.sets) :]
        case "missed-recycle":
            return 0 < len(mine.stock) < len(other.stock) == len(before.stock)
        case "stock-out":
            return not mine.stock and ranks(other, other.stock) == [rank]
        case "broken-pair":
            return nearness(mine, rank) < nearness(other, rank) <= nearness(before, rank)
        case "missed-pair":
            return max(nearness(mine, rank), nearness(before, rank)) < nearness(other, rank)
    ends = [ranks(other, [other.grid[cell] for cell in way]) for line in LINES for way in (line, line[::-1])]
    return any(len(line) == 4 and line[-1] == rank and rank in line[:-1] for line in ends)


def test_every_kind_is_met_and_holds_wherever_it_is_named():
    met = set()
    for step in whole_game("slide", 5, "amateur").steps()[-2::-3]:
        for mine, other in product(every_move(RULES, step.position)[:16:3], repeat=2):
            for found in advantages(other, mine):
                assert holds(found.kind, found.rank, step.position, mine.end, other.end), found
                assert told(found, other, mine).startswith("This way")
                met.add(found.kind)
            kind, why, tip = COACH.diagnose(see(step.position), mine.moves, other.moves)
            assert why.endswith(".") and (kind == "other") == (tip is None)
            assert not advantages(other, mine) or kind in (advantages(other, mine)[0].kind, "stock-out")
    assert met == set(get_args(Kind)) < set(catalog.DEFINITIONS["slide"].mistake_names)


def diagnose(position, played, better):
    return COACH.diagnose(see(position), tuple(played.split()), tuple(better.split()))


EARLY_NINES = "9 9 . .  8 . . .  8 . . .  K K Q Q"


def test_an_early_set_is_the_reason_where_nothing_more_is_lost():
    start = table("9 9 . .  8 . . .  8 . . .  . . . .", "9 8")
    assert Outcome(RULES, start, ["P13", "P41"]).sets == [9, 8]
    kind, why, tip = diagnose(start, "P13 P41", "P44")
    assert (kind, tip) == ("early-set", "low") and "After the 8s they would score" in why


def test_an_early_set_is_not_the_reason_where_the_stock_then_runs_out():
    kind, why, tip = diagnose(table(EARLY_NINES, "9 8 K Q"), "P13 P14 P24 P34", "L4")
    assert (kind, tip) == ("missed-recycle", "recycle")
    assert why.endswith("the stock runs out before the 8s, queens and kings are made.")


def test_a_set_that_the_known_cards_would_have_made_is_named():
    kind, why, tip = diagnose(table(". . . .  . 5 . .  . . . .  . . . .", "5 5"), "P21 P44", "P23 P24")
    assert (kind, tip) == ("missed-set", "end") and "2 moves would have made the 5s" in why


def test_with_no_difference_to_see_the_stock_running_out_is_the_reason():
    kind, why, tip = diagnose(table(EARLY_NINES, "9 8 K Q"), "P34 P14 P24 P22", "P33")
    assert (kind, tip) == ("stock-out", "end") and "with 4 ranks still to make" in why


def test_a_card_at_the_edge_is_blamed_only_if_it_is_then_lost():
    start = table("2 2 . .  . . . .  . . . .  Q J 4 .", "7 7 2 7")
    assert diagnose(start, "P44", "P33").kind == "other"
    assert diagnose(start, "P44 P14 L4", "P33").kind == "exposed-card"


@pytest.mark.soak
@pytest.mark.parametrize(("game", "aim"), [("slide", 500), ("slide-gaps", 300)])
def test_a_lower_aim_is_reached_in_a_short_hand(game, aim):
    trees = [catalog.deal(game, str(seed)) for seed in range(3)]
    for tree in trees:
        follow_hints(tree, aim)
    assert min(Game(tree).score for tree in trees) >= aim
    assert median(tree.depth for tree in trees) <= 55


def test_recycled_cards_come_in_the_order_that_the_view_gives():
    tree = random_game("slide", 1, 25)
    recycled = catalog.DEFINITIONS["slide"].presenter.view(tree.position)["recycled"]
    events = [event for step in tree.steps() for event in step.events if event.kind == "recycled"]
    assert recycled == [str(tree.deck[event.cards[0]]) for event in events] != []
    assert recycled == [str(tree.deck[card]) for card in tree.position.stock[-len(recycled) :]]
