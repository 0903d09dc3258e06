"""The complete search's moves in waiting: a linked list for each cost, and one for entries that are free again."""

from typing import NamedTuple

import numpy as np

from solitaire.search.jit import Array, helper

_COSTS, _ZERO_COST = 8192, 2048
_ENTRY = np.dtype([("parent", "i4"), ("move", "i4"), ("next", "i4")])
_COUNTS = np.dtype([(name, "i8") for name in ("waiting", "used", "free", "cheapest")])


class Agenda(NamedTuple):
    counts: Array
    entries: Array
    """Entry 0 stands for none."""
    buckets: Array


def new_agenda(capacity: int) -> Agenda:
    return Agenda(np.zeros(1, _COUNTS), np.empty(capacity + 1, _ENTRY), np.zeros(_COSTS, np.int32))


@helper
def is_empty(agenda: Agenda) -> bool:
    return bool(agenda.counts[0].waiting == 0)


@helper
def room(agenda: Agenda) -> int:
    return int(len(agenda.entries) - 1 - agenda.counts[0].waiting)


@helper
def put(agenda: Agenda, cost: int, parent: int, move: int) -> None:
    counts, bucket = agenda.counts[0], min(max(cost + _ZERO_COST, 0), _COSTS - 1)
    at = counts.free
    if at:
        counts.free = agenda.entries[at].next
    else:
        at = counts.used = counts.used + 1
    entry = agenda.entries[at]
    entry.parent, entry.move, entry.next = parent, move, agenda.buckets[bucket]
    agenda.buckets[bucket], counts.cheapest = at, min(counts.cheapest, bucket)
    counts.waiting += 1


@helper
def take_cheapest(agenda: Agenda) -> tuple[int, int]:
    """A table's number, and the move to make from it. The agenda must not be empty."""
    counts = agenda.counts[0]
    while not agenda.buckets[counts.cheapest]:
        counts.cheapest += 1
    at = agenda.buckets[counts.cheapest]
    entry = agenda.entries[at]
    agenda.buckets[counts.cheapest], entry.next, counts.free = entry.next, counts.free, at
    counts.waiting -= 1
    return entry.parent, entry.move
