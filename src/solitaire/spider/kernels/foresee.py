"""Looking one step past the end of a plan: show it sampled cards, plan again, and average the chances."""

import math
from typing import Annotated

import numpy as np

from solitaire.search.jit import Array, Record, helper, kernel
from solitaire.spider.kernels.beam import Beam
from solitaire.spider.kernels.layout import COLUMNS, NO_SUIT, TABLE
from solitaire.spider.kernels.plan import LAST_RESORT, NO_PLAN, best_plan
from solitaire.spider.kernels.tables import land, make_pile, total
from solitaire.spider.kernels.value import Judge

_PATIENCE = 2


@kernel
def chance_after(
    beam: Beam,
    judge: Judge,
    merits: Annotated[Array, np.float64],
    end: Annotated[Array, TABLE],
    free: int,
    width: int,
    cards: Annotated[Array, np.int64, 3],
    shares: Annotated[Array, np.float64],
    guess: float,
) -> tuple[float, int]:
    """The chance of winning from the table `end[0]`, and the number of tables looked at.

    Each row of `cards` is a sample, with its share of the probability: one card for a bared one, or ten for a deal.
    `beam` shares its piles with the search that found the table, and uses those from `free` on. Where a sample leaves
    only runs to finish, the network has no opinion, and `guess` stands in.
    """
    chance, nodes = 0.0, 0
    for sample in range(len(cards)):
        for i in range(len(beam.seen)):
            beam.seen[i] = 0
        beam.tables[0] = end[0]
        after = _show(beam.weights[0], beam.piles, free, beam.tables[0], cards[sample])
        _count(judge.unseen, cards[sample], -1)
        best = best_plan(beam, judge, merits, after, width, _PATIENCE)
        _count(judge.unseen, cards[sample], 1)
        nodes += beam.counts[0].tables
        if best != NO_PLAN:
            chance += shares[sample] * (guess if merits[best] < LAST_RESORT / 2 else 1 / (1 + math.exp(-merits[best])))
    return chance, nodes


@helper
def _show(weights: Record, piles: Array, free: int, table: Record, cards: Array) -> int:
    if len(cards) == COLUMNS:
        table.deals -= 1
        for column in range(COLUMNS):
            free = land(weights, piles, free, table, column, cards[column, 1], cards[column, 0], cards[column, 0])
    else:
        for column in range(COLUMNS):
            bared = piles[table.columns[column]]
            if bared.size and bared.suit == NO_SUIT:
                make_pile(weights, piles, free, bared.below, cards[0, 1], cards[0, 0], cards[0, 0], bared.down)
                table.columns[column] = free
                free += 1
                break
    total(weights, piles, table)
    return free


@helper
def _count(unseen: Array, cards: Array, by: int) -> None:
    for i in range(len(cards)):
        unseen[cards[i, 0]] += by
