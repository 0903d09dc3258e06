"""The kernels are a second copy of the rules. These tests hold them to the first."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import Limit, catalog
from solitaire.core.cards import Card
from solitaire.search.jit import kernel
from solitaire.spider import solver
from solitaire.spider.carry import pieces
from solitaire.spider.kernels import layout
from solitaire.spider.kernels.costs import cost_after_move
from solitaire.spider.kernels.moves import EVERY, STACKS, list_moves, packed
from solitaire.spider.kernels.tables import lay_out, may_deal, play, total
from solitaire.spider.notation import Shift, parse_move
from solitaire.spider.packing import stock_rows, table_rows
from solitaire.spider.weights import cost_tables, terms
from tests.helpers import case_tree, random_game, spider_table

RULES = catalog.RULES["spider4"]
WEIGHTS = cost_tables(terms("solver"))


@kernel
def _offers(weights, piles, tables, choice, moves, out):
    count = list_moves(piles, tables[0], choice, moves)
    for i in range(count):
        out[i, 0], out[i, 1] = packed(moves[i]), cost_after_move(weights[0], piles, tables[0], moves[i])
    return count + may_deal(piles, tables[0])


@kernel
def _play(weights, piles, free, tables, move, stock):
    tables[1] = tables[0]
    play(weights[0], piles, free, tables[1], move, stock)
    total(weights[0], piles, tables[1])


def kernel_moves(position, choice):
    """Each move that the kernels list, with its estimated cost, and the table and columns after it."""
    piles, tables, stock = np.zeros(256, layout.PILE), np.zeros(2, layout.TABLE), stock_rows(position)
    free = lay_out(WEIGHTS, piles, tables, table_rows(position), len(stock), len(position.runs))
    out = np.zeros((layout.MAX_MOVES, 2), np.int64)
    count = _offers(WEIGHTS, piles, tables, choice, np.zeros(layout.MAX_MOVES, layout.MOVE), out)
    for move, cost in out[:count].tolist():
        _play(WEIGHTS, piles, free, tables, move, stock)
        columns = []
        for top in tables[1]["columns"]:
            columns.append([])
            while top:
                pile, top = piles[top], piles[top]["below"]
                columns[-1][:0] = [Card(rank, pile["suit"]) for rank in range(pile["high"], pile["low"] - 1, -1)]
        yield str(Shift(move & 15, move >> 4 & 15, move >> 8)) if move else "deal", cost, tables[1], columns


def check(position):
    listed = []
    for move, cost, table, columns in kernel_moves(position, EVERY):
        after = RULES.play(position, move).position
        assert columns == [[after.deck[card] for card in cards] for cards in after.columns]
        assert (table["runs"], table["down"]) == (len(after.runs), sum(after.down))
        assert move == "deal" or cost == table["cost"]
        listed.append(move)
    assert sorted(listed) == sorted(RULES.legal(position))


@given(st.sampled_from(["spider4", "spider2", "spider1"]), st.integers(0, 10**6), st.integers(0, 150))
def test_kernels_agree_with_the_rules_in_random_play(game, seed, length):
    check(random_game(game, seed, length).position)


@pytest.mark.parametrize("name", ["spider4-won", "spider4-few-cards-dealt"])
def test_kernels_agree_with_the_rules_along_a_whole_game(name):
    for step in case_tree(name).steps():
        check(step.position)


def test_every_stack_that_the_advisor_lists_can_be_carried():
    stacks = 0
    for step in case_tree("spider4-won").steps():
        position = step.position
        for move, *_ in kernel_moves(position, STACKS):
            if (shift := parse_move(move)) and shift.cards and shift.cards > position.run_length(shift.source):
                after = position
                for single in pieces(position, shift):
                    after = RULES.play(after, str(single)).position if after.runs == position.runs else after
                stack = position.columns[shift.source][-shift.cards :]
                assert after.runs != position.runs or after.columns[shift.target][-shift.cards :] == stack
                stacks += 1
    assert stacks > 100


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
    stock = "KH " * 9 + "AS"
    search = solver.Search(RULES, spider_table(run, *["AH"] * 7, "KD AH", "", stock=stock, runs=7), Limit(seconds=None))
    list(search.prove(any_progress=False))
    assert any(move.endswith("-10x12") for move in search.line)
