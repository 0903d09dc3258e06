"""The kinds of error, the aims, and the order of recycled cards."""

from itertools import product
from statistics import median
from typing import get_args

import pytest

from benchmarks.players import follow_hints, whole_game
from solitaire import Game, catalog
from solitaire.slide.coach.mistakes import Kind, find_mistake
from solitaire.slide.coach.words import explain
from solitaire.slide.effects import Effect
from tests.helpers import random_game

RULES = catalog.RULES["slide"]
LINES = [*(range(at, at + 4) for at in range(0, 16, 4)), *(range(at, 16, 4) for at in range(4))]


def ranks(position, cards):
    return [position.deck[card].rank for card in cards if card is not None]


def count(position, rank, cells):
    return ranks(position, [position.grid[cell] for cell in cells]).count(rank)


def holds(kind, rank, before, mine, other):
    """Each kind's test again, from the bare positions."""
    edge = set(range(16)) - {5, 6, 9, 10}
    match kind:
        case "second-discard":
            return [ranks(each, each.discards).count(rank) for each in (before, mine, other)] == [1, 2, 1]
        case "early-set":
            return rank in mine.set_ranks[len(before.sets) :] and mine.ceiling() < other.ceiling()
        case "missed-set":
            return mine.sets == before.sets and rank in other.set_ranks[len(before.sets) :]
        case "missed-recycle":
            return len(mine.stock) < len(other.stock) == len(before.stock)
        case "broken-pair":
            paired = [any(count(each, rank, line) > 1 for line in LINES) for each in (before, mine, other)]
            return paired == [True, False, True]
        case "exposed-card":
            return rank in ranks(mine, mine.discards) and count(mine, rank, edge) > count(other, rank, edge)
    return True


def test_every_kind_is_met_and_holds_wherever_it_is_named():
    met = set()
    for step in whole_game("slide", 1, "amateur").steps()[:-1:3]:
        effects = [Effect(step.position, RULES.play(step.position, move)) for move in RULES.legal(step.position)[:16:2]]
        for mine, other in product(effects, repeat=2):
            fault = find_mistake(mine, other)
            assert holds(fault.kind, fault.rank, step.position, mine.after, other.after), fault
            assert explain(fault, mine, other, ()).why.endswith(".")
            met.add(fault.kind)
    assert met == set(get_args(Kind))


def test_with_every_card_seen_an_error_of_no_other_kind_names_the_sets_that_it_lost():
    start = catalog.deal("slide", "1").position
    move = Effect(start, RULES.play(start, "L1"))
    kind, why, _ = explain(find_mistake(move, move, [3, 12]), move, move, [3, 12])
    assert (kind, "without the 3s and queens" in why) == ("missed-set", True)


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
