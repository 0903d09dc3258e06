"""Looking one step past the end of a plan: show it cards that could come next, and judge what follows."""

from solitaire.search.hashing import mix
from solitaire.search.jit import Record, helper, subroutine
from solitaire.spider.kernels.features import DEAL_NEXT, SUITS, TO_MOVE
from solitaire.spider.kernels.layout import COLUMNS
from solitaire.spider.kernels.network import chance_of, log_odds
from solitaire.spider.kernels.plan import NO_PLAN, Planner, best_plan
from solitaire.spider.kernels.snapshots import forget, restore, show

GLANCE = 0
"""As a width: the network's view of a table, with no search."""


@helper
def set_up(planner: Planner, snapshot: Record) -> int:
    """Make this table 0. Returns the first unused pile."""
    beam = planner.beam
    return restore(beam.weights[0], beam.piles, beam.tables[0], planner.network.scratch[0].survey, snapshot)


@helper
def draw_samples(samples: Record, end: Record, deals: int, seed: int) -> int:
    """List every card that could turn up at the snapshot `end`, or else so many `deals`. Returns their number.

    The deals go through the unseen cards before any comes twice, so that luck evens out sooner.
    """
    kinds = cards = 0
    for card in range(16 * SUITS):
        samples.cards[kinds, 0], samples.shares[kinds] = card, end.unseen[card]
        kinds += end.unseen[card] > 0
        for _ in range(end.unseen[card]):
            samples.pack[cards] = card
            cards += 1
    if end.kind != DEAL_NEXT:
        return kinds
    pack, left = samples.pack, 0
    for deal in range(deals):
        left = cards if left < COLUMNS else left
        for column in range(COLUMNS):
            pick = (mix(seed + deal * COLUMNS + column + 1) >> 8 & 0xFFFFFF) % left
            left -= 1
            pack[pick], pack[left] = pack[left], pack[pick]
            samples.cards[deal, column] = pack[left]
        samples.shares[deal] = 1
    return deals


@subroutine
def judge_samples(planner: Planner, end: Record, count: int, width: int) -> int:
    """Fill in the chance of winning from the snapshot `end` after each sample. Returns the tables looked at."""
    beam, network, samples = planner.beam, planner.network, planner.samples[0]
    survey, waiting = network.scratch[0].survey, len(beam.tables) - 1
    free = restore(beam.weights[0], beam.piles, beam.tables[waiting], survey, end)
    nodes, kind = 0, end.kind
    for i in range(count):
        beam.tables[0] = beam.tables[waiting]
        after = show(beam.weights[0], beam.piles, free, beam.tables[0], survey, kind, samples.cards[i])
        if width == GLANCE:
            samples.chances[i] = chance_of(network, log_odds(network, beam.piles, beam.tables[0], TO_MOVE))
            nodes += 1
        else:
            best = best_plan(planner, after, width)
            samples.chances[i] = 0 if best == NO_PLAN else chance_of(network, planner.ends[best].odds)
            nodes += beam.counts[0].tables
        forget(survey, kind, samples.cards[i])
    return nodes


@helper
def mean_chance(samples: Record, count: int) -> int:
    chance = shares = 0
    for i in range(count):
        chance, shares = chance + samples.shares[i] * samples.chances[i], shares + samples.shares[i]
    return chance // shares
