"""Whether a line falls into short steps, as `solitaire.spider.telling.steps` defines them.

A line can often be cut in several ways. So a leaf's `cuts[n]` holds the position's order n moves ago if a step can end
there, and otherwise `_NO_CUT`. With none left, the line is deep.
"""

from solitaire.search.jit import Array, Struct, helper
from solitaire.spider.kernels.layout import COLUMNS

LONGEST_STEP = 4
_NO_CUT = 127


@helper
def order_of(piles: Array, position: Struct) -> int:
    order = 0
    for column in range(COLUMNS):
        pile = piles[position.columns[column]]
        order += pile.size - pile.pieces - (pile.layers - pile.down - 1)
    return order


@helper
def begin_steps(leaf: Struct, order: int) -> None:
    for ago in range(LONGEST_STEP):
        leaf.cuts[ago] = _NO_CUT if ago else order


@helper
def count_step(parent: Struct, leaf: Struct, moves: int, order: int, final: bool) -> None:
    """Fill in the cuts of a leaf that lies some moves past its parent. A `final` move ends a step at any order."""
    lowest = _NO_CUT
    for ago in range(LONGEST_STEP):
        leaf.cuts[ago] = parent.cuts[ago - moves] if ago >= moves else _NO_CUT
        if ago + moves <= LONGEST_STEP:
            lowest = min(lowest, parent.cuts[ago])
    if lowest < order or (final and lowest < _NO_CUT):
        leaf.cuts[0] = order


@helper
def is_deep(leaf: Struct) -> bool:
    lowest = _NO_CUT
    for ago in range(LONGEST_STEP):
        lowest = min(lowest, leaf.cuts[ago])
    return lowest == _NO_CUT
