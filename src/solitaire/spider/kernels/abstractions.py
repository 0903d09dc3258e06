"""An easier game than Spider with the stock spent, in which every real line can be mirrored.

Most positions differ only in which card lies on which of the next rank up. An *abstraction* forgets that. It keeps the
piles whose highest card has not moved, and merely counts the *loose* cards above them, the ranks that columns end in,
and the loose cards parked in empty columns. No move from one card to another of the same rank changes those counts.

A card may move if loose cards of its own suit could lead from it down to a rank that some column ends in. `buried.py`
carries abstractions across the last deal.

Why a position is lost if its abstraction cannot be won:

1. *The invariant.* Follow any real line from the position. An abstraction *covers* a position on that line if it has
   the same finished runs and, in each column, its pile is at or below the last real pile whose highest card has not
   moved. All cards above those highest cards are its loose ones, and each really lies on the next rank up or is parked.
   Its ends, holes and parked ranks are the real ones. A position's own abstraction covers it.
2. *Every real move is mirrored.* The cards carried are of one suit and lead down to a column's end, so the highest is
   movable in the abstraction too. It cannot be below the abstraction's pile, whose highest card lies on a face-down
   card or breaks the run. If it is that card, `add_moves` takes it to the same rank or to a hole. If it is loose, it
   goes to or from a hole, which `_parking` does, or else no count changes and the abstraction stays. A finished run has
   an ace at the end, loose cards up to the queen, and a king that is parked or heads a pile: `_finishing` lifts it.
   Each time the new abstraction covers the new position, so a real win, or a really turned card, is one in the
   abstraction.
3. *Loosening keeps the invariant.* It frees only a card that lies on the next rank up, as a loose card must. That
   lowers the abstraction's pile, and leaves ends, holes and parked ranks as they were. So it covers all that it did.
4. *The memo is right.* An abstraction's moves depend only on what `same_abstraction` compares, and no hash is trusted.
   The relaxed search skips an abstraction that it knows, unless that is marked hopeful. If a question ends without
   hope, all that it could reach was searched. If it ends in hope, the unfinished abstractions are those on the path to
   that hope, and those that lead back to the path. Piles only fall, and no run or deal is undone, so a way back keeps
   the same piles, and stays in one *group*: the abstractions reached from one another without a change of piles. Every
   group on the path is marked hopeful, so an abstraction left unmarked is hopeless. Too much hope costs time, and never
   a wrong answer.
"""

import numpy as np

from solitaire.search.hashing import mix
from solitaire.search.jit import Array, Struct, helper
from solitaire.spider.kernels.layout import ACE, COLUMNS, KING, NO_PILE
from solitaire.spider.kernels.rank_counts import EACH_RANK, count_of, one, present, ranks_between

SUITS = 4
ABSTRACTION = np.dtype(
    [
        ("loose", "i8", (SUITS,)),
        ("ends", "i8"),
        ("parked", "i8"),
        ("buried", "i8"),  # those of the loose cards that lie beneath a dealt card
        ("buried_ends", "i8"),
        ("buried_parked", "i8"),
        ("columns", "i4", (COLUMNS,)),
        ("source", "i4"),  # for the search: the abstraction that it was reached from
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
def abstract(piles: Array, position: Struct, abstraction: Struct) -> None:
    abstraction.ends = abstraction.parked = abstraction.holes = abstraction.down = 0
    abstraction.buried = abstraction.buried_ends = abstraction.buried_parked = abstraction.covered = 0
    abstraction.runs, abstraction.deals = position.runs, position.deals
    for suit in range(SUITS):
        abstraction.loose[suit] = 0
    for column in range(COLUMNS):
        _uncover(piles, abstraction, column, position.columns[column])


@helper
def loosen(piles: Array, abstraction: Struct) -> None:
    """Free every card that lies on the next rank up and could leave it. That costs nothing, so it is never wrong."""
    changed = True
    while changed:
        changed = False
        for column in range(COLUMNS):
            pile = piles[abstraction.columns[column]]
            fits = piles[pile.below].low == pile.high + 1
            if (
                pile.size
                and fits
                and (abstraction.holes or count_of(abstraction.ends, pile.high + 1))
                and _movable(abstraction, column, pile)
            ):
                _take(piles, abstraction, column)
                abstraction.ends -= one(pile.high + 1)
                changed = True


@helper
def add_moves(piles: Array, abstraction: Struct, made: Array, count: int) -> int:
    """Append the abstractions one move on, the most promising last. Returns the new length."""
    if abstraction.holes or abstraction.parked:
        count = _parking(abstraction, made, count)
    for column in range(COLUMNS if abstraction.holes else 0):
        pile = piles[abstraction.columns[column]]
        if pile.size and _movable(abstraction, column, pile):
            made[count] = abstraction
            _take(piles, made[count], column)
            park(made[count], pile.high, 1)
            count += 1
    for column in range(COLUMNS):
        pile = piles[abstraction.columns[column]]
        if pile.size and count_of(abstraction.ends, pile.high + 1) and _movable(abstraction, column, pile):
            made[count] = abstraction
            _take(piles, made[count], column)
            made[count].ends -= one(pile.high + 1)
            count += 1
    for suit in range(SUITS):
        if can_finish(abstraction, suit):
            count = _finishing(piles, abstraction, suit, made, count)
    return count


@helper
def key_of_abstraction(piles: Array, abstraction: Struct) -> int:
    key: int = mix(
        abstraction.parked + mix(abstraction.buried_ends + mix(abstraction.buried_parked + abstraction.covered))
    )
    for column in range(COLUMNS):
        key += mix(_head(piles[abstraction.columns[column]]) + column)
    return mix(key + abstraction.ends)


@helper
def same_piles(piles: Array, a: Struct, b: Struct) -> bool:
    """Whether two abstractions have the same piles, leaving aside the loose cards on them.

    Piles are compared by number, so equal piles must be stored once.
    """
    same: bool = a.runs == b.runs and a.deals == b.deals and a.covered == b.covered
    for column in range(COLUMNS):
        same &= _head(piles[a.columns[column]]) == _head(piles[b.columns[column]])
    return same


@helper
def same_abstraction(piles: Array, a: Struct, b: Struct) -> bool:
    same: bool = a.parked == b.parked and a.ends == b.ends and a.holes == b.holes
    same &= a.buried == b.buried and a.buried_ends == b.buried_ends and a.buried_parked == b.buried_parked
    for suit in range(SUITS):
        same &= a.loose[suit] == b.loose[suit]
    return same and same_piles(piles, a, b)


@helper
def _parking(abstraction: Struct, made: Array, count: int) -> int:
    """Append the abstractions in which a loose card has gone from the next rank up to an empty column, or back."""
    movable, loose = 0, all_loose(abstraction) - abstraction.buried
    for suit in range(SUITS):
        movable |= movable_ranks(abstraction, suit) & present(abstraction.loose[suit])
    for step in (1, -1):
        for rank in range(ACE, KING):
            parked = count_of(abstraction.parked, rank)
            there = abstraction.holes and count_of(loose, rank) > parked
            back = parked and count_of(abstraction.ends, rank + 1)
            if count_of(movable, rank) and (there if step > 0 else back):
                made[count] = abstraction
                park(made[count], rank, step)
                made[count].ends += step * one(rank + 1)
                count += 1
    return count


@helper
def _finishing(piles: Array, abstraction: Struct, suit: int, made: Array, count: int) -> int:
    """Append the abstractions in which a run has left from a parked king, or from one that has not moved."""
    first = count
    if count_of(abstraction.loose[suit], KING) and count_of(abstraction.parked, KING):
        made[count] = abstraction
        park(made[count], KING, -1)
        count += 1
    for column in range(COLUMNS):
        pile = piles[abstraction.columns[column]]
        if pile.suit == suit and pile.high == KING and not abstraction.covered >> column & 1:
            made[count] = abstraction
            _take(piles, made[count], column)
            count += 1
    for index in range(first, count):
        finish_run(made[index], suit)
    return count


@helper
def can_finish(abstraction: Struct, suit: int) -> bool:
    """Whether a run needs only its king."""
    return count_of(abstraction.ends, ACE) > 0 and ranks_between(ACE, KING) & ~_within_reach(abstraction, suit) == 0


@helper
def finish_run(abstraction: Struct, suit: int) -> None:
    abstraction.loose[suit] -= EACH_RANK
    abstraction.ends -= one(ACE)
    abstraction.runs += 1


@helper
def all_loose(abstraction: Struct) -> int:
    return int(abstraction.loose[0] + abstraction.loose[1] + abstraction.loose[2] + abstraction.loose[3])


@helper
def _within_reach(abstraction: Struct, suit: int) -> int:
    """The ranks in which a loose card of this suit may lie unburied."""
    ranks = present(abstraction.loose[suit])
    return ranks & present(all_loose(abstraction) - abstraction.buried) if abstraction.buried else ranks


@helper
def _take(piles: Array, abstraction: Struct, column: int) -> None:
    """Make the highest card of a column's pile loose."""
    pile = piles[abstraction.columns[column]]
    abstraction.loose[pile.suit] += one(pile.high)
    abstraction.down -= pile.down
    _uncover(piles, abstraction, column, pile.below)


@helper
def _uncover(piles: Array, abstraction: Struct, column: int, top: int) -> None:
    pile = piles[top]
    abstraction.columns[column] = top
    abstraction.down += pile.down
    if top == NO_PILE:
        abstraction.holes += 1
    else:
        abstraction.ends += one(pile.low)
    if pile.high > pile.low:
        abstraction.loose[pile.suit] += ranks_between(pile.low, pile.high)


@helper
def park(abstraction: Struct, rank: int, cards: int) -> None:
    abstraction.parked += cards * one(rank)
    abstraction.holes -= cards


@helper
def _movable(abstraction: Struct, column: int, pile: Struct) -> bool:
    return not abstraction.covered >> column & 1 and count_of(movable_ranks(abstraction, pile.suit), pile.high) > 0


@helper
def movable_ranks(abstraction: Struct, suit: int) -> int:
    """The ranks that columns end in, and those that loose cards of this suit lead up to from them."""
    ranks, steps = present(abstraction.ends), _within_reach(abstraction, suit)
    for reach in (4, 8, 16, 32):
        ranks |= (ranks & steps) << reach
        steps &= steps >> reach
    return ranks


@helper
def _head(pile: Struct) -> int:
    return int(pile.below << 16 | pile.down << 12 | pile.suit << 8 | pile.high << 4)
