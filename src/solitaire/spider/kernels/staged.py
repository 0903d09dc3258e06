"""The staged beam, which finds the wins in tangled tables. Every card is known.

A *stage* is the play between two deals. The beam stays in it until it stops improving, and the best deals offered at
any of its levels then start the next. So a deal is never made just because it came early.

Most tables differ only in which card lies on which of the next rank up, and a beam would fill with such shuffles of
its best table. A table's *skeleton* is what they share: the highest card of each column's last descending sequence,
and what that lies on. A level admits only `quota` tables with the same skeleton, and a stage starts with one
deal for each.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.hashing import mix, power_of_two
from solitaire.search.jit import Array, Record, helper, kernel
from solitaire.spider.kernels.beam import Beam, begin, enter, new_beam, offer
from solitaire.spider.kernels.bucket_queue import (
    BUCKETS,
    BucketQueue,
    cheapest_bucket,
    clear,
    new_queue,
    put,
    room,
    take,
)
from solitaire.spider.kernels.costs import cost_after_deal, cost_after_move
from solitaire.spider.kernels.layout import COLUMNS, DEAL, EXHAUSTED, FOUND, NO_PILE, OFF_SUIT, PAUSED, RUNS_TO_WIN
from solitaire.spider.kernels.moves import DISTINCT, LIKELY, list_moves, packed
from solitaire.spider.kernels.tables import may_deal


class StagedBeam(NamedTuple):
    beam: Beam
    """It has one stratum, and keeps all its tables."""
    deals: BucketQueue
    skeletons: Annotated[Array, np.int32]
    """A hash for each table."""
    admitted: Annotated[Array, np.int8]
    """By that hash, how many tables this level has. A collision costs only a table."""


def new_staged_beam(weights: Array, stock: Array, width: int, capacity: int) -> StagedBeam:
    return StagedBeam(
        beam=new_beam(weights, stock, 1, width, capacity, keep_all=True),
        deals=new_queue(capacity // 2),
        skeletons=np.empty(capacity, np.int32),
        admitted=np.empty(power_of_two(32 * width), np.int8),
    )


@kernel
def seek_in_stages(staged: StagedBeam, free: int, width: int, patience: int, quota: int, nodes: int) -> int:
    """Go on for about `nodes` tables. Returns FOUND, PAUSED or EXHAUSTED."""
    beam = staged.beam
    counts, record = beam.counts[0], beam.strata[0]
    if counts.tables == 0:
        begin(beam, free, width, patience)
    pause = counts.tables + nodes
    while counts.tables < pause:
        dealing = counts.first == counts.tables
        for index in range(counts.first, counts.tables):
            if beam.tables[index].runs == RUNS_TO_WIN:
                counts.goal = index
                return FOUND
            _offer_moves(staged, index)
        if dealing:
            record.best = BUCKETS
        _admit(staged, staged.deals if dealing else beam.queue, 1 if dealing else quota)
        if dealing and counts.first == counts.tables:
            return EXHAUSTED
    return PAUSED


@helper
def _offer_moves(staged: StagedBeam, index: int) -> None:
    beam = staged.beam
    weights, piles, table = beam.weights[0], beam.piles, beam.tables[index]
    skeleton = 0
    for column in range(COLUMNS):
        skeleton += _column_skeleton(piles, table.columns[column])
    staged.skeletons[index] = skeleton
    for i in range(list_moves(piles, table, LIKELY if table.deals else DISTINCT, beam.moves)):
        move = beam.moves[i]
        offer(beam, 0, cost_after_move(weights, piles, table, move), index, packed(move))
    if may_deal(piles, table) and room(staged.deals):
        put(staged.deals, 0, cost_after_deal(weights, piles, table, beam.stock[table.deals - 1]), index, DEAL)


@helper
def _admit(staged: StagedBeam, offers: BucketQueue, quota: int) -> None:
    """Make the next level out of the offers."""
    beam, admitted = staged.beam, staged.admitted
    counts, record = beam.counts[0], beam.strata[0]
    counts.first = counts.tables
    counts.level += 1
    for i in range(len(admitted)):
        admitted[i] = 0
    while counts.tables < counts.first + counts.width:
        bucket = cheapest_bucket(offers, 0)
        if bucket == BUCKETS or (bucket >= record.best and counts.level - record.improved > counts.patience):
            break
        parent, move = take(offers, 0, bucket)
        kin = (staged.skeletons[parent] + _change(beam.piles, beam.tables[parent], move)) & (len(admitted) - 1)
        if admitted[kin] < quota and enter(beam, parent, move):
            admitted[kin] += 1
            if bucket < record.best:
                record.best, record.improved = bucket, counts.level
    clear(offers)


@helper
def _change(piles: Array, table: Record, move: int) -> int:
    """What a move adds to the skeleton's hash, without making it. Deals are told apart by the tables before them."""
    if move == DEAL:
        return 0
    run = piles[table.columns[move & 15]]
    rank, change = run.low + (move >> 8) - 1, 0
    if rank == run.high and run.link != OFF_SUIT:
        change += _column_skeleton(piles, run.below) - _bone(run.suit, rank, piles[run.below])
    if table.columns[move >> 4 & 15] == NO_PILE:
        change += _bone(run.suit, rank, piles[NO_PILE])
    return change


@helper
def _column_skeleton(piles: Array, top: int) -> int:
    if top == NO_PILE:
        return 0
    while piles[top].link == OFF_SUIT:
        top = piles[top].below
    return _bone(piles[top].suit, piles[top].high, piles[piles[top].below])


@helper
def _bone(suit: int, rank: int, below: Record) -> int:
    return mix(suit | rank << 3 | below.low << 7 | below.size << 11) >> 8 & 0xFFFFFF
