"""A loss without a proof is the worst fault there is, so the complete search is checked from both sides."""

import random

import numpy as np
import pytest

from benchmarks.amateur import amateur_game
from solitaire import Limit, catalog
from solitaire.core.cards import Card
from solitaire.core.rules import replay
from solitaire.spider import solver
from solitaire.spider.kernels import prove as complete_search
from solitaire.spider.kernels import relaxed_search
from tests.helpers import random_game, spider_table

RULES = catalog.RULES["spider4"]


def small_position(seed):
    """One run left to make: its low cards shuffled into two columns, and the other columns walled off by aces."""
    chance = random.Random(seed)
    cut = chance.randint(3, 5)
    loose = [str(Card(rank, 0)) for rank in chance.sample(range(1, cut + 1), cut)]
    split = chance.randint(1, cut - 1)
    spine = " ".join(str(Card(rank, 0)) for rank in range(13, cut, -1))
    piles = [" ".join([*cards[:-1], "|", cards[-1]]) for cards in (loose[:split], loose[split:])]
    return spider_table(f"{spine} {chance.choice(['', '', 'KH'])}", *piles, *["AH"] * 7, runs=7)


def brute_force(position, goal):
    """Whether any line reaches the goal, by the plain rules alone, or None if there are too many to try."""

    def looks(table):
        return tuple(
            sorted(
                (down, *map(table.deck.__getitem__, cards))
                for cards, down in zip(table.columns, table.down, strict=True)
            )
        )

    seen, waiting = {looks(position)}, [position]
    for here in waiting:
        for move in RULES.legal(here):
            after = RULES.play(here, move).position
            if goal(after):
                return True
            if looks(after) not in seen:
                seen.add(looks(after))
                waiting.append(after)
        if len(seen) > 400:
            return None
    return False


def prove(position, any_progress):
    search = solver.Search(RULES, position, Limit(seconds=None))
    for _ in search.prove(any_progress):
        pass
    assert search.lost != bool(search.line)
    return bool(search.line)


def test_the_complete_search_agrees_with_brute_force_on_small_positions():
    answers = []
    for seed in range(80):
        position = small_position(seed)
        if (truth := brute_force(position, RULES.is_win)) is not None:
            assert prove(position, any_progress=False) == truth, seed
            answers.append(truth)
    assert min(answers.count(True), answers.count(False)) >= 10


def test_the_complete_search_agrees_with_brute_force_on_dead_ends():
    answers = []
    for seed in range(60):
        tree = random_game("spider2", seed, 0)
        while tree.position.stock:
            legal = tree.rules.legal(tree.position)
            tree.play([legal[-1] if seed % 2 or tree.depth % 3 == 0 else legal[0]])
        for _ in range(seed % 9):
            tree.play(tree.rules.legal(tree.position)[:1])
        start = tree.position
        truth = brute_force(start, lambda after, start=start: (after.down, after.runs) != (start.down, start.runs))
        if truth is not None:
            assert prove(start, any_progress=True) == truth, seed
            answers.append(truth)
    assert set(answers) == {True, False}


def test_with_stock_left_the_complete_search_minds_which_column_is_which():
    """The ace is dealt to column 10 and nothing moves after that, so the only win first puts the run there."""
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    stock = "AH " * 9 + "AS"
    start = spider_table(run, *["AH"] * 7, "KD AH", "", stock=stock, runs=7)
    search = solver.Search(RULES, start, Limit(seconds=None))
    list(search.prove(any_progress=False))
    *_, ready, dealt = replay(RULES, start, search.line)
    assert (ready.position.run_length(9), dealt.move, RULES.is_win(dealt.position)) == (12, "deal", True)


def tangled(game, seed):
    """A table with the stock spent, after random play."""
    tree, chance = catalog.deal(game, str(seed)), random.Random(seed)
    while tree.position.stock:
        tree.play([chance.choice(tree.rules.legal(tree.position))])
    return tree.position


def searched(position, nodes):
    search = solver.Search(RULES, position, Limit(seconds=None, nodes=nodes))
    for _ in search.prove(any_progress=False):
        if search.budget.spent:
            break
    return search


def without_abstractions(monkeypatch):
    """With no room for abstractions, every table counts as hopeful."""
    no_room = relaxed_search.new_relaxed_search(0)._replace(slots=np.zeros(1, np.int32))
    monkeypatch.setattr(complete_search, "new_relaxed_search", lambda _: no_room)


def is_proven_lost(position, nodes):
    return searched(position, nodes).lost


@pytest.mark.parametrize("game", ["spider4", "spider2", "spider1"])
def test_no_table_along_a_narrow_win_is_called_lost(game):
    checked = 0
    for seed in range(1, 9):
        start = tangled(game, seed)
        line = solver.solve(RULES, start, Limit(seconds=None, nodes=600_000)).moves
        for step in replay(RULES, start, line[:-1])[:90:2]:
            assert not is_proven_lost(step.position, 3_000), (seed, step.position.moves)
            checked += 1
    assert checked >= 45


@pytest.mark.parametrize("games", [15, pytest.param(300, marks=[pytest.mark.soak, pytest.mark.full])])
def test_a_loss_proven_with_abstractions_is_never_won_without_them(monkeypatch, games):
    endgames = [tangled(game, seed) for game in ("spider4", "spider2", "spider1") for seed in range(games)]
    lost = [position for position in endgames if is_proven_lost(position, 20_000)]
    without_abstractions(monkeypatch)
    plain = [searched(position, 60_000) for position in lost]
    assert not any(search.line for search in plain)
    assert {search.lost for search in plain} == {True, False}, "some losses need the abstractions, and some do not"


def test_a_loss_hidden_behind_millions_of_shuffles_is_proven_by_its_abstraction():
    assert is_proven_lost(tangled("spider4", 19), 1_000)


@pytest.mark.parametrize(
    ("columns", "row"),
    [
        (["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"] * 2, "AS AS AH AH AH AH AH AH AH AH"),
        (["AD QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"] * 2, "QD QD KS KS KH KH AH AH AH AH"),
        (["AD KS QS JS TS 9S 8S 7S 6S 5S 4S 3S"] * 2 + ["2S AS", "2S AS"], "9D 9D 9D 9D TH TH TH TH AH AH"),
    ],
    ids=["the deal finishes the runs", "dealt kings head them", "dealt cards must leave first"],
)
def test_an_abstraction_follows_a_win_across_the_last_deal(columns, row):
    assert prove(spider_table(*columns, *["AH"] * (10 - len(columns)), stock=row, runs=6), any_progress=False)


@pytest.mark.parametrize("games", [8, pytest.param(150, marks=[pytest.mark.soak, pytest.mark.full])])
def test_no_table_on_the_way_to_a_winning_last_deal_is_called_lost(games):
    checked = 0
    for seed in range(games):
        start = amateur_game("spider2" if seed % 4 == 3 else "spider4", seed, 4).position
        line = solver.solve(RULES, start, Limit(seconds=None, nodes=200_000)).moves
        before = [start, *(step.position for step in replay(RULES, start, line) if step.position.stock)]
        for position in (before[0], before[len(before) // 2], before[-1]) if line else ():
            assert not is_proven_lost(position, 60_000), (seed, position.moves)
            checked += 1
    assert checked >= games


def test_a_loss_is_proven_before_the_last_deal_without_trying_every_shuffle(monkeypatch):
    position = amateur_game("spider4", 21, 4).position
    assert is_proven_lost(position, 60_000)
    without_abstractions(monkeypatch)
    assert not is_proven_lost(position, 100_000)
