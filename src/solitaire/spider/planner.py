"""Choosing the Spider advisor's plan.

A narrow search tells how open the game is and how many tables lie within reach. That sets the width of a second one,
and the few best ends then get a closer look.
"""

import math
from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from solitaire.core.cards import Card
from solitaire.search.jit import Array
from solitaire.spider.foresight import look_closer
from solitaire.spider.kernels.beam import Beam, new_beam
from solitaire.spider.kernels.foresee import chance_after
from solitaire.spider.kernels.plan import LAST_RESORT, NOWHERE, STRATA, best_plan
from solitaire.spider.kernels.tables import lay_out
from solitaire.spider.kernels.value import Judge, new_judge
from solitaire.spider.notation import Shift
from solitaire.spider.packing import line_to, table_rows
from solitaire.spider.rules import COLUMNS, Position
from solitaire.spider.weights import cost_tables, network, terms

_NO_STOCK = np.zeros((0, COLUMNS, 2), np.int64)
_PATIENCE, _MOST_GROWTH = 4, 40
_TABLES_PER_WIDTH = 300
KERNELS = (lay_out, best_plan, chance_after)


class Effort(NamedTuple):
    first_width: int
    search_nodes: int
    look_nodes: int


@cache
def _weights() -> Array:
    return cost_tables(terms("advisor"))


def choose_line(table: Position, unseen: Counter[Card], suits: int, effort: Effort) -> list[Shift | None] | None:
    """Moves that bare a card, reach the deal (None) or finish a run. Some may carry stacks of mixed suits.

    `table` is a stand-in, in which every hidden card is unknown.
    """
    judge = new_judge(*network(suits))
    judge.unseen[0] = suits
    for card, copies in unseen.items():
        judge.unseen[card.rank] += copies
    beam, merits = _search(table, judge, effort.first_width)
    growth = _stakes(merits.max()) * effort.search_nodes / len(merits)
    if growth > 2 and len(merits) > effort.first_width:
        width = int(effort.first_width * min(growth, _MOST_GROWTH))
        beam, merits = max((beam, merits), _search(table, judge, width), key=lambda found: found[1].max())
    best = int(merits.argmax())
    if merits[best] < NOWHERE / 2:
        return None
    if merits[best] > LAST_RESORT / 2:
        best = look_closer(beam, judge, merits, unseen, _stakes(merits[best]) * effort.look_nodes)
    dealing = table.stock and beam.tables["down"][best] == sum(table.down)
    return [*line_to(beam.trail, best), *([None] if dealing else [])]


def _search(table: Position, judge: Judge, width: int) -> tuple[Beam, Array]:
    """The tables that one beam finds, and each one's merit as the end of a plan."""
    capacity = (width + 4) * _TABLES_PER_WIDTH
    beam, merits = new_beam(_weights(), _NO_STOCK, STRATA, width, capacity, keep_all=True), np.empty(capacity)
    deals = len(table.stock) // COLUMNS
    free = lay_out(beam.weights, beam.piles, beam.tables, table_rows(table), deals, len(table.runs))
    best_plan(beam, judge, merits, free, width, _PATIENCE)
    return beam, merits[: beam.counts["tables"][0]]


def _stakes(merit: float) -> float:
    """The share of the full effort to spend. A slip costs most in an even game, and so does finding no way at all."""
    if merit < LAST_RESORT / 2:
        return 1.0
    chance = (1 + math.tanh(merit / 2)) / 2
    return math.pow(4 * chance * (1 - chance), 0.6)


def warm_up(opening: Position) -> None:
    judge = new_judge(*network(4))
    beam, merits = _search(opening, judge, 1)
    chance_after(beam, judge, merits, beam.tables[:1], 1, 1, _NO_STOCK, np.zeros(0), 0.0)
