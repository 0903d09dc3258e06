"""A beam search in strata, shared by the solver and the advisor.

Each level is one move deeper. Every move from the last level is *offered* with its estimated cost, and each stratum
admits its cheapest offers that lead somewhere new. Strata keep tables that cannot fairly be compared, such as those
before and after a deal, from crowding each other out. Only admitted moves are ever made or hashed.
"""

from typing import NamedTuple

import numpy as np

from solitaire.search.hashing import is_new, new_set, power_of_two
from solitaire.search.jit import Array, helper
from solitaire.spider.kernels.layout import MAX_MOVES, MOVE, PILE, STEP, TABLE
from solitaire.spider.kernels.tables import MOST_NEW_PILES, key_of, play, total

_COSTS, _ZERO_COST = 8192, 2048
_OFFER = np.dtype([("parent", "i4"), ("move", "i4"), ("next", "i4")])
_STRATUM = np.dtype([("cheapest", "i4"), ("dearest", "i4"), ("best", "i4"), ("improved", "i4")])
_COUNTS = np.dtype([(name, "i8") for name in ("first", "tables", "piles", "offers", "level", "width", "patience")])
_OFFERS_PER_TABLE = 32


class Beam(NamedTuple):
    counts: Array
    """One record. The last level is the tables from `first` up to `tables`."""
    weights: Array
    piles: Array
    tables: Array
    """A ring: table n is at n modulo its length."""
    trail: Array
    seen: Array
    moves: Array
    offers: Array
    buckets: Array
    """For each stratum and cost, the last offer made."""
    strata: Array
    stock: Array
    """The rows still to be dealt, or none if they are unknown."""


def new_beam(weights: Array, stock: Array, strata: int, width: int, capacity: int, keep_all: bool = False) -> Beam:
    """Room for `capacity` tables in all, and `width` in each stratum of a level."""
    return Beam(
        counts=np.zeros(1, _COUNTS),
        weights=weights,
        piles=np.empty(3 * capacity // 2 + 256, PILE),
        tables=np.empty(power_of_two(capacity if keep_all else 2 * strata * width + 1), TABLE),
        trail=np.empty(capacity, STEP),
        seen=new_set(capacity),
        moves=np.empty(MAX_MOVES, MOVE),
        offers=np.empty(strata * width * _OFFERS_PER_TABLE + MAX_MOVES, _OFFER),
        buckets=np.zeros((strata, _COSTS), np.int32),
        strata=np.zeros(strata, _STRATUM),
        stock=stock,
    )


@helper
def begin(beam: Beam, free: int, width: int, patience: int) -> None:
    """Start from table 0. A stratum that has not improved for `patience` levels admits nothing but improvements."""
    counts = beam.counts[0]
    counts.first, counts.tables, counts.piles, counts.offers, counts.level = 0, 1, free, 0, 0
    counts.width, counts.patience = width, patience
    for stratum in beam.strata:
        stratum.cheapest, stratum.dearest, stratum.best, stratum.improved = _COSTS, 0, _COSTS, 0
    is_new(beam.seen, _key(beam, 0))


@helper
def slot(beam: Beam, index: int) -> int:
    return index & (len(beam.tables) - 1)


@helper
def offer(beam: Beam, stratum: int, cost: int, parent: int, move: int) -> None:
    counts, bounds = beam.counts[0], beam.strata[stratum]
    if counts.offers + 1 == len(beam.offers):
        return
    counts.offers += 1
    bucket = min(max(cost + _ZERO_COST, 0), _COSTS - 1)
    made = beam.offers[counts.offers]
    made.parent, made.move, made.next = parent, move, beam.buckets[stratum, bucket]
    beam.buckets[stratum, bucket] = counts.offers
    bounds.cheapest, bounds.dearest = min(bounds.cheapest, bucket), max(bounds.dearest, bucket)


@helper
def admit(beam: Beam) -> None:
    """Make the next level out of the offers."""
    counts = beam.counts[0]
    counts.first, counts.offers = counts.tables, 0
    counts.level += 1
    for stratum in range(len(beam.strata)):
        _admit_stratum(beam, stratum)


@helper
def _admit_stratum(beam: Beam, stratum: int) -> None:
    counts, bounds = beam.counts[0], beam.strata[stratum]
    room = counts.width
    for bucket in range(bounds.cheapest, bounds.dearest + 1):
        at = beam.buckets[stratum, bucket]
        beam.buckets[stratum, bucket] = 0
        if bucket >= bounds.best and counts.level - bounds.improved > counts.patience:
            room = 0
        while at and room:
            if _enter(beam, beam.offers[at].parent, beam.offers[at].move):
                room -= 1
                if bucket < bounds.best:
                    bounds.best, bounds.improved = bucket, counts.level
            at = beam.offers[at].next
    bounds.cheapest, bounds.dearest = _COSTS, 0


@helper
def _enter(beam: Beam, parent: int, move: int) -> bool:
    counts, weights = beam.counts[0], beam.weights[0]
    index = counts.tables
    if index == len(beam.trail) or counts.piles + MOST_NEW_PILES > len(beam.piles):
        return False
    beam.tables[slot(beam, index)] = beam.tables[slot(beam, parent)]
    table = beam.tables[slot(beam, index)]
    free = play(weights, beam.piles, counts.piles, table, move, beam.stock)
    if not is_new(beam.seen, _key(beam, index)):
        return False
    total(weights, beam.piles, table)
    beam.trail[index].parent, beam.trail[index].move = parent, move
    counts.tables, counts.piles = index + 1, free
    return True


@helper
def _key(beam: Beam, index: int) -> int:
    table = beam.tables[slot(beam, index)]
    return key_of(beam.piles, table, table.deals > 0 and len(beam.stock) > 0)
