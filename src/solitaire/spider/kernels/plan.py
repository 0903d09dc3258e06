"""The advisor's beam: the best way, by seen cards alone, to bare a card or to get ready for the deal.

There is one stratum for each number of empty columns. So the search can spend an empty column on a swap and win it
back, and it finds how best to fill them all before a deal. Tables with a bared card have strata of their own.
"""

from typing import Annotated

import numpy as np

from solitaire.search.jit import Array, Record, helper, kernel
from solitaire.spider.kernels.beam import Beam, admit, begin, offer
from solitaire.spider.kernels.costs import cost_after_move
from solitaire.spider.kernels.facts import list_facts
from solitaire.spider.kernels.layout import COLUMNS, ON_HIDDEN, ON_TABLE
from solitaire.spider.kernels.moves import STACKS, list_moves, packed
from solitaire.spider.kernels.tables import may_deal
from solitaire.spider.kernels.value import Judge, log_odds

STRATA = COLUMNS + 3
NO_PLAN = -1
NOWHERE = -1e9
"""The merit of a table that no plan may end in."""
LAST_RESORT = -1000.0
# The network's log-odds are nudged towards tidy tables and short plans, which settles its near ties.
TIDINESS, _BREVITY = 0.0005, 0.002


@kernel
def best_plan(
    beam: Beam, judge: Judge, merits: Annotated[Array, np.float64], free: int, width: int, patience: int
) -> int:
    """Give each table found its merit as the end of a plan. Returns the number of the best, or NO_PLAN."""
    counts, root = beam.counts[0], beam.tables[0]
    begin(beam, free, width, patience)
    best = 0
    while counts.first < counts.tables:
        for index in range(counts.first, counts.tables):
            table = beam.tables[index]
            merits[index] = _merit(beam, judge, table) - _BREVITY * counts.level
            best = index if merits[index] > merits[best] else best
            if table.down == root.down:
                _offer_moves(beam, index, table)
        admit(beam)
    return best if merits[best] > NOWHERE / 2 else NO_PLAN


@helper
def phase_of(root: Record, table: Record) -> int:
    return int(2 * table.deals + (table.down == root.down))


@helper
def _merit(beam: Beam, judge: Judge, table: Record) -> float:
    """With nothing to bare or deal, finishing a run is still worth doing."""
    root = beam.tables[0]
    tidier: float = TIDINESS * (root.cost - table.cost)
    if table.down == root.down and not may_deal(beam.piles, table):
        return LAST_RESORT + 20 * tidier if table.runs > root.runs and table.deals == 0 else NOWHERE
    phase = phase_of(root, table)
    return tidier + log_odds(judge, judge.facts, list_facts(judge.facts, judge.unseen, beam.piles, table, phase), phase)


@helper
def _offer_moves(beam: Beam, index: int, table: Record) -> None:
    weights, piles = beam.weights[0], beam.piles
    for i in range(list_moves(piles, table, STACKS, beam.moves)):
        move = beam.moves[i]
        head = piles[move.head]
        whole = piles[table.columns[move.source]].low + move.cards - 1 == head.high
        holes = table.holes + (whole and head.link == ON_TABLE) - (table.columns[move.target] == 0)
        bared = whole and head.link == ON_HIDDEN
        stratum = COLUMNS + min(holes, 2) if bared else holes
        offer(beam, stratum, cost_after_move(weights, piles, table, move), index, packed(move))
