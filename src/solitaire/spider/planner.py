"""Choosing the Spider advisor's plan: a wide search, then a closer look at the few best ends that it found."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from solitaire.core.cards import Card
from solitaire.search.jit import Array
from solitaire.spider.foresight import look_closer
from solitaire.spider.kernels.beam import new_beam
from solitaire.spider.kernels.foresee import chance_after
from solitaire.spider.kernels.plan import LAST_RESORT, NO_PLAN, STRATA, best_plan
from solitaire.spider.kernels.tables import lay_out
from solitaire.spider.kernels.value import new_judge
from solitaire.spider.notation import Shift
from solitaire.spider.packing import line_to, table_rows
from solitaire.spider.rules import COLUMNS, Position
from solitaire.spider.weights import cost_tables, network, terms

_NO_STOCK = np.zeros((0, COLUMNS, 2), np.int64)
_PATIENCE = 4
_TABLES_PER_WIDTH = 300


class Effort(NamedTuple):
    width: int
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
    capacity = (effort.width + 4) * _TABLES_PER_WIDTH
    beam, merits = new_beam(_weights(), _NO_STOCK, STRATA, effort.width, capacity, keep_all=True), np.empty(capacity)
    deals = len(table.stock) // COLUMNS
    free = lay_out(beam.weights, beam.piles, beam.tables, table_rows(table), deals, len(table.runs))
    best = best_plan(beam, judge, merits, free, effort.width, _PATIENCE)
    if best == NO_PLAN:
        return None
    if merits[best] > LAST_RESORT / 2 and effort.look_nodes:
        best = look_closer(beam, judge, merits[: beam.counts["tables"][0]], unseen, effort.look_nodes)
    dealing = deals and beam.tables["down"][best] == sum(table.down)
    return [*line_to(beam.trail, best), *([None] if dealing else [])]


def warm_up(opening: Position) -> None:
    beam = new_beam(_weights(), _NO_STOCK, STRATA, 1, 64, keep_all=True)
    free = lay_out(beam.weights, beam.piles, beam.tables, table_rows(opening), 5, 0)
    judge, merits = new_judge(*network(4)), np.empty(64)
    best_plan(beam, judge, merits, free, 1, 1)
    chance_after(beam, judge, merits, beam.tables[:1], free, 1, _NO_STOCK, np.zeros(0), 0.0)
