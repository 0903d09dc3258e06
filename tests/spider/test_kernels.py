"""The kernels are a second copy of the rules. These tests hold them to the first."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import catalog
from solitaire.core.cards import Card
from solitaire.search.jit import kernel
from solitaire.spider.carry import pieces
from solitaire.spider.kernels import layout
from solitaire.spider.kernels.costs import cost_after_move
from solitaire.spider.kernels.moves import EVERY, STACKS, list_moves, packed
from solitaire.spider.kernels.positions import lay_out, may_deal, play, total
from solitaire.spider.notation import Shift, parse_move
from solitaire.spider.packing import position_rows, stock_rows
from solitaire.spider.weights import cost_tables, terms
from tests.helpers import case_tree, random_game
from tests.tables import random_position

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
    piles, tables, stock = np.zeros(256, layout.PILE), np.zeros(2, layout.POSITION), stock_rows(position)
    free = lay_out(WEIGHTS, piles, tables, position_rows(position), len(stock), len(position.runs))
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


@given(st.sampled_from(["spider4", "spider2", "spider1"]), st.integers(0, 10**6))
def test_kernels_agree_with_the_rules_in_any_valid_position(game, seed):
    check(random_position(game, seed).position)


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
