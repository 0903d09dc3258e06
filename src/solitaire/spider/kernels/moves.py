"""Move generation. Each search asks for the choice of moves that suits it."""

from solitaire.search.jit import Array, Struct, helper, lowest_bit
from solitaire.spider.kernels.layout import COLUMNS, KING, OFF_SUIT, ON_NOTHING

EVERY = 0
"""Every legal move."""
DISTINCT = 1
"""Only the first empty column is used, and never for a whole column. Complete if column order does not matter."""
LIKELY = 2
"""As DISTINCT, but a whole run may go to any empty column, since each is dealt a different card."""
STACKS = 3
"""As DISTINCT, and also stacks of mixed suits that could be carried in pieces."""


@helper
def packed(move: Struct) -> int:
    return int(move.source | move.target << 4 | move.cards << 8)


@helper
def list_moves(piles: Array, position: Struct, choice: int, moves: Array) -> int:
    """Fill `moves`, leaving the deal aside, and return how many there are."""
    ends, offered, holes = 0, 0, 0
    for column in range(COLUMNS):
        pile = piles[position.columns[column]]
        ends |= pile.low << 4 * column
        offered |= 1 << pile.low
        holes |= (pile.size == 0) << column
    count = 0
    for source in range(COLUMNS):
        head = position.columns[source]
        low = piles[head].low
        if low > KING:
            continue
        pieces = most = 1
        while True:
            count = _onto_cards(piles, head, source, low, ends, offered, moves, count)
            if holes and 2 * most <= 1 << position.holes:
                count = _into_holes(piles, head, source, low, holes, choice, moves, count)
            if choice != STACKS or piles[head].link != OFF_SUIT:
                break
            pieces = _pieces_with_next(piles[head], offered, pieces)
            most = max(most, pieces)
            if most > 1 << position.holes:
                break
            head = piles[head].below
    return count


@helper
def _pieces_with_next(run: Struct, offered: int, pieces: int) -> int:
    """How many pieces a stack must be carried in, once the run beneath `run` is added to it.

    With h empty columns, 2^h can be carried at once. A free card parks all that is lower, and so starts the count
    again.
    """
    if offered >> (run.high + 1) & 1:
        return 1
    return 2 if offered & _ranks(run.low + 1, run.high) else pieces + 1


@helper
def _ranks(low: int, high: int) -> int:
    return (2 << high) - (1 << low)


@helper
def _onto_cards(
    piles: Array, head: int, source: int, low: int, ends: int, offered: int, moves: Array, count: int
) -> int:
    wanted = _ranks(piles[head].low + 1, piles[head].high + 1)
    if not offered & wanted:
        return count
    targets = 0
    for column in range(COLUMNS):
        targets |= (wanted >> (ends >> 4 * column & 15) & 1) << column
    while targets:
        target = lowest_bit(targets)
        targets &= targets - 1
        count = _add(moves, count, head, source, target, (ends >> 4 * target & 15) - low)
    return count


@helper
def _into_holes(
    piles: Array, head: int, source: int, low: int, holes: int, choice: int, moves: Array, count: int
) -> int:
    run = piles[head]
    for rank in range(run.low if run.low == low else run.high, run.high + 1):
        whole = rank == run.high
        if whole and run.link == ON_NOTHING and choice != EVERY:
            continue
        targets = holes if choice == EVERY or (choice == LIKELY and whole) else holes & -holes
        while targets:
            count = _add(moves, count, head, source, lowest_bit(targets), rank - low + 1)
            targets &= targets - 1
    return count


@helper
def _add(moves: Array, count: int, head: int, source: int, target: int, cards: int) -> int:
    move = moves[count]
    move.head, move.source, move.target, move.cards = head, source, target, cards
    return count + 1
