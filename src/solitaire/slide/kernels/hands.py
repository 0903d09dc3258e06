"""How kernels hold a hand, and how they play a move. Only ranks matter, and each takes four bits."""

import numpy as np

from solitaire.search.hashing import mix
from solitaire.search.jit import Struct, helper

RANKS, SET_SIZE = 13, 3
ARROWS, MOVES = 16, 32
"""Moves 0 to 15 are L1 to L4, R1 to R4, T1 to T4 and B1 to B4. Move 16 + n places the card in cell n."""
PER_WORD = 12

HAND = np.dtype(
    [
        ("grid", "i8"),  # cell n in bits 4n to 4n + 3; 0 is empty
        ("stock", "i8", (3,)),  # twelve cards to a word, the next card lowest
        ("alive", "i8"),  # rank r's cards on the grid or in the stock, in bits 4r to 4r + 3
        ("length", "i2"),
        ("sets", "i2"),
        ("score", "i2"),
        ("ceiling", "i2"),
        ("priority", "i4"),
        ("step", "i4"),  # the parent's place in the trail × 32 + the move
    ],
    align=True,
)

ONES = 0x1111111111111111
_ROW_STARTS = 0x0011001100110011
_ROW_FIRSTS = 0x0001000100010001


@helper
def nibble(word: int, place: int) -> int:
    return word >> 4 * place & 15


@helper
def zeros(word: int) -> int:
    """The lowest bit of each nibble that is 0."""
    word |= word >> 2
    return ~(word | word >> 1) & ONES


@helper
def line_of(arrow: int) -> tuple[int, int]:
    """The cell where an arrow's card enters, and the step to the next."""
    side, number = arrow >> 2, arrow & 3
    if side < 2:
        return 4 * number + 3 * side, 1 - 2 * side
    return number + 12 * (side - 2), 20 - 8 * side


@helper
def is_over(hand: Struct) -> bool:
    return bool(hand.length == 0 or hand.sets == RANKS)


@helper
def is_distinct(hand: Struct, move: int) -> bool:
    """Whether a move is legal, and not an arrow that only places the card in its first cell."""
    if move < ARROWS:
        return nibble(hand.grid, line_of(move)[0]) != 0
    return nibble(hand.grid, move - ARROWS) == 0


@helper
def play(hand: Struct, move: int, gaps: bool) -> None:
    card, stock = hand.stock[0] & 15, hand.stock
    stock[0] = stock[0] >> 4 | (stock[1] & 15) << 4 * (PER_WORD - 1)
    stock[1] = stock[1] >> 4 | (stock[2] & 15) << 4 * (PER_WORD - 1)
    stock[2] >>= 4
    hand.length -= 1
    if move < ARROWS:
        _push(hand, move, card)
    else:
        hand.grid |= card << 4 * (move - ARROWS)
    if _set_starts(hand.grid, gaps):
        _take_sets(hand, gaps)


@helper
def put_in_stock(hand: Struct, place: int, rank: int) -> None:
    word, shift = place // PER_WORD, 4 * (place % PER_WORD)
    hand.stock[word] = hand.stock[word] & ~(15 << shift) | rank << shift


@helper
def ceiling_of(hand: Struct) -> int:
    """The score if every rank that can still make a set does so, from the lowest up."""
    ceiling: int = hand.score
    multiplier = hand.sets
    for rank in range(1, RANKS + 1):
        live = nibble(hand.alive, rank) >= SET_SIZE
        multiplier += live
        ceiling += live * multiplier * rank
    return ceiling


@helper
def key_of(hand: Struct) -> int:
    """A hand's hash. It leaves out the cards alive, which follow from the grid and the stock."""
    stock = hand.stock
    return mix(mix(mix(mix(hand.grid) + stock[0]) + stock[1]) + (stock[2] | hand.score << 48 | hand.sets << 58))


@helper
def _push(hand: Struct, arrow: int, card: int) -> None:
    cell, step = line_of(arrow)
    grid, ranks = hand.grid, 0
    for _ in range(4):
        ranks |= 1 << card
        pushed = nibble(grid, cell)
        grid ^= (pushed ^ card) << 4 * cell
        card, cell = pushed, cell + step
        if card == 0:
            break
    hand.grid = grid
    if card and ranks >> card & 1:
        put_in_stock(hand, hand.length, card)
        hand.length += 1
    elif card:
        hand.alive -= 1 << 4 * card
        if nibble(hand.alive, card) == SET_SIZE - 1:
            hand.ceiling = ceiling_of(hand)


@helper
def _set_starts(grid: int, gaps: bool) -> int:
    """The first cell of every three in a line, as the lowest bit of its nibble."""
    across, across2 = zeros(grid ^ grid >> 4), zeros(grid ^ grid >> 8)
    down, down2 = zeros(grid ^ grid >> 16), zeros(grid ^ grid >> 32)
    starts = across & across2 & _ROW_STARTS | down & down2 & 0x11111111
    if gaps:
        starts |= (across | across2) & zeros(grid ^ grid >> 12) & _ROW_FIRSTS
        starts |= (down | down2) & zeros(grid ^ grid >> 48) & 0x1111
    return starts & ~zeros(grid)


@helper
def _take_sets(hand: Struct, gaps: bool) -> None:
    for rank in range(1, RANKS + 1):
        cells = zeros(hand.grid ^ rank * ONES)
        starts = _set_starts(cells * rank, gaps)
        if not starts:
            continue
        first = 0
        while not starts >> 4 * first & 1:
            first += 1
        in_row = cells >> 16 * (first >> 2) & 0x1111
        step = 1 if (in_row * 0x1111 >> 12 & 15) >= SET_SIZE else 4
        taken, cell = 0, first
        while taken < SET_SIZE:
            if cells >> 4 * cell & 1:
                hand.grid &= ~(15 << 4 * cell)
                taken += 1
            cell += step
        hand.alive -= SET_SIZE << 4 * rank
        hand.sets += 1
        hand.score += hand.sets * rank
    hand.ceiling = ceiling_of(hand)
