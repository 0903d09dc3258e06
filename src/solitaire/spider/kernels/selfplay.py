"""Quick games of Spider, each plan chosen by one narrow beam.

The beam sees only unknown cards where the table has face-down ones. The deck is consulted when a card is shown.
"""

from typing import Annotated

import numpy as np

from solitaire.search.jit import Array, Record, helper, kernel
from solitaire.spider.kernels.features import DEAL_NEXT, TO_MOVE, TURN
from solitaire.spider.kernels.layout import COLUMNS, RUNS_TO_WIN
from solitaire.spider.kernels.lookahead import set_up
from solitaire.spider.kernels.plan import NO_PLAN, Planner, best_plan
from solitaire.spider.kernels.snapshots import SNAPSHOT, is_face_down, show, take_snapshot

AFTER_THE_LAST_DEAL = 3
"""A beam is so many times as wide then, when width gains the most."""
_SECOND_TRY = 6
"""A beam that finds no way on is followed by one so many times as wide."""
MOST_WIDENING = AFTER_THE_LAST_DEAL * _SECOND_TRY


@kernel
def play_out(planner: Planner, deck: Annotated[Array, np.int8], tables: Annotated[Array, SNAPSHOT], width: int) -> bool:
    """Whether the game is won from `tables[0]`. There must be room for one more."""
    while tables[0].runs < RUNS_TO_WIN:
        end = choose_end(planner, tables[0], width)
        if end == NO_PLAN:
            return False
        note_end(planner, end, tables[1])
        reveal(planner, tables[1], deck, tables[0])
    return True


@helper
def choose_end(planner: Planner, start: Record, width: int) -> int:
    free = set_up(planner, start)
    width *= AFTER_THE_LAST_DEAL if start.deals == 0 else 1
    best = best_plan(planner, free, width)
    return best if best != NO_PLAN else best_plan(planner, free, _SECOND_TRY * width)


@helper
def note_end(planner: Planner, index: int, snapshot: Record) -> None:
    beam, survey = planner.beam, planner.network.scratch[0].survey
    take_snapshot(beam.piles, beam.tables[index], survey, planner.ends[index].kind, snapshot)


@helper
def reveal(planner: Planner, end: Record, deck: Array, after: Record) -> None:
    """Show the snapshot `end` the cards that it waits for, and take another."""
    free, beam, survey = set_up(planner, end), planner.beam, planner.network.scratch[0].survey
    piles, table = beam.piles, beam.tables[0]
    if end.kind == DEAL_NEXT:
        free = show(beam.weights[0], piles, free, table, survey, DEAL_NEXT, deck[len(deck) - COLUMNS * table.deals :])
    for column in range(COLUMNS):
        pile = piles[table.columns[column]]
        if is_face_down(pile):
            free = show(beam.weights[0], piles, free, table, survey, TURN, deck[column + COLUMNS * pile.down :])
    take_snapshot(piles, table, survey, TO_MOVE, after)
