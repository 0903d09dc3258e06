"""The direct beam, which finds short wins. Every card is known, and each number of deals to come has a stratum."""

from solitaire.search.jit import Record, helper, kernel
from solitaire.spider.kernels.beam import Beam, admit, begin, offer, slot
from solitaire.spider.kernels.costs import cost_after_deal, cost_after_move
from solitaire.spider.kernels.layout import COLUMNS, DEAL, EXHAUSTED, FOUND, PAUSED, RUNS_TO_WIN
from solitaire.spider.kernels.moves import DISTINCT, LIKELY, list_moves, packed
from solitaire.spider.kernels.tables import may_deal

STRATA = 6


@kernel
def seek_win(beam: Beam, free: int, width: int, patience: int, longest: int, nodes: int) -> int:
    """Go on for about `nodes` tables. Returns FOUND, PAUSED or EXHAUSTED."""
    counts = beam.counts[0]
    if counts.tables == 0:
        begin(beam, free, width, patience)
    pause = counts.tables + nodes
    while counts.first < counts.tables:
        for index in range(counts.first, counts.tables):
            table = beam.tables[slot(beam, index)]
            if table.runs == RUNS_TO_WIN:
                counts.goal = index
                return FOUND
            if counts.level + _moves_needed(beam, table) <= longest:
                _offer_moves(beam, index, table)
        admit(beam)
        if counts.tables >= pause:
            return PAUSED
    return EXHAUSTED


@helper
def _moves_needed(beam: Beam, table: Record) -> int:
    """A move joins at most two piles, and a deal adds ten and all but surely wastes a move.

    Luck can beat this estimate, so it serves only to find short lines.
    """
    needed: int = (COLUMNS + 2) * table.deals - (RUNS_TO_WIN - table.runs)
    for column in range(COLUMNS):
        needed += beam.piles[table.columns[column]].pieces
    return needed


@helper
def _offer_moves(beam: Beam, index: int, table: Record) -> None:
    weights, piles = beam.weights[0], beam.piles
    for i in range(list_moves(piles, table, LIKELY if table.deals else DISTINCT, beam.moves)):
        move = beam.moves[i]
        offer(beam, table.deals, cost_after_move(weights, piles, table, move), index, packed(move))
    if may_deal(piles, table):
        offer(beam, table.deals - 1, cost_after_deal(weights, piles, table, beam.stock[table.deals - 1]), index, DEAL)
