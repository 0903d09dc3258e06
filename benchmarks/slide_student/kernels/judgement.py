"""What the model student thinks of a move and of a table. It counts only what a player can count."""

import numpy as np

from solitaire.search.jit import Array, Struct, helper, subroutine
from solitaire.slide.kernels.hands import ARROWS, RANKS, SET_SIZE, nibble, play, put_in_stock
from solitaire.slide.kernels.priorities import cells_of

TERMS = (
    "set",  # each set made
    "in_line",  # each live rank with two cards in one line
    "side_by_side",  # and if they touch
    "ready",  # and if one push would make its set
    "rank",  # each rank that is made, or still can be
    "stock",  # each card in the stock
    "fourth",  # each live rank that has all four cards
    "low_in_line",  # as `in_line`, for the lowest live ranks only
    "low_ready",
    "early",  # each point that a set gives up by coming before lower ranks
    "sure_recycle",  # each rank with a card at the end of a full line, and a partner in that line
    "ahead",  # not a weight: how many more moves it plans, once every card has been seen
    "centre_high",  # each live high card in the centre
    "centre_spare",  # each card in the centre that no set needs
    "first_set",  # having made any set
)
WEIGHTS = np.dtype([(term, "i8") for term in TERMS])
BLANK = 14
"""The rank that stands for an unseen card. It matches no other."""
LOW, HIGH = 3, 10
"""How many of the lowest live ranks are worked on first, and the lowest rank that counts as high."""
_CENTRE = 0x0660


@helper
def _side_by_side(cells: int) -> bool:
    return bool(cells & (cells >> 1 & 0x7777 | cells >> 4))


@helper
def _in_line(cells: int) -> bool:
    across = cells >> 1 & 0x7777 | cells >> 2 & 0x3333 | cells >> 3 & 0x1111
    return bool(cells & (across | cells >> 4 | cells >> 8 | cells >> 12))


@helper
def _sure_recycle(cells: int, filled: int) -> bool:
    """Whether two of the cells share a full line, and one is at its end."""
    rows = cells & (filled & filled >> 1 & filled >> 2 & filled >> 3 & 0x1111) * 0xF
    columns = cells & (filled & filled >> 4 & filled >> 8 & filled >> 12) * 0x1111
    across = rows & (rows >> 1 & 0x5555 | rows >> 2 & 0x3333 | rows >> 3 & 0x1111)
    return bool(across or columns & (columns >> 4 & 0x0F0F | columns >> 8 | columns >> 12))


@helper
def _count(cells: int) -> int:
    total = 0
    while cells:
        cells &= cells - 1
        total += 1
    return total


@subroutine
def _ready(hand: Struct, scratch: Array, gaps: bool) -> int:
    """A bit for each rank that some push would make into a set, whatever card is pushed in."""
    ranks = 0
    for arrow in range(ARROWS):
        scratch[0] = hand
        after = scratch[0]
        put_in_stock(after, 0, BLANK)
        play(after, arrow, gaps)
        if after.sets > hand.sets:
            for rank in range(1, RANKS + 1):
                ranks |= (nibble(hand.alive, rank) - nibble(after.alive, rank) >= SET_SIZE) << rank
    return ranks


@subroutine
def table_worth(hand: Struct, weights: Struct, scratch: Array, gaps: bool) -> int:
    """The worth of a table: its sets, its stock, and each rank's cards."""
    worth: int = (weights.set + weights.rank) * hand.sets + weights.stock * hand.length
    worth += weights.first_set * (hand.sets > 0)
    filled, ready, lower = cells_of(hand.grid, 0) ^ 0xFFFF, -1, 0
    for rank in range(1, RANKS + 1):
        alive, cells = nibble(hand.alive, rank), cells_of(hand.grid, rank) * (hand.length > 0)
        worth += weights.sure_recycle * _sure_recycle(cells, filled)
        if alive < SET_SIZE:
            worth += weights.centre_spare * _count(cells & _CENTRE)
            continue
        worth += weights.rank + weights.fourth * (alive > SET_SIZE)
        worth += weights.centre_high * (rank >= HIGH) * _count(cells & _CENTRE)
        if _in_line(cells):
            worth += weights.in_line + weights.low_in_line * (lower < LOW)
            worth += weights.side_by_side * (gaps or _side_by_side(cells))
            if _count(cells) >= SET_SIZE:
                ready = _ready(hand, scratch, gaps) if ready < 0 else ready
                worth += (ready >> rank & 1) * (weights.ready + weights.low_ready * (lower < LOW))
        lower += 1
    return int(worth)


@helper
def move_worth(before: Struct, after: Struct, weights: Struct) -> int:
    """What the table after a move does not show: for each set that it made, the lower ranks that were left waiting."""
    worth = waiting = total = 0
    if after.sets > before.sets:
        for rank in range(1, RANKS + 1):
            alive = nibble(after.alive, rank)
            if nibble(before.alive, rank) - alive >= SET_SIZE:
                worth += weights.early * (waiting * rank - total)
            waiting += alive >= SET_SIZE
            total += rank * (alive >= SET_SIZE)
    return int(worth)
