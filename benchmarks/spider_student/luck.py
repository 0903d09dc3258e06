"""What the student's games were worth, less the luck of the cards. Only this measuring uses the network."""

import math

from solitaire.search.jit import Array, Struct, helper, kernel, subroutine
from solitaire.spider.kernels.features import DEAL_NEXT, TO_MOVE
from solitaire.spider.kernels.layout import RUNS_TO_WIN
from solitaire.spider.kernels.lookahead import draw_samples, set_up
from solitaire.spider.kernels.network import NAT, evaluate
from solitaire.spider.kernels.plan import Planner
from solitaire.spider.kernels.snapshots import forget, show

_HANDICAP = 1.3
"""About how much lower the student's log-odds of winning are than the network's."""
_DEALS_SAMPLED = 24


@kernel
def judge_tables(planner: Planner, tables: Array, chances: Array) -> None:
    """Fill in about what chance the student has from each table."""
    for i in range(len(tables)):
        chances[i] = _chance_at(planner, tables[i])


@kernel
def less_luck(planner: Planner, trail: Array, ends: Array, results: Array) -> None:
    """Fill in each game's result, or its chance if it stopped at a deal, less what its cards gave above the mean."""
    first = 0
    for game in range(len(ends)):
        last = trail[ends[game] - 1]
        results[game] = _chance_at(planner, last) if last.kind == DEAL_NEXT else 1.0 * (last.runs == RUNS_TO_WIN)
        for leaf in range(first + 1, ends[game] - 1, 2):
            results[game] -= _chance_at(planner, trail[leaf + 1]) - _mean_chance(planner, trail[leaf], 1000 * leaf)
        first = ends[game]


@subroutine
def _chance_at(planner: Planner, table: Struct) -> float:
    set_up(planner, table)
    return _chance(planner, table.kind)


@helper
def _mean_chance(planner: Planner, leaf: Struct, seed: int) -> float:
    beam, samples, survey = planner.beam, planner.samples[0], planner.network.scratch[0].survey
    count, free = draw_samples(samples, leaf, _DEALS_SAMPLED, seed), set_up(planner, leaf)
    beam.positions[1] = beam.positions[0]
    total = shares = 0.0
    for i in range(count):
        beam.positions[0] = beam.positions[1]
        show(beam.weights[0], beam.piles, free, beam.positions[0], survey, leaf.kind, samples.cards[i])
        total, shares = total + samples.shares[i] * _chance(planner, TO_MOVE), shares + samples.shares[i]
        forget(survey, leaf.kind, samples.cards[i])
    return total / shares


@helper
def _chance(planner: Planner, kind: int) -> float:
    logit = evaluate(planner.network, planner.beam.piles, planner.beam.positions[0], kind) / NAT
    return 1 / (1 + math.exp(_HANDICAP - logit))
