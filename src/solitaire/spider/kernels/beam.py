"""A beam search in strata, shared by the solver and the advisor.

Each level is one move deeper. Every move from the last level is *offered* with its estimated cost, and each stratum
admits its cheapest offers that lead somewhere new. Strata keep positions that cannot fairly be compared, such as those
before and after a deal, from crowding each other out. Only admitted moves are ever made or hashed.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.hashing import is_new, new_set, power_of_two
from solitaire.search.jit import Array, helper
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
from solitaire.spider.kernels.layout import MAX_MOVES, MOVE, PILE, POSITION, STEP, WEIGHTS
from solitaire.spider.kernels.positions import MOST_NEW_PILES, key_of, play, total

_STRATUM = np.dtype([("best", "i4"), ("improved", "i4")])
"""The cheapest bucket that a stratum has admitted from, and the level at which it did."""
_COUNTS = np.dtype([(name, "i8") for name in ("first", "positions", "piles", "level", "width", "patience", "goal")])
_OFFERS_PER_POSITION = 32


class Beam(NamedTuple):
    counts: Annotated[Array, _COUNTS]
    """One struct. The last level is the positions from `first` up to `positions`. `goal` is the winning one, if
    found."""
    weights: Annotated[Array, WEIGHTS]
    piles: Annotated[Array, PILE]
    positions: Annotated[Array, POSITION]
    """A ring buffer: position n is at n modulo its length."""
    trail: Annotated[Array, STEP]
    seen: Annotated[Array, np.int64]
    moves: Annotated[Array, MOVE]
    queue: BucketQueue
    """The offers, with a lane for each stratum."""
    strata: Annotated[Array, _STRATUM]
    stock: Annotated[Array, np.int64, 3]
    """The rows still to be dealt, or none if they are unknown."""


def new_beam(weights: Array, stock: Array, strata: int, width: int, capacity: int, keep_all: bool = False) -> Beam:
    """A beam with room for `capacity` positions in all, and `width` in each stratum of a level."""
    return Beam(
        counts=np.zeros(1, _COUNTS),
        weights=weights,
        piles=np.empty(3 * capacity // 2 + 256, PILE),
        positions=np.empty(power_of_two(capacity if keep_all else 2 * strata * width + 1), POSITION),
        trail=np.empty(capacity, STEP),
        seen=new_set(capacity),
        moves=np.empty(MAX_MOVES, MOVE),
        queue=new_queue(strata * width * _OFFERS_PER_POSITION + MAX_MOVES - 1, strata),
        strata=np.zeros(strata, _STRATUM),
        stock=stock,
    )


@helper
def begin(beam: Beam, free: int, width: int, patience: int) -> None:
    """Start from position 0. A stratum that has not improved for `patience` levels admits only improvements."""
    counts = beam.counts[0]
    counts.first, counts.positions, counts.piles, counts.level = 0, 1, free, 0
    counts.width, counts.patience = width, patience
    for stratum in beam.strata:
        stratum.best, stratum.improved = BUCKETS, 0
    clear(beam.queue)
    is_new(beam.seen, _key(beam, 0))


@helper
def slot(beam: Beam, index: int) -> int:
    return index & (len(beam.positions) - 1)


@helper
def offer(beam: Beam, stratum: int, cost: int, parent: int, move: int) -> None:
    if room(beam.queue):
        put(beam.queue, stratum, cost, parent, move)


@helper
def admit(beam: Beam) -> None:
    """Make the next level out of the offers."""
    counts = beam.counts[0]
    counts.first = counts.positions
    counts.level += 1
    for stratum in range(len(beam.strata)):
        _admit_stratum(beam, stratum)
    clear(beam.queue)


@helper
def _admit_stratum(beam: Beam, stratum: int) -> None:
    counts, record = beam.counts[0], beam.strata[stratum]
    full = counts.positions + counts.width
    while counts.positions < full:
        bucket = cheapest_bucket(beam.queue, stratum)
        if bucket == BUCKETS or (bucket >= record.best and counts.level - record.improved > counts.patience):
            return
        parent, move = take(beam.queue, stratum, bucket)
        if enter(beam, parent, move) and bucket < record.best:
            record.best, record.improved = bucket, counts.level


@helper
def enter(beam: Beam, parent: int, move: int) -> bool:
    """Make the move, and keep its position if that is new and there is room."""
    counts, weights = beam.counts[0], beam.weights[0]
    index = counts.positions
    if index == len(beam.trail) or counts.piles + MOST_NEW_PILES > len(beam.piles):
        return False
    beam.positions[slot(beam, index)] = beam.positions[slot(beam, parent)]
    position = beam.positions[slot(beam, index)]
    free = play(weights, beam.piles, counts.piles, position, move, beam.stock)
    if not is_new(beam.seen, _key(beam, index)):
        return False
    total(weights, beam.piles, position)
    beam.trail[index].parent, beam.trail[index].move = parent, move
    counts.positions, counts.piles = index + 1, free
    return True


@helper
def _key(beam: Beam, index: int) -> int:
    position = beam.positions[slot(beam, index)]
    return key_of(beam.piles, position, position.deals > 0 and len(beam.stock) > 0)
