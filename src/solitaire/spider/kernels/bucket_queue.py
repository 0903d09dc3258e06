"""A priority queue of moves, the cheapest first. Costs are small integers, so each has a *bucket*: a list, newest
first.

A queue has one or more *lanes*: separate queues that share one store of entries.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.jit import Array, helper

BUCKETS, _ZERO_COST = 8192, 2048
_ENTRY = np.dtype([("parent", "i4"), ("move", "i4"), ("next", "i4")])
_COUNTS = np.dtype([(name, "i8") for name in ("waiting", "used", "free")])
"""`free` starts the list of entries that have been taken, and can be used again."""
_LANE = np.dtype([("cheapest", "i4"), ("dearest", "i4")])
"""Every bucket outside these two is empty."""


class BucketQueue(NamedTuple):
    counts: Annotated[Array, _COUNTS]
    entries: Annotated[Array, _ENTRY]
    """Entry 0 stands for none."""
    buckets: Annotated[Array, np.int32, 2]
    lanes: Annotated[Array, _LANE]


def new_queue(capacity: int, lanes: int = 1) -> BucketQueue:
    bounds = np.zeros(lanes, _LANE)
    bounds["cheapest"] = BUCKETS
    buckets = np.zeros((lanes, BUCKETS), np.int32)
    return BucketQueue(np.zeros(1, _COUNTS), np.empty(capacity + 1, _ENTRY), buckets, bounds)


@helper
def room(queue: BucketQueue) -> int:
    return int(len(queue.entries) - 1 - queue.counts[0].waiting)


@helper
def put(queue: BucketQueue, lane: int, cost: int, parent: int, move: int) -> None:
    """Add a move from position `parent`. The caller must check `room` first."""
    counts, bounds, bucket = queue.counts[0], queue.lanes[lane], min(max(cost + _ZERO_COST, 0), BUCKETS - 1)
    at = counts.free
    if at:
        counts.free = queue.entries[at].next
    else:
        at = counts.used = counts.used + 1
    entry = queue.entries[at]
    entry.parent, entry.move, entry.next = parent, move, queue.buckets[lane, bucket]
    queue.buckets[lane, bucket] = at
    bounds.cheapest, bounds.dearest = min(bounds.cheapest, bucket), max(bounds.dearest, bucket)
    counts.waiting += 1


@helper
def cheapest_bucket(queue: BucketQueue, lane: int) -> int:
    """The lane's cheapest bucket that holds a move, or BUCKETS if the lane is empty."""
    bounds = queue.lanes[lane]
    for bucket in range(bounds.cheapest, bounds.dearest + 1):
        if queue.buckets[lane, bucket]:
            bounds.cheapest = bucket
            return bucket
    bounds.cheapest, bounds.dearest = BUCKETS, 0
    return BUCKETS


@helper
def take(queue: BucketQueue, lane: int, bucket: int) -> tuple[int, int]:
    """Remove the newest entry of a bucket that is not empty. Returns its position's number, and its move."""
    counts, at = queue.counts[0], queue.buckets[lane, bucket]
    entry = queue.entries[at]
    queue.buckets[lane, bucket], entry.next, counts.free = entry.next, counts.free, at
    counts.waiting -= 1
    return entry.parent, entry.move


@helper
def clear(queue: BucketQueue) -> None:
    counts = queue.counts[0]
    counts.waiting = counts.used = counts.free = 0
    for lane in range(len(queue.lanes)):
        bounds = queue.lanes[lane]
        for bucket in range(bounds.cheapest, bounds.dearest + 1):
            queue.buckets[lane, bucket] = 0
        bounds.cheapest, bounds.dearest = BUCKETS, 0
