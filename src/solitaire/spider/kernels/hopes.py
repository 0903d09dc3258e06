"""Whether an outline can be won: a depth-first search that remembers its answers from one question to the next.

Moves in a circle are possible only among outlines with the same piles, which form a *group*. So when a question ends
in hope, every group that is not on the way to it has been searched to its end, and is known to be hopeless.
"""

from typing import NamedTuple

import numpy as np

from solitaire.search.hashing import power_of_two
from solitaire.search.jit import Array, Record, helper
from solitaire.spider.kernels.layout import RUNS_TO_WIN
from solitaire.spider.kernels.outlines import (
    MOST_MOVES,
    OUTLINE,
    add_moves,
    draw,
    key_of_outline,
    loosen,
    same_outline,
    same_piles,
)

UNDECIDED, HOPEFUL, HOPELESS = range(3)
_COUNTS = np.dtype([("known", "i8"), ("waiting", "i8"), ("asked", "i8")])
"""`asked` is how often the last question's outline has been asked about."""
_NOTE = np.dtype([("group", "i4"), ("asked", "i4"), ("hopeful", "?")])
"""A group is named after its first outline, whose note speaks for all."""
_NOBODY = -1
_WAITING = 8192
_PLENTY_OF_HOLES = 3


class Hopes(NamedTuple):
    counts: Array
    known: Array
    notes: Array
    slots: Array
    """A hash table of index + 1."""
    waiting: Array


def new_hopes(capacity: int) -> Hopes:
    return Hopes(
        counts=np.zeros(1, _COUNTS),
        known=np.empty(capacity, OUTLINE),
        notes=np.empty(capacity, _NOTE),
        slots=np.zeros(power_of_two(capacity * 4 // 3), np.int32),
        waiting=np.empty(_WAITING, OUTLINE),
    )


@helper
def ask(hopes: Hopes, piles: Array, table: Record) -> None:
    draw(piles, table, hopes.waiting[0])
    hopes.waiting[0].source, hopes.counts[0].waiting, hopes.counts[0].asked = _NOBODY, 1, 0


@helper
def ponder(hopes: Hopes, piles: Array, root: Record, any_progress: bool) -> int:
    """Take one step towards the answer. Any doubt, such as a lack of room, counts as hope."""
    counts = hopes.counts[0]
    counts.waiting -= 1
    outline = hopes.waiting[counts.waiting]
    loosen(piles, outline)
    at = _slot(hopes, piles, outline)
    if hopes.slots[at]:
        group = hopes.notes[hopes.notes[hopes.slots[at] - 1].group]
        hopeful = group.hopeful
        if outline.source == _NOBODY:
            group.asked += 1
            counts.asked = group.asked
    else:
        hopeful = outline.runs == RUNS_TO_WIN or outline.holes >= _PLENTY_OF_HOLES
        hopeful |= any_progress and (outline.down < root.down or outline.runs > root.runs)
        hopeful |= counts.known == len(hopes.known) or counts.waiting + MOST_MOVES > _WAITING
        if not hopeful:
            _expand(hopes, piles, at)
    if hopeful:
        _spread_hope(hopes, outline.source)
        return HOPEFUL
    return UNDECIDED if counts.waiting else HOPELESS


@helper
def _slot(hopes: Hopes, piles: Array, outline: Record) -> int:
    mask = len(hopes.slots) - 1
    at = key_of_outline(piles, outline) & mask
    while hopes.slots[at] and not same_outline(piles, hopes.known[hopes.slots[at] - 1], outline):
        at = (at + 1) & mask
    return at


@helper
def _expand(hopes: Hopes, piles: Array, at: int) -> None:
    """Remember the outline just taken from those waiting, and put its successors in its place."""
    counts = hopes.counts[0]
    index, first = counts.known, counts.waiting
    hopes.known[index] = hopes.waiting[first]
    outline, note = hopes.known[index], hopes.notes[index]
    joins = outline.source != _NOBODY and same_piles(piles, outline, hopes.known[outline.source])
    note.group = hopes.notes[outline.source].group if joins else index
    note.asked, note.hopeful = 0, False
    hopes.slots[at], counts.known = index + 1, index + 1
    counts.waiting = add_moves(piles, outline, hopes.waiting, first)
    for i in range(first, counts.waiting):
        hopes.waiting[i].source = index


@helper
def _spread_hope(hopes: Hopes, index: int) -> None:
    while index != _NOBODY:
        hopes.notes[hopes.notes[index].group].hopeful = True
        index = hopes.known[index].source
