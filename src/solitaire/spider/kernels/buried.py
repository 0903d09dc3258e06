"""Abstractions across the last deal, so that a loss can be proven before it is made.

The deal *covers* each column with a known card, and *buries* every loose card, end and parked card. An abstraction has
forgotten which of them were in which column. So when a dealt card comes loose, the column may turn out to end in any
buried end that buried cards lead down to, from its pile or else from any buried parked card.

This adds to the argument in `abstractions.py`. The invariant also says that a covered column's dealt card has not
moved, and that the buried counts are those of the cards really beneath such cards.

- A real deal needs every column filled, and is mirrored by burying. (With seven runs finished it needs none filled,
  but the relaxed search counts that as a win.)
- A real move of a dealt card, or of a run that it heads, is mirrored by the choice that names its column's real end
  and real parked card. So is a finished run with a dealt king.
- A dealt card that landed on the next rank up can be carried off, or finished, with the cards beneath it. That is
  mirrored in two steps, of which the first frees it where it lies.
"""

from solitaire.search.jit import Array, Struct, helper
from solitaire.spider.kernels.abstractions import all_loose, can_finish, finish_run, movable_ranks, park
from solitaire.spider.kernels.layout import ACE, COLUMNS, KING
from solitaire.spider.kernels.rank_counts import count_of, one, present, ranks_between

MOST_STOCK_MOVES = 2 * COLUMNS**3
"""Each dealt card has two places to go, and uncovers one of ten ends beneath one of ten cards."""
_EVERY_COLUMN = (1 << COLUMNS) - 1


@helper
def add_stock_moves(piles: Array, abstraction: Struct, stock: Array, made: Array, count: int) -> int:
    """Append the abstractions after the deal, or after a move of a dealt card. Returns the new length."""
    if abstraction.deals and not abstraction.holes:
        made[count] = abstraction
        _bury(made[count], stock[0])
        return count + 1
    for column in range(COLUMNS if abstraction.covered else 0):
        if abstraction.covered >> column & 1:
            count = _moves_of_cover(piles, abstraction, column, stock[0, column, 0], stock[0, column, 1], made, count)
    return count


@helper
def _bury(abstraction: Struct, row: Array) -> None:
    abstraction.buried = all_loose(abstraction)
    abstraction.buried_ends, abstraction.buried_parked = abstraction.ends, abstraction.parked
    abstraction.deals, abstraction.covered, abstraction.ends, abstraction.parked = 0, _EVERY_COLUMN, 0, 0
    for column in range(COLUMNS):
        abstraction.ends += one(row[column, 0])


@helper
def _moves_of_cover(
    piles: Array, abstraction: Struct, column: int, rank: int, suit: int, made: Array, count: int
) -> int:
    movable = count_of(movable_ranks(abstraction, suit), rank) > 0
    to_card, to_hole = movable and count_of(abstraction.ends, rank + 1) > 0, movable and abstraction.holes > 0
    finishes = rank == KING and can_finish(abstraction, suit)
    if not (to_card or to_hole or finishes or count_of(abstraction.buried_ends, rank + 1)):
        return count
    pile = piles[abstraction.columns[column]]
    for head in range(pile.high if pile.size else ACE, (pile.high if pile.size else KING) + 1):
        parked = 0 if pile.size else one(head)
        for end in range(ACE, head + 1 if pile.size or count_of(abstraction.buried_parked, head) else ACE):
            cards = ranks_between(end, head) + parked
            if not count_of(abstraction.buried_ends, end) or cards & ~present(abstraction.buried):
                continue
            made[count] = abstraction
            _uncover(made[count], column, cards, one(end), parked)
            made[count].loose[suit] += one(rank)
            count = _put_down(made, count, rank, suit, to_card or end == rank + 1, to_hole, finishes)
    return count


@helper
def _uncover(abstraction: Struct, column: int, cards: int, end: int, parked: int) -> None:
    abstraction.covered -= 1 << column
    abstraction.buried -= cards
    abstraction.buried_ends, abstraction.ends = abstraction.buried_ends - end, abstraction.ends + end
    abstraction.buried_parked, abstraction.parked = abstraction.buried_parked - parked, abstraction.parked + parked


@helper
def _put_down(made: Array, count: int, rank: int, suit: int, to_card: bool, to_hole: bool, finishes: bool) -> int:
    """Append one abstraction for each place that the dealt card can go to. `made[count]` has the card lifted."""
    if to_hole:
        made[count + 1] = made[count]
        park(made[count], rank, 1)
        count += 1
    if to_card:
        made[count].ends -= one(rank + 1)
    elif finishes:
        finish_run(made[count], suit)
    return count + (to_card or finishes)
