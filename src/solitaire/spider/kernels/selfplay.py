"""Quick games of Spider, each plan chosen by one narrow beam.

The beam sees only unknown cards where the position has face-down ones. The deck is consulted when a card is shown.
"""

from typing import Annotated

import numpy as np

from solitaire.search.jit import Array, Struct, helper, kernel
from solitaire.spider.kernels.features import DEAL_NEXT, TO_MOVE, TURN
from solitaire.spider.kernels.layout import COLUMNS, RUNS_TO_WIN
from solitaire.spider.kernels.lookahead import set_up
from solitaire.spider.kernels.plan import NO_PLAN, Planner, best_plan
from solitaire.spider.kernels.snapshots import SNAPSHOT, is_face_down, show, take_snapshot

AFTER_THE_LAST_DEAL = 3
"""How many times as wide a beam is after the last deal, when width gains the most."""
_SECOND_TRY = 6
"""How many times as wide the second beam is, after one that finds no plan."""
MOST_WIDENING = AFTER_THE_LAST_DEAL * _SECOND_TRY


@kernel
def play_out(
    planner: Planner, deck: Annotated[Array, np.int8], positions: Annotated[Array, SNAPSHOT], width: int
) -> bool:
    """Play on from `positions[0]`, and return whether the game is won. `positions[1]` is scratch space."""
    while positions[0].runs < RUNS_TO_WIN:
        leaf = choose_leaf(planner, positions[0], width)
        if leaf == NO_PLAN:
            return False
        snapshot_leaf(planner, leaf, positions[1])
        reveal(planner, positions[1], deck, positions[0])
    return True


@helper
def choose_leaf(planner: Planner, start: Struct, width: int) -> int:
    free = set_up(planner, start)
    width *= AFTER_THE_LAST_DEAL if start.deals == 0 else 1
    best = best_plan(planner, free, width)
    return best if best != NO_PLAN else best_plan(planner, free, _SECOND_TRY * width)


@helper
def snapshot_leaf(planner: Planner, index: int, snapshot: Struct) -> None:
    beam, survey = planner.beam, planner.network.scratch[0].survey
    take_snapshot(beam.piles, beam.positions[index], survey, planner.leaves[index].kind, snapshot)


@helper
def reveal(planner: Planner, leaf: Struct, deck: Array, after: Struct) -> None:
    """Turn up or deal the deck's cards that the leaf waits for, and write the result into the snapshot `after`."""
    free, beam, survey = set_up(planner, leaf), planner.beam, planner.network.scratch[0].survey
    piles, position = beam.piles, beam.positions[0]
    if leaf.kind == DEAL_NEXT:
        row = deck[len(deck) - COLUMNS * position.deals :]
        free = show(beam.weights[0], piles, free, position, survey, DEAL_NEXT, row)
    for column in range(COLUMNS):
        pile = piles[position.columns[column]]
        if is_face_down(pile):
            free = show(beam.weights[0], piles, free, position, survey, TURN, deck[column + COLUMNS * pile.down :])
    take_snapshot(piles, position, survey, TO_MOVE, after)
