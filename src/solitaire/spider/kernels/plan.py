"""The advisor's beam: the best way, by seen cards alone, to bare a card or to get ready for the deal.

There is one stratum for each number of empty columns. So the search can spend an empty column on a swap and win it
back, and it finds how best to fill them all before a deal. Positions with a bared card have strata of their own.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.jit import Array, Struct, helper, subroutine
from solitaire.spider.kernels.beam import Beam, admit, begin, offer
from solitaire.spider.kernels.costs import cost_after_move
from solitaire.spider.kernels.features import DEAL_NEXT, TO_MOVE, TURN
from solitaire.spider.kernels.layout import COLUMNS, ON_HIDDEN, ON_NOTHING, RUNS_TO_WIN
from solitaire.spider.kernels.moves import STACKS, list_moves, packed
from solitaire.spider.kernels.network import CERTAIN, NAT, SURE_LOGIT, Network, chance_of, evaluate
from solitaire.spider.kernels.positions import may_deal, pile_holding
from solitaire.spider.kernels.snapshots import SAMPLES
from solitaire.spider.kernels.steps import LONGEST_STEP, begin_steps, count_step, is_deep, order_of

STRATA = COLUMNS + 3
POSITIONS_PER_WIDTH, SPARE_POSITIONS = 200, 400
NO_PLAN = -1
NO_SCORE = -(1 << 30)
"""The score of a position that no plan may end in."""
LAST_RESORT = -1000 * NAT
"""Added to the score of a plan that only finishes a run."""
MOVE_SLOTS = 4096

LEAF = np.dtype([("score", "i4"), ("logit", "i4"), ("moves", "i2"), ("kind", "i2"), ("cuts", "i1", (LONGEST_STEP,))])
"""A position judged as the end of a plan. Its score is its logit, less the price of its moves and its untidiness.
`cuts` is explained in `steps.py`."""

STYLE = np.dtype(
    [
        ("price", "i8"),  # of a move, in log-odds, in a game that is all but lost; it rises with the chance
        ("dearest", "i8"),  # the most that it rises to
        ("tidiness", "i8"),  # the log-odds that a point of steering cost is worth
        ("guidance", "i8"),  # the steering cost that log-odds of 1 are worth
        ("longest", "i8"),  # the most moves in a plan, a deal aside
        ("haste", "i8"),  # the percentage that is added to the price in a game that is all but won
        ("deep", "i8"),  # what each move of a deep line costs on top, in log-odds, in an even game; 0 counts no steps
    ]
)

_COST_OF_A_MOVE = 2
_COST_OF_DEPTH = 50
"""The steering cost of a deep line. Without it they crowd the lines of short steps out of the beam."""
_COST_PER_LATER_MOVE = 20
"""A position that costs this much more takes about one more move to put in order."""
_REPEAT_PENALTY, _MOST_REPEAT_PENALTY = 160, 60
"""The extra cost of a move that has been made as often as the beam is wide, and the most that it can be. Without
this the beam fills with the same few moves in every combination."""
_WIDE = 32
_MOST_DEEP = 160
"""The most that a deep line's price rises to as the game is decided, in sixteenths of its price in an even game."""


class Planner(NamedTuple):
    beam: Beam
    network: Network
    style: Annotated[Array, STYLE]
    """One struct."""
    leaves: Annotated[Array, LEAF]
    """One for each of the beam's positions."""
    repeats: Annotated[Array, np.int16]
    """How often the beam has made each move, by its hash."""
    samples: Annotated[Array, SAMPLES]
    """One struct, for looking ahead."""


@subroutine
def best_plan(planner: Planner, free: int, width: int) -> int:
    """Search from position 0, and score each position as a leaf. Returns the number of the best, or NO_PLAN."""
    beam = _cut_to(planner.beam, POSITIONS_PER_WIDTH * width + SPARE_POSITIONS)
    counts, leaves, style = beam.counts[0], planner.leaves, planner.style[0]
    for i in range(MOVE_SLOTS):
        planner.repeats[i] = 0
    begin(beam, free, width, 2 if width < _WIDE else 4)
    start = evaluate(planner.network, beam.piles, beam.positions[0], TO_MOVE)
    chance = chance_of(planner.network, start)
    price = min(style.price * CERTAIN // (CERTAIN - chance), style.dearest)
    price += price * style.haste * _squared(_squared(chance)) // (100 * CERTAIN)
    deep = style.deep * min(CERTAIN * CERTAIN // (chance * (CERTAIN - chance) // 4 + 1), _MOST_DEEP) // 16
    best = leaves[0].moves = 0
    begin_steps(leaves[0], order_of(beam.piles, beam.positions[0]))
    while counts.first < counts.positions:
        for index in range(counts.first, counts.positions):
            _judge(planner, index, price)
            if index:
                _count_move(planner, index, price, deep)
            best = index if leaves[index].score > leaves[best].score else best
        for index in range(counts.first, counts.positions):
            if leaves[index].kind != TURN:
                promise = evaluate(planner.network, beam.piles, beam.positions[index], TO_MOVE) - start if index else 0
                charged = _deep_moves(leaves[index], deep)
                handicap = _COST_OF_A_MOVE * leaves[index].moves + _COST_OF_DEPTH * (charged > 0)
                _offer_moves(planner, index, handicap - style.guidance * (promise - deep * charged) // NAT)
        admit(beam)
    return best if leaves[best].score > NO_SCORE // 2 else NO_PLAN


@helper
def _squared(chance: int) -> int:
    return chance * chance // CERTAIN


@helper
def _cut_to(beam: Beam, room: int) -> Beam:
    """The same beam with room for fewer positions, and none seen. A small set is quicker to clear."""
    size = len(beam.seen)
    while 3 * size >= 8 * room + 8:
        size //= 2
    for i in range(size):
        beam.seen[i] = 0
    counts, weights, piles, positions, trail, seen, moves, queue, strata, stock = beam
    return Beam(counts, weights, piles, positions, trail[:room], seen[:size], moves, queue, strata, stock)


@helper
def _judge(planner: Planner, index: int, price: int) -> None:
    """Fill in a leaf's kind, logit and score. With nothing to bare or deal, finishing a run still makes a plan."""
    beam, leaf = planner.beam, planner.leaves[index]
    piles, root, position = beam.piles, beam.positions[0], beam.positions[index]
    kind = TURN if position.down < root.down else DEAL_NEXT if may_deal(piles, position) else TO_MOVE
    leaf.kind, leaf.score = kind, NO_SCORE
    if kind != TO_MOVE or (position.runs > root.runs and position.deals == 0):
        leaf.logit = SURE_LOGIT if position.runs == RUNS_TO_WIN else evaluate(planner.network, piles, position, kind)
        untidiness = (position.cost - root.cost) * (planner.style[0].tidiness + price // _COST_PER_LATER_MOVE)
        leaf.score = leaf.logit - untidiness + LAST_RESORT * (kind == TO_MOVE)


@helper
def _count_move(planner: Planner, index: int, price: int, deep: int) -> None:
    """Count the move that led to a leaf, and take the price of all its moves off its score."""
    piles, step, leaf = planner.beam.piles, planner.beam.trail[index], planner.leaves[index]
    columns, cards = planner.beam.positions[step.parent].columns, step.move >> 8
    top, onto = columns[step.move & 15], columns[step.move >> 4 & 15]
    head = pile_holding(piles, top, piles[top].low + cards - 1)
    parent, moves = planner.leaves[step.parent], _single_moves(piles[top], piles[head])
    leaf.moves = parent.moves + moves
    if deep:
        before, after = planner.beam.positions[step.parent], planner.beam.positions[index]
        count_step(parent, leaf, moves, order_of(piles, after), leaf.kind == TURN or after.runs > before.runs)
    leaf.score -= price * leaf.moves + deep * _deep_moves(leaf, deep)
    planner.repeats[_move_slot(piles[top], piles[onto], cards)] += leaf.kind != TURN


@helper
def _deep_moves(leaf: Struct, deep: int) -> int:
    """How many moves the line to a leaf is charged for being deep."""
    return int(leaf.moves) if deep and is_deep(leaf) else 0


@helper
def _single_moves(top: Struct, head: Struct) -> int:
    """About how many single moves it takes to carry a stack: each run but its head is parked and fetched."""
    return int(1 + 2 * (top.pieces - head.pieces))


@helper
def _move_slot(top: Struct, onto: Struct, cards: int) -> int:
    return int(top.key + 3 * onto.key + cards & MOVE_SLOTS - 1)


@helper
def _offer_moves(planner: Planner, index: int, handicap: int) -> None:
    beam = planner.beam
    weights, piles, position = beam.weights[0], beam.piles, beam.positions[index]
    per_repeat = 256 * _REPEAT_PENALTY // beam.counts[0].width
    spare = planner.style[0].longest - planner.leaves[index].moves
    for i in range(list_moves(piles, position, STACKS, beam.moves)):
        move = beam.moves[i]
        head, top, onto = piles[move.head], piles[position.columns[move.source]], piles[position.columns[move.target]]
        whole = top.low + move.cards - 1 == head.high
        if not whole and onto.size == 0 and position.down > 0:
            continue  # Splitting a run into an empty column all but never helps, until cards to fill it are scarce.
        if _single_moves(top, head) > spare:
            continue
        holes = position.holes + (whole and head.link == ON_NOTHING) - (onto.size == 0)
        cost = cost_after_move(weights, piles, position, move) + handicap + _COST_OF_A_MOVE * _single_moves(top, head)
        if whole and head.link == ON_HIDDEN:
            offer(beam, COLUMNS + min(holes, 2), cost, index, packed(move))
        else:
            repeats = planner.repeats[_move_slot(top, onto, move.cards)]
            offer(beam, holes, cost + min(per_repeat * repeats >> 8, _MOST_REPEAT_PENALTY), index, packed(move))
