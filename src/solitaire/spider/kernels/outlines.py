"""An easier game than Spider with the stock spent, in which every real line can be mirrored.

Most tables differ only in which card lies on which of the next rank up. An *outline* forgets that. It keeps the piles
whose highest card has not moved, and merely counts the *loose* cards above them, the ranks that columns end in, and
the loose cards parked in empty columns. No move from one card to another of the same rank changes those counts.

A card may move if loose cards of its own suit could lead from it down to a rank that some column ends in. `buried.py`
carries outlines across the last deal.

Why a table is lost if its outline cannot be won:

1. *The invariant.* Follow any real line from the table. An outline *covers* a table on that line if it has the same
   finished runs and, in each column, its pile is at or below the last real pile whose highest card has not moved. All
   cards above those highest cards are its loose ones, and each really lies on the next rank up or is parked. Its ends,
   holes and parked ranks are the real ones. A table's own outline covers it.
2. *Every real move is mirrored.* The cards carried are of one suit and lead down to a column's end, so the highest is
   movable in the outline too. It cannot be below the outline's pile, whose highest card lies on a face-down card or
   breaks the run. If it is that card, `add_moves` takes it to the same rank or to a hole. If it is loose, it goes to
   or from a hole, which `_parking` does, or else no count changes and the outline stays. A finished run has an ace at
   the end, loose cards up to the queen, and a king that is parked or heads a pile: `_finishing` lifts it. Each time the
   new outline covers the new table, so a real win, or a really turned card, is one in the outline.
3. *Loosening keeps the invariant.* It frees only a card that lies on the next rank up, as a loose card must. That
   lowers the outline's pile, and leaves ends, holes and parked ranks as they were. So it covers all that it did.
4. *The memo is right.* An outline's moves depend only on what `same_outline` compares, and no hash is trusted. The
   relaxed search skips an outline that it knows, unless that is marked hopeful. If a question ends without hope, all
   that it could reach was searched. If it ends in hope, the unfinished outlines are those on the path to that hope,
   and those that lead back to the path. Piles only fall, and no run or deal is undone, so
   a way back keeps the same piles, and
   stays in one *group*: the outlines reached from one another without a change of piles. Every group on the path is
   marked hopeful, so an outline left unmarked is hopeless. Too much hope costs time, and never a wrong answer.
"""

import numpy as np

from solitaire.search.hashing import mix
from solitaire.search.jit import Array, Record, helper
from solitaire.spider.kernels.layout import ACE, COLUMNS, KING, NO_PILE
from solitaire.spider.kernels.rank_counts import EACH_RANK, count_of, one, present, ranks_between

SUITS = 4
OUTLINE = np.dtype(
    [
        ("loose", "i8", (SUITS,)),
        ("ends", "i8"),
        ("parked", "i8"),
        ("buried", "i8"),  # those of the loose cards that lie beneath a dealt card
        ("buried_ends", "i8"),
        ("buried_parked", "i8"),
        ("columns", "i4", (COLUMNS,)),
        ("source", "i4"),  # for the search: the outline that it was reached from
        ("covered", "i2"),  # a bit for each column whose dealt card has not come loose
        ("deals", "i1"),
        ("holes", "i1"),
        ("runs", "i1"),
        ("down", "i1"),
    ],
    align=True,
)
MOST_MOVES = 2 * KING + 3 * COLUMNS + SUITS


@helper
def outline_table(piles: Array, table: Record, outline: Record) -> None:
    outline.ends = outline.parked = outline.holes = outline.down = 0
    outline.buried = outline.buried_ends = outline.buried_parked = outline.covered = 0
    outline.runs, outline.deals = table.runs, table.deals
    for suit in range(SUITS):
        outline.loose[suit] = 0
    for column in range(COLUMNS):
        _uncover(piles, outline, column, table.columns[column])


@helper
def loosen(piles: Array, outline: Record) -> None:
    """Free every card that lies on the next rank up and could leave it. That costs nothing, so it is never wrong."""
    changed = True
    while changed:
        changed = False
        for column in range(COLUMNS):
            pile = piles[outline.columns[column]]
            fits = piles[pile.below].low == pile.high + 1
            if (
                pile.size
                and fits
                and (outline.holes or count_of(outline.ends, pile.high + 1))
                and _movable(outline, column, pile)
            ):
                _take(piles, outline, column)
                outline.ends -= one(pile.high + 1)
                changed = True


@helper
def add_moves(piles: Array, outline: Record, made: Array, count: int) -> int:
    """Append the outlines one move on, the most promising last. Returns the new length."""
    if outline.holes or outline.parked:
        count = _parking(outline, made, count)
    for column in range(COLUMNS if outline.holes else 0):
        pile = piles[outline.columns[column]]
        if pile.size and _movable(outline, column, pile):
            made[count] = outline
            _take(piles, made[count], column)
            park(made[count], pile.high, 1)
            count += 1
    for column in range(COLUMNS):
        pile = piles[outline.columns[column]]
        if pile.size and count_of(outline.ends, pile.high + 1) and _movable(outline, column, pile):
            made[count] = outline
            _take(piles, made[count], column)
            made[count].ends -= one(pile.high + 1)
            count += 1
    for suit in range(SUITS):
        if can_finish(outline, suit):
            count = _finishing(piles, outline, suit, made, count)
    return count


@helper
def key_of_outline(piles: Array, outline: Record) -> int:
    key: int = mix(outline.parked + mix(outline.buried_ends + mix(outline.buried_parked + outline.covered)))
    for column in range(COLUMNS):
        key += mix(_head(piles[outline.columns[column]]) + column)
    return mix(key + outline.ends)


@helper
def same_piles(piles: Array, a: Record, b: Record) -> bool:
    """Equal piles must be stored once. What lies on a pile's highest card is loose, and no part of it."""
    same: bool = a.runs == b.runs and a.deals == b.deals and a.covered == b.covered
    for column in range(COLUMNS):
        same &= _head(piles[a.columns[column]]) == _head(piles[b.columns[column]])
    return same


@helper
def same_outline(piles: Array, a: Record, b: Record) -> bool:
    same: bool = a.parked == b.parked and a.ends == b.ends and a.holes == b.holes
    same &= a.buried == b.buried and a.buried_ends == b.buried_ends and a.buried_parked == b.buried_parked
    for suit in range(SUITS):
        same &= a.loose[suit] == b.loose[suit]
    return same and same_piles(piles, a, b)


@helper
def _parking(outline: Record, made: Array, count: int) -> int:
    """A loose card goes from the next rank up to an empty column, or back."""
    movable, loose = 0, all_loose(outline) - outline.buried
    for suit in range(SUITS):
        movable |= movable_ranks(outline, suit) & present(outline.loose[suit])
    for step in (1, -1):
        for rank in range(ACE, KING):
            parked = count_of(outline.parked, rank)
            there, back = outline.holes and count_of(loose, rank) > parked, parked and count_of(outline.ends, rank + 1)
            if count_of(movable, rank) and (there if step > 0 else back):
                made[count] = outline
                park(made[count], rank, step)
                made[count].ends += step * one(rank + 1)
                count += 1
    return count


@helper
def _finishing(piles: Array, outline: Record, suit: int, made: Array, count: int) -> int:
    """A run leaves from a parked king, or from one that has not moved."""
    first = count
    if count_of(outline.loose[suit], KING) and count_of(outline.parked, KING):
        made[count] = outline
        park(made[count], KING, -1)
        count += 1
    for column in range(COLUMNS):
        pile = piles[outline.columns[column]]
        if pile.suit == suit and pile.high == KING and not outline.covered >> column & 1:
            made[count] = outline
            _take(piles, made[count], column)
            count += 1
    for index in range(first, count):
        finish_run(made[index], suit)
    return count


@helper
def can_finish(outline: Record, suit: int) -> bool:
    """Whether a run needs only its king."""
    return count_of(outline.ends, ACE) > 0 and ranks_between(ACE, KING) & ~_within_reach(outline, suit) == 0


@helper
def finish_run(outline: Record, suit: int) -> None:
    outline.loose[suit] -= EACH_RANK
    outline.ends -= one(ACE)
    outline.runs += 1


@helper
def all_loose(outline: Record) -> int:
    return int(outline.loose[0] + outline.loose[1] + outline.loose[2] + outline.loose[3])


@helper
def _within_reach(outline: Record, suit: int) -> int:
    """The ranks in which a loose card of this suit may lie unburied."""
    ranks = present(outline.loose[suit])
    return ranks & present(all_loose(outline) - outline.buried) if outline.buried else ranks


@helper
def _take(piles: Array, outline: Record, column: int) -> None:
    """The highest card of a column's pile comes loose."""
    pile = piles[outline.columns[column]]
    outline.loose[pile.suit] += one(pile.high)
    outline.down -= pile.down
    _uncover(piles, outline, column, pile.below)


@helper
def _uncover(piles: Array, outline: Record, column: int, top: int) -> None:
    pile = piles[top]
    outline.columns[column] = top
    outline.down += pile.down
    if top == NO_PILE:
        outline.holes += 1
    else:
        outline.ends += one(pile.low)
    if pile.high > pile.low:
        outline.loose[pile.suit] += ranks_between(pile.low, pile.high)


@helper
def park(outline: Record, rank: int, cards: int) -> None:
    outline.parked += cards * one(rank)
    outline.holes -= cards


@helper
def _movable(outline: Record, column: int, pile: Record) -> bool:
    return not outline.covered >> column & 1 and count_of(movable_ranks(outline, pile.suit), pile.high) > 0


@helper
def movable_ranks(outline: Record, suit: int) -> int:
    """The ranks that columns end in, and those that loose cards of this suit lead up to from them."""
    ranks, steps = present(outline.ends), _within_reach(outline, suit)
    for reach in (4, 8, 16, 32):
        ranks |= (ranks & steps) << reach
        steps &= steps >> reach
    return ranks


@helper
def _head(pile: Record) -> int:
    return int(pile.below << 16 | pile.down << 12 | pile.suit << 8 | pile.high << 4)
