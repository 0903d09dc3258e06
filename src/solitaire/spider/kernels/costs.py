"""Evaluation: how far a position is from being in order. Lower is better."""

from solitaire.search.jit import Array, Struct, helper
from solitaire.spider.kernels.layout import ACE, KING, OFF_SUIT, ON_HIDDEN, ON_HIGHER, ON_LOWER, ON_NOTHING


@helper
def link_of(below: Struct, high: int, down: int) -> int:
    """How a run whose highest rank is `high` lies on the pile below, as one of the links in `layout.py`."""
    if below.size == 0:
        return ON_NOTHING
    if down > below.down:
        return ON_HIDDEN
    if below.low == high + 1:
        return OFF_SUIT
    return ON_HIGHER if below.low > high else ON_LOWER


@helper
def column_cost(weights: Struct, below: Struct, high: int, low: int, down: int) -> int:
    """The cost of a column that ends in this run."""
    link = link_of(below, high, down)
    lying = weights.by_rank[link, high, below.low] + weights.by_depth[link, below.layers, down]
    return int(below.cost + lying + weights.by_length[high - low + 1])


@helper
def cost_after_landing(weights: Struct, piles: Array, onto: Struct, suit: int, high: int, low: int) -> int:
    """The cost of a column once a run has been put on its end."""
    if onto.suit != suit or onto.low != high + 1:
        return column_cost(weights, onto, high, low, onto.down)
    below = piles[onto.below]
    if onto.high == KING and low == ACE:
        return int(below.cost - weights.finish)
    return column_cost(weights, below, onto.high, low, onto.down)


@helper
def cost_after_move(weights: Struct, piles: Array, position: Struct, move: Struct) -> int:
    """A position's cost after a move, without making it. Of a stack of several runs, only the head run is priced
    again."""
    head, onto = piles[move.head], piles[position.columns[move.target]]
    rank = piles[position.columns[move.source]].low + move.cards - 1
    below = piles[head.below]
    left = below.cost if rank == head.high else column_cost(weights, below, head.high, rank + 1, head.down)
    landed = cost_after_landing(weights, piles, onto, head.suit, rank, head.low)
    return int(position.cost + left + landed - head.cost - onto.cost)


@helper
def cost_after_deal(weights: Struct, piles: Array, position: Struct, row: Array) -> int:
    cost: int = -weights.finish * position.runs
    for column in range(len(row)):
        rank, suit = row[column, 0], row[column, 1]
        cost += cost_after_landing(weights, piles, piles[position.columns[column]], suit, rank, rank)
    return cost
