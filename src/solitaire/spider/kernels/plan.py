"""The advisor's beam: the best way, by seen cards alone, to bare a card or to get ready for the deal.

There is one stratum for each number of empty columns. So the search can spend an empty column on a swap and win it
back, and it finds how best to fill them all before a deal. Tables with a bared card have strata of their own.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.jit import Array, Record, helper, subroutine
from solitaire.spider.kernels.beam import Beam, admit, begin, offer
from solitaire.spider.kernels.costs import cost_after_move
from solitaire.spider.kernels.features import DEAL_NEXT, TO_MOVE, TURN
from solitaire.spider.kernels.layout import COLUMNS, ON_HIDDEN, ON_TABLE, RUNS_TO_WIN
from solitaire.spider.kernels.moves import STACKS, list_moves, packed
from solitaire.spider.kernels.network import CERTAIN, NAT, SURE_ODDS, Network, chance_of, log_odds
from solitaire.spider.kernels.snapshots import SAMPLES
from solitaire.spider.kernels.tables import may_deal, pile_holding

STRATA = COLUMNS + 3
TABLES_PER_WIDTH, SPARE_TABLES = 200, 400
NO_PLAN = -1
NOWHERE = -(1 << 30)
"""The merit of a table that no plan may end in."""
LAST_RESORT = -1000 * NAT
"""Added to the merit of a plan that only finishes a run."""
MOVE_SLOTS = 4096

END = np.dtype([("merit", "i4"), ("odds", "i4"), ("moves", "i2"), ("kind", "i2")])
"""A table as the end of a plan. Its merit is its log-odds, less the price of its moves and its untidiness."""

STYLE = np.dtype(
    [
        ("price", "i8"),  # of a move, in log-odds, in a game that is all but lost; it rises with the chance
        ("dearest", "i8"),  # the most that it rises to
        ("tidiness", "i8"),  # the log-odds that a point of steering cost is worth
        ("guidance", "i8"),  # the steering cost that log-odds of 1 are worth
    ]
)

_COST_OF_A_MOVE = 2
_COST_PER_LATER_MOVE = 20
"""A table that costs this much more takes about one more move to put in order."""
_REPEAT_PENALTY, _MOST_REPEAT_PENALTY = 160, 60
"""What a move costs more once it has been made as often as the beam is wide, and at most. Without this the beam
fills with the same few moves in every combination."""
_WIDE = 32


class Planner(NamedTuple):
    beam: Beam
    network: Network
    style: Annotated[Array, STYLE]
    """One record."""
    ends: Annotated[Array, END]
    """One for each of the beam's tables."""
    repeats: Annotated[Array, np.int16]
    """How often the beam has made each move, by its hash."""
    samples: Annotated[Array, SAMPLES]
    """One record, for looking ahead."""


@subroutine
def best_plan(planner: Planner, free: int, width: int) -> int:
    """Search from table 0, and judge each table as the end of a plan. Returns the number of the best, or NO_PLAN."""
    beam, ends, style = _cut_to(planner.beam, TABLES_PER_WIDTH * width + SPARE_TABLES), planner.ends, planner.style[0]
    counts = beam.counts[0]
    for i in range(MOVE_SLOTS):
        planner.repeats[i] = 0
    begin(beam, free, width, 2 if width < _WIDE else 4)
    start = log_odds(planner.network, beam.piles, beam.tables[0], TO_MOVE)
    price = min(style.price * CERTAIN // (CERTAIN - chance_of(planner.network, start)), style.dearest)
    best = ends[0].moves = 0
    while counts.first < counts.tables:
        for index in range(counts.first, counts.tables):
            _judge(planner, index, price)
            if index:
                _count_move(planner, index, price)
            best = index if ends[index].merit > ends[best].merit else best
        for index in range(counts.first, counts.tables):
            if ends[index].kind != TURN:
                promise = log_odds(planner.network, beam.piles, beam.tables[index], TO_MOVE) - start if index else 0
                _offer_moves(planner, index, _COST_OF_A_MOVE * ends[index].moves - style.guidance * promise // NAT)
        admit(beam)
    return best if ends[best].merit > NOWHERE // 2 else NO_PLAN


@helper
def _cut_to(beam: Beam, room: int) -> Beam:
    """The same beam with room for fewer tables, and none seen. A small set is quicker to clear."""
    size = len(beam.seen)
    while 3 * size >= 8 * room + 8:
        size //= 2
    for i in range(size):
        beam.seen[i] = 0
    counts, weights, piles, tables, trail, seen, moves, queue, strata, stock = beam
    return Beam(counts, weights, piles, tables, trail[:room], seen[:size], moves, queue, strata, stock)


@helper
def _judge(planner: Planner, index: int, price: int) -> None:
    """With nothing to bare or deal, finishing a run is still worth doing."""
    piles, root, table, end = (
        planner.beam.piles,
        planner.beam.tables[0],
        planner.beam.tables[index],
        planner.ends[index],
    )
    kind = TURN if table.down < root.down else DEAL_NEXT if may_deal(piles, table) else TO_MOVE
    end.kind, end.merit = kind, NOWHERE
    if kind != TO_MOVE or (table.runs > root.runs and table.deals == 0):
        end.odds = SURE_ODDS if table.runs == RUNS_TO_WIN else log_odds(planner.network, piles, table, kind)
        untidiness = (table.cost - root.cost) * (planner.style[0].tidiness + price // _COST_PER_LATER_MOVE)
        end.merit = end.odds - untidiness + LAST_RESORT * (kind == TO_MOVE)


@helper
def _count_move(planner: Planner, index: int, price: int) -> None:
    """Take note of the move that led to a table, and charge the table for all of them."""
    piles, step, end = planner.beam.piles, planner.beam.trail[index], planner.ends[index]
    columns, cards = planner.beam.tables[step.parent].columns, step.move >> 8
    top, onto = columns[step.move & 15], columns[step.move >> 4 & 15]
    head = pile_holding(piles, top, piles[top].low + cards - 1)
    end.moves = planner.ends[step.parent].moves + _single_moves(piles[top], piles[head])
    end.merit -= price * end.moves
    planner.repeats[_move_slot(piles[top], piles[onto], cards)] += end.kind != TURN


@helper
def _single_moves(top: Record, head: Record) -> int:
    """About how many a stack takes: each run but its head is parked and fetched."""
    return int(1 + 2 * (top.pieces - head.pieces))


@helper
def _move_slot(top: Record, onto: Record, cards: int) -> int:
    return int(top.key + 3 * onto.key + cards & MOVE_SLOTS - 1)


@helper
def _offer_moves(planner: Planner, index: int, handicap: int) -> None:
    beam = planner.beam
    weights, piles, table = beam.weights[0], beam.piles, beam.tables[index]
    per_repeat = 256 * _REPEAT_PENALTY // beam.counts[0].width
    for i in range(list_moves(piles, table, STACKS, beam.moves)):
        move = beam.moves[i]
        head, top, onto = piles[move.head], piles[table.columns[move.source]], piles[table.columns[move.target]]
        whole = top.low + move.cards - 1 == head.high
        if not whole and onto.size == 0 and table.down > 0:
            continue  # Splitting a run into an empty column all but never helps, until cards to fill it are scarce.
        holes = table.holes + (whole and head.link == ON_TABLE) - (onto.size == 0)
        cost = cost_after_move(weights, piles, table, move) + handicap + _COST_OF_A_MOVE * _single_moves(top, head)
        if whole and head.link == ON_HIDDEN:
            offer(beam, COLUMNS + min(holes, 2), cost, index, packed(move))
        else:
            repeats = planner.repeats[_move_slot(top, onto, move.cards)]
            offer(beam, holes, cost + min(per_repeat * repeats >> 8, _MOST_REPEAT_PENALTY), index, packed(move))
