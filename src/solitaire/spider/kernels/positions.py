"""Making moves on a position. Each function is told the first unused pile, and returns the next."""

from typing import Annotated

import numpy as np

from solitaire.search.hashing import mix
from solitaire.search.jit import Array, Struct, helper, kernel
from solitaire.spider.kernels.costs import column_cost, link_of
from solitaire.spider.kernels.layout import (
    ACE,
    COLUMNS,
    DEAL,
    KING,
    MAX_LAYERS,
    NO_PILE,
    NO_SUIT,
    OFF_SUIT,
    PILE,
    POSITION,
    UNKNOWN_RANK,
    WEIGHTS,
)

MOST_NEW_PILES = 16
"""The most piles that one move or deal makes."""


@helper
def make_pile(weights: Struct, piles: Array, at: int, on: int, suit: int, high: int, low: int, down: int) -> None:
    pile, below = piles[at], piles[on]
    pile.key = mix(below.key + (suit | high << 3 | low << 7 | down << 11))
    pile.cost = column_cost(weights, below, high, low, down)
    pile.link = link_of(below, high, down)
    pile.layers = min(below.layers + (pile.link != OFF_SUIT), MAX_LAYERS)
    pile.size, pile.pieces = below.size + high - low + 1, below.pieces + 1
    pile.below, pile.suit, pile.high, pile.low, pile.down = on, suit, high, low, down


@helper
def land(
    weights: Struct, piles: Array, free: int, position: Struct, column: int, suit: int, high: int, low: int
) -> int:
    """Put a run on a column's end, joining it to its own suit, and lift it if that finishes it."""
    on = position.columns[column]
    onto = piles[on]
    if onto.suit == suit and onto.low == high + 1:
        on, high = onto.below, onto.high
    if high == KING and low == ACE:
        position.columns[column] = on
        position.runs += 1
        return free
    make_pile(weights, piles, free, on, suit, high, low, onto.down)
    position.columns[column] = free
    return free + 1


@helper
def pile_holding(piles: Array, top: int, rank: int) -> int:
    """The pile that holds this rank, in the descending sequence that ends at `top`."""
    while piles[top].high < rank:
        top = piles[top].below
    return top


@helper
def shift(weights: Struct, piles: Array, free: int, position: Struct, move: int) -> int:
    source, target, cards = move & 15, move >> 4 & 15, move >> 8
    top = position.columns[source]
    rank = piles[top].low + cards - 1
    head = piles[pile_holding(piles, top, rank)]
    if rank == head.high:
        position.columns[source] = head.below
    else:
        make_pile(weights, piles, free, head.below, head.suit, head.high, rank + 1, head.down)
        position.columns[source] = free
        free += 1
    while rank >= piles[top].low:
        run = piles[pile_holding(piles, top, rank)]
        free = land(weights, piles, free, position, target, run.suit, rank, run.low)
        rank = run.low - 1
    return free


@helper
def deal(weights: Struct, piles: Array, free: int, position: Struct, stock: Array) -> int:
    """Deal a row. `stock[n]` is the row dealt when n more deals follow it, as ranks and suits."""
    position.deals -= 1
    for column in range(COLUMNS):
        rank, suit = stock[position.deals, column, 0], stock[position.deals, column, 1]
        free = land(weights, piles, free, position, column, suit, rank, rank)
    return free


@helper
def play(weights: Struct, piles: Array, free: int, position: Struct, move: int, stock: Array) -> int:
    if move == DEAL:
        return deal(weights, piles, free, position, stock)
    return shift(weights, piles, free, position, move)


@helper
def total(weights: Struct, piles: Array, position: Struct) -> None:
    """Bring a position's sums up to date with its columns."""
    cost, holes, down = -weights.finish * position.runs, 0, 0
    for column in range(COLUMNS):
        pile = piles[position.columns[column]]
        cost += pile.cost
        holes += pile.size == 0
        down += pile.down
    position.cost, position.holes, position.down = cost, holes, down


@helper
def key_of(piles: Array, position: Struct, ordered: bool) -> int:
    """A position's hash. It need be `ordered` by column only while known cards are still to be dealt."""
    key: int = position.deals
    for column in range(COLUMNS):
        key += piles[position.columns[column]].key * (2 * column * ordered + 1)
    return key


@helper
def may_deal(piles: Array, position: Struct) -> bool:
    if position.deals == 0 or position.holes == 0:
        return bool(position.deals > 0)
    cards = 0
    for column in range(COLUMNS):
        cards += piles[position.columns[column]].size
    return cards < COLUMNS


@kernel
def lay_out(
    weights: Annotated[Array, WEIGHTS],
    piles: Annotated[Array, PILE],
    positions: Annotated[Array, POSITION],
    cards: Annotated[Array, np.int64, 2],
    deals: int,
    runs: int,
) -> int:
    """Build position 0 from rows of column, rank, suit and whether the card lies on a face-down one."""
    bare, position = piles[NO_PILE], positions[0]
    bare.key = bare.below = bare.cost = bare.high = bare.down = bare.size = bare.layers = bare.pieces = 0
    bare.suit, bare.low = NO_SUIT, UNKNOWN_RANK
    position.deals, position.runs = deals, runs
    for column in range(COLUMNS):
        position.columns[column] = NO_PILE
    free = 1
    for i in range(len(cards)):
        column, rank, suit = cards[i, 0], cards[i, 1], cards[i, 2]
        on = position.columns[column]
        if cards[i, 3]:
            make_pile(weights[0], piles, free, on, suit, rank, rank, piles[on].down + 1)
            position.columns[column] = free
            free += 1
        else:
            free = land(weights[0], piles, free, position, column, suit, rank, rank)
    total(weights[0], piles, position)
    return free
