"""The relaxed search: whether an abstraction can be won. It goes depth first, and remembers its answers from one
question to the next. `abstractions.py` shows why they can be trusted.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.hashing import power_of_two
from solitaire.search.jit import Array, Struct, helper
from solitaire.spider.kernels.abstractions import (
    ABSTRACTION,
    MOST_MOVES,
    abstract,
    add_moves,
    key_of_abstraction,
    loosen,
    same_abstraction,
    same_piles,
)
from solitaire.spider.kernels.buried import MOST_STOCK_MOVES, add_stock_moves
from solitaire.spider.kernels.layout import RUNS_TO_WIN

UNDECIDED, HOPEFUL, HOPELESS = range(3)
_COUNTS = np.dtype([("known", "i8"), ("waiting", "i8"), ("asked", "i8")])
"""`asked` is how often the last question's abstraction has been asked about."""
_NOTE = np.dtype([("group", "i4"), ("asked", "i4"), ("hopeful", "?")])
"""A group is numbered after its first abstraction, whose note holds `asked` and `hopeful` for the whole group."""
_NOBODY = -1
_WAITING = 10_240
_PLENTY_OF_HOLES = 3


class RelaxedSearch(NamedTuple):
    counts: Annotated[Array, _COUNTS]
    known: Annotated[Array, ABSTRACTION]
    notes: Annotated[Array, _NOTE]
    slots: Annotated[Array, np.int32]
    """A hash table of index + 1."""
    waiting: Annotated[Array, ABSTRACTION]


def new_relaxed_search(capacity: int) -> RelaxedSearch:
    return RelaxedSearch(
        counts=np.zeros(1, _COUNTS),
        known=np.empty(capacity, ABSTRACTION),
        notes=np.empty(capacity, _NOTE),
        slots=np.zeros(power_of_two(capacity * 4 // 3), np.int32),
        waiting=np.empty(_WAITING, ABSTRACTION),
    )


@helper
def ask(relaxed: RelaxedSearch, piles: Array, position: Struct) -> None:
    abstract(piles, position, relaxed.waiting[0])
    relaxed.waiting[0].source, relaxed.counts[0].waiting, relaxed.counts[0].asked = _NOBODY, 1, 0


@helper
def advance(relaxed: RelaxedSearch, piles: Array, stock: Array, root: Struct, any_progress: bool) -> int:
    """Search one more abstraction. Returns UNDECIDED, HOPELESS or, on any doubt such as a lack of room, HOPEFUL."""
    counts = relaxed.counts[0]
    counts.waiting -= 1
    abstraction = relaxed.waiting[counts.waiting]
    loosen(piles, abstraction)
    at = _slot(relaxed, piles, abstraction)
    if relaxed.slots[at]:
        group = relaxed.notes[relaxed.notes[relaxed.slots[at] - 1].group]
        hopeful = group.hopeful
        if abstraction.source == _NOBODY:
            group.asked += 1
            counts.asked = group.asked
    else:
        hopeful = abstraction.runs + abstraction.deals >= RUNS_TO_WIN or abstraction.holes >= _PLENTY_OF_HOLES
        hopeful |= any_progress and (abstraction.down < root.down or abstraction.runs > root.runs)
        hopeful |= counts.known == len(relaxed.known) or counts.waiting + MOST_MOVES + MOST_STOCK_MOVES >= _WAITING
        if not hopeful:
            _expand(relaxed, piles, stock, at)
    if hopeful:
        _spread_hope(relaxed, abstraction.source)
        return HOPEFUL
    return UNDECIDED if counts.waiting else HOPELESS


@helper
def _slot(relaxed: RelaxedSearch, piles: Array, abstraction: Struct) -> int:
    mask = len(relaxed.slots) - 1
    at = key_of_abstraction(piles, abstraction) & mask
    while relaxed.slots[at] and not same_abstraction(piles, relaxed.known[relaxed.slots[at] - 1], abstraction):
        at = (at + 1) & mask
    return at


@helper
def _expand(relaxed: RelaxedSearch, piles: Array, stock: Array, at: int) -> None:
    """Remember the abstraction just taken from those waiting, and put its successors in its place."""
    counts = relaxed.counts[0]
    index, first = counts.known, counts.waiting
    relaxed.known[index] = relaxed.waiting[first]
    abstraction, note = relaxed.known[index], relaxed.notes[index]
    joins = abstraction.source != _NOBODY and same_piles(piles, abstraction, relaxed.known[abstraction.source])
    note.group = relaxed.notes[abstraction.source].group if joins else index
    note.asked, note.hopeful = 0, False
    relaxed.slots[at], counts.known = index + 1, index + 1
    counts.waiting = add_stock_moves(piles, abstraction, stock, relaxed.waiting, first)
    counts.waiting = add_moves(piles, abstraction, relaxed.waiting, counts.waiting)
    for i in range(first, counts.waiting):
        relaxed.waiting[i].source = index


@helper
def _spread_hope(relaxed: RelaxedSearch, index: int) -> None:
    while index != _NOBODY:
        relaxed.notes[relaxed.notes[index].group].hopeful = True
        index = relaxed.known[index].source
