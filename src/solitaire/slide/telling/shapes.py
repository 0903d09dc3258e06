"""How the cards of each rank lie on the grid."""

from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from solitaire.slide.effects import live_ranks
from solitaire.slide.notation import ARROWS, COLUMNS, ROWS
from solitaire.slide.rules import SET_SIZE, Grid, Position, Slide, push

_ANY_CARD = -1


class Shape(IntEnum):
    """How near a rank is to its set."""

    SCATTERED = 0
    IN_LINE = 1
    """Two of its cards share a row or a column."""
    SIDE_BY_SIDE = 2
    """Two of them touch. Where a set may have a gap, that is no better than `IN_LINE`, and is not told apart."""
    READY = 3
    """One push would make its set, whatever card is pushed in."""


_POINTS = {Shape.SCATTERED: 0, Shape.IN_LINE: 1, Shape.SIDE_BY_SIDE: 4, Shape.READY: 7}


def shapes(rules: Slide, position: Position) -> dict[int, Shape]:
    """The shape of each rank that can still make a set, from the lowest up. Once the hand is over, none can."""
    grid = _ranks(position)
    return {} if position.is_over else {rank: _shape(grid, rank, rules.gaps) for rank in live_ranks(position)}


def lead(ahead: Mapping[int, Shape], behind: Mapping[int, Shape]) -> int:
    """By about how many points one table's shapes beat another's, over the ranks that both can still make."""
    return sum(_POINTS[shape] - _POINTS[behind[rank]] for rank, shape in ahead.items() if rank in behind)


def sure_recycles(position: Position) -> list[int]:
    """The ranks that a push would recycle, whatever card is pushed in: those with a partner, at a full line's end."""
    grid = _ranks(position)
    lines = ([grid[cell] or 0 for cell in cells] for cells in ARROWS.values())
    return [] if position.is_over else sorted({line[-1] for line in lines if all(line) and line[-1] in line[:-1]})


def _ranks(position: Position) -> Grid:
    return tuple(None if card is None else position.deck[card].rank for card in position.grid)


def _shape(grid: Grid, rank: int, gaps: bool) -> Shape:
    # Other ranks matter only as cells that are filled, so many grids share one answer.
    return _shape_alone(tuple(each and (1 if each == rank else _ANY_CARD) for each in grid), gaps)


@lru_cache(maxsize=4096)
def _shape_alone(grid: Grid, gaps: bool) -> Shape:
    """The shape of the cards that are marked 1."""
    lines = _lines(grid)
    if not lines:
        return Shape.SCATTERED
    if grid.count(1) >= SET_SIZE:
        for cells in ARROWS.values():
            pushed = _lines(push(grid, cells, _ANY_CARD)[0])
            if any(sum(line) >= SET_SIZE and (gaps or all(line[1:3])) for line in pushed):
                return Shape.READY
    touching = any(all(two) for line in lines for two in pairwise(line))
    return Shape.SIDE_BY_SIDE if touching and not gaps else Shape.IN_LINE


def _lines(grid: Grid) -> list[list[bool]]:
    """The rows and columns with two or more marked cards, as whether each cell has one."""
    lines = ([grid[cell] == 1 for cell in cells] for cells in (*ROWS, *COLUMNS))
    return [line for line in lines if sum(line) > 1]
