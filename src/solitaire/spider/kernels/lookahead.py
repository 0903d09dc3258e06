"""Looking one step past a leaf: reveal cards that could come next, and evaluate what follows."""

from solitaire.search.hashing import mix
from solitaire.search.jit import Struct, helper, subroutine
from solitaire.spider.kernels.features import DEAL_NEXT, SUITS, TO_MOVE
from solitaire.spider.kernels.layout import COLUMNS
from solitaire.spider.kernels.network import chance_of, evaluate
from solitaire.spider.kernels.plan import NO_PLAN, Planner, best_plan
from solitaire.spider.kernels.snapshots import forget, restore, show

GLANCE = 0
"""The width that asks for the network's evaluation alone, with no search."""


@helper
def set_up(planner: Planner, snapshot: Struct) -> int:
    """Make the snapshot the beam's position 0. Returns the first unused pile."""
    beam = planner.beam
    return restore(beam.weights[0], beam.piles, beam.positions[0], planner.network.scratch[0].survey, snapshot)


@helper
def draw_samples(samples: Struct, leaf: Struct, deals: int, seed: int) -> int:
    """List each card that could turn up at the leaf, or else `deals` random deals. Returns their number.

    The deals go through the unseen cards before any comes twice, so that luck evens out sooner.
    """
    kinds = cards = 0
    for card in range(16 * SUITS):
        samples.cards[kinds, 0], samples.shares[kinds] = card, leaf.unseen[card]
        kinds += leaf.unseen[card] > 0
        for _ in range(leaf.unseen[card]):
            samples.pack[cards] = card
            cards += 1
    if leaf.kind != DEAL_NEXT:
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
def judge_samples(planner: Planner, leaf: Struct, count: int, width: int) -> int:
    """Fill in the chance of winning from the leaf after each sample. Returns the number of positions searched."""
    beam, network, samples = planner.beam, planner.network, planner.samples[0]
    survey, kept = network.scratch[0].survey, len(beam.positions) - 1
    free = restore(beam.weights[0], beam.piles, beam.positions[kept], survey, leaf)
    nodes, kind = 0, leaf.kind
    for i in range(count):
        beam.positions[0] = beam.positions[kept]
        after = show(beam.weights[0], beam.piles, free, beam.positions[0], survey, kind, samples.cards[i])
        if width == GLANCE:
            samples.chances[i] = chance_of(network, evaluate(network, beam.piles, beam.positions[0], TO_MOVE))
            nodes += 1
        else:
            best = best_plan(planner, after, width)
            samples.chances[i] = 0 if best == NO_PLAN else chance_of(network, planner.leaves[best].logit)
            nodes += beam.counts[0].positions
        forget(survey, kind, samples.cards[i])
    return nodes


@helper
def mean_chance(samples: Struct, count: int) -> int:
    chance = shares = 0
    for i in range(count):
        chance, shares = chance + samples.shares[i] * samples.chances[i], shares + samples.shares[i]
    return chance // shares
