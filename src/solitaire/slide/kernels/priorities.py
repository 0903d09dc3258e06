"""Evaluation: a hand's priority in the beam, which says how promising it is. Higher is better."""

import numpy as np

from solitaire.search.jit import Array, Struct, helper, lowest_bit
from solitaire.slide.kernels.hands import ONES, zeros

WANTED = 4
"""How many of the lowest live ranks have their cards' places judged."""
WEIGHTS = np.dtype(
    [(name, "i8") for name in ("ceiling", "set", "stock", "spare", "recycler", "junk")] + [("wanted", "i8", (WANTED,))]
)
_ROW_FIRSTS, _COLUMN_FIRSTS = 0x0001000100010001, 0x1111


@helper
def count(flags: int) -> int:
    """How many nibbles have their lowest bit set, up to 15."""
    return flags * ONES >> 60 & 15


@helper
def cells_of(grid: int, rank: int) -> int:
    """One bit for each cell that holds the rank."""
    bits = zeros(grid ^ rank * ONES)
    bits = (bits | bits >> 3) & 0x0303030303030303
    bits = (bits | bits >> 6) & 0x000F000F000F000F
    bits = (bits | bits >> 12) & 0x000000FF000000FF
    return (bits | bits >> 24) & 0xFFFF


@helper
def priority_of(weights: Struct, nearness: Array, hand: Struct) -> int:
    """A hand's priority. `nearness` says, for each choice of cells, how close cards there are to making a set."""
    alive = hand.alive
    spares = alive >> 2 & ONES
    live = spares | alive >> 1 & alive & ONES
    priority: int = weights.ceiling * hand.ceiling + weights.set * hand.sets + weights.stock * hand.length
    priority += weights.spare * count(spares) + weights.recycler * _recyclers(hand.grid)
    priority += weights.junk * count((alive | alive >> 1) & ONES & ~live)
    for order in range(WANTED):
        if not live:
            break
        priority += weights.wanted[order] * nearness[cells_of(hand.grid, lowest_bit(live) >> 2)] >> 4
        live &= live - 1
    return int(priority)


@helper
def _recyclers(grid: int) -> int:
    """How many arrows would recycle a card, whatever card is played."""
    return _ends_with_partner(grid, 4, _ROW_FIRSTS) + _ends_with_partner(grid, 16, _COLUMN_FIRSTS)


@helper
def _ends_with_partner(grid: int, step: int, firsts: int) -> int:
    empty = zeros(grid)
    full = firsts & ~(empty | empty >> step | empty >> 2 * step | empty >> 3 * step)
    next_to, one_apart, ends = (
        zeros(grid ^ grid >> step),
        zeros(grid ^ grid >> 2 * step),
        zeros(grid ^ grid >> 3 * step),
    )
    return count(full & (next_to | one_apart | ends)) + count(full & (next_to >> 2 * step | one_apart >> step | ends))
