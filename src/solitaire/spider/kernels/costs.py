"""Evaluation: how far a table is from being in order. Lower is better."""

from solitaire.search.jit import Array, Record, helper
from solitaire.spider.kernels.layout import ACE, KING, OFF_SUIT, ON_HIDDEN, ON_HIGHER, ON_LOWER, ON_TABLE


@helper
def link_of(below: Record, high: int, down: int) -> int:
    if below.size == 0:
        return ON_TABLE
    if down > below.down:
        return ON_HIDDEN
    if below.low == high + 1:
        return OFF_SUIT
    return ON_HIGHER if below.low > high else ON_LOWER


@helper
def column_cost(weights: Record, below: Record, high: int, low: int, down: int) -> int:
    """The cost of a column that ends in this run."""
    link = link_of(below, high, down)
    lying = weights.by_rank[link, high, below.low] + weights.by_depth[link, below.layers, down]
    return int(below.cost + lying + weights.by_length[high - low + 1])


@helper
def cost_after_landing(weights: Record, piles: Array, onto: Record, suit: int, high: int, low: int) -> int:
    """The cost of a column once a run has been put on its end."""
    if onto.suit != suit or onto.low != high + 1:
        return column_cost(weights, onto, high, low, onto.down)
    below = piles[onto.below]
    if onto.high == KING and low == ACE:
        return int(below.cost - weights.finish)
    return column_cost(weights, below, onto.high, low, onto.down)


@helper
def cost_after_move(weights: Record, piles: Array, table: Record, move: Record) -> int:
    """Worked out without making the move. For a stack of several runs, only the head run is looked at again."""
    head, onto = piles[move.head], piles[table.columns[move.target]]
    rank = piles[table.columns[move.source]].low + move.cards - 1
    below = piles[head.below]
    left = below.cost if rank == head.high else column_cost(weights, below, head.high, rank + 1, head.down)
    landed = cost_after_landing(weights, piles, onto, head.suit, rank, head.low)
    return int(table.cost + left + landed - head.cost - onto.cost)


@helper
def cost_after_deal(weights: Record, piles: Array, table: Record, row: Array) -> int:
    cost: int = -weights.finish * table.runs
    for column in range(len(row)):
        rank, suit = row[column, 0], row[column, 1]
        cost += cost_after_landing(weights, piles, piles[table.columns[column]], suit, rank, rank)
    return cost
