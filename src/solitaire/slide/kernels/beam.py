"""A beam search over hands: for the solver's whole lines, and for the advisor's short looks ahead.

A hand whose ceiling is no higher than the best score so far is dropped, which is sound. So a beam that runs out of
hands without ever having been full has proved that score the best.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.hashing import is_new, new_set
from solitaire.search.jit import Array, Struct, helper, kernel
from solitaire.slide.kernels.hands import HAND, MOVES, is_distinct, is_over, key_of, play, put_in_stock
from solitaire.slide.kernels.priorities import WEIGHTS, priority_of

_COUNTS = np.dtype(
    [
        (name, "i8")
        for name in ("level", "size", "cursor", "next_size", "trail", "keys", "nodes", "floor", "best", "pruned")
    ]
)
_WORST = -(2**30)


class Beam(NamedTuple):
    counts: Annotated[Array, _COUNTS]
    """One struct. `floor` is the score to beat, and `best` the step that beat it last, or 0."""
    weights: Annotated[Array, WEIGHTS]
    nearness: Annotated[Array, np.int8]
    hands: Annotated[Array, HAND, 2]
    """Two levels, this one and the next, each a heap with its worst hand first, and a last hand to work in."""
    trail: Annotated[Array, np.int32]
    seen: Annotated[Array, np.int64]


def new_beam(weights: Array, nearness: Array, width: int, levels: int, keys: int) -> Beam:
    trail = np.empty(width * levels + 2, np.int32)
    return Beam(np.zeros(1, _COUNTS), weights, nearness, np.empty((2, width + 1), HAND), trail, new_set(keys))


@kernel
def search(beam: Beam, root: Annotated[Array, HAND], gaps: bool, floor: int, levels: int, nodes: int) -> bool:
    """Expand about `nodes` more hands, looking for a score above `floor`. Returns whether the search is over."""
    counts = beam.counts[0]
    if counts.trail == 0:
        _begin(beam, root[0], floor)
    pause = counts.nodes + nodes
    while counts.size and counts.floor < root[0].ceiling:
        if counts.level == levels:
            counts.pruned = 1
            break
        if not _advance(beam, gaps, pause):
            return False
    return True


@kernel
def judge_moves(
    beam: Beam,
    root: Annotated[Array, HAND],
    gaps: bool,
    samples: Annotated[Array, np.int64, 2],
    depth: int,
    totals: Annotated[Array, np.int64],
) -> None:
    """Add to each move's total the best priority found `depth` moves after it, for each sampled order of the stock."""
    counts = beam.counts[0]
    for move in range(MOVES):
        if not is_distinct(root[0], move):
            totals[move] = _WORST * len(samples)
            continue
        for sample in range(len(samples)):
            root[1] = root[0]
            hand = root[1]
            for place in range(hand.length):
                put_in_stock(hand, place, samples[sample, place])
            play(hand, move, gaps)
            _begin(beam, hand, -1)
            best = _WORST
            while counts.size and counts.level < depth:
                _advance(beam, gaps, -1)
            for i in range(counts.size):
                best = max(best, beam.hands[counts.level & 1, i].priority)
            # A hand that ends this soon is worth what it has scored.
            totals[move] += max(best, beam.weights[0].ceiling * max(counts.floor, hand.score))


@helper
def _begin(beam: Beam, root: Struct, floor: int) -> None:
    counts = beam.counts[0]
    counts.level = counts.cursor = counts.next_size = counts.best = counts.pruned = 0
    counts.size, counts.trail, counts.floor = not is_over(root), 1, floor
    beam.hands[0, 0] = root
    _forget(beam)


@helper
def _forget(beam: Beam) -> None:
    if beam.counts[0].keys:
        for i in range(len(beam.seen)):
            beam.seen[i] = 0
    beam.counts[0].keys = 0


@helper
def _advance(beam: Beam, gaps: bool, pause: int) -> bool:
    """Finish the level, unless the node count reaches `pause` first."""
    counts = beam.counts[0]
    parents, children = beam.hands[counts.level & 1], beam.hands[~counts.level & 1]
    while counts.cursor < counts.size:
        if counts.nodes == pause:
            return False
        parent = parents[counts.cursor]
        beam.trail[counts.trail] = parent.step
        for move in range(MOVES):
            if is_distinct(parent, move):
                children[len(children) - 1] = parent
                _consider(beam, children, move, gaps)
        counts.cursor += 1
        counts.trail += 1
        counts.nodes += 1
    counts.level += 1
    counts.size, counts.cursor, counts.next_size = counts.next_size, 0, 0
    return True


@helper
def _consider(beam: Beam, heap: Array, move: int, gaps: bool) -> None:
    counts, width = beam.counts[0], len(heap) - 1
    hand = heap[width]
    play(hand, move, gaps)
    hand.step = counts.trail * MOVES + move
    if hand.score > counts.floor:
        counts.floor, counts.best = hand.score, hand.step
    if hand.ceiling <= counts.floor or is_over(hand):
        return
    hand.priority = priority_of(beam.weights[0], beam.nearness, hand)
    full = counts.next_size == width
    counts.pruned |= full
    if full and hand.priority <= heap[0].priority:
        return
    if 4 * counts.keys + 4 > 3 * len(beam.seen):
        _forget(beam)
    counts.keys += 1
    if not is_new(beam.seen, key_of(hand)):
        return
    heap[_sink(heap, width, hand.priority) if full else _rise(heap, counts.next_size, hand.priority)] = hand
    counts.next_size += not full


@helper
def _rise(heap: Array, at: int, priority: int) -> int:
    """Make room in the heap for a new hand, by sifting up from its end. Returns the place."""
    while at and heap[(at - 1) >> 1].priority > priority:
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    return at


@helper
def _sink(heap: Array, size: int, priority: int) -> int:
    """Make room in a full heap for a new hand, by dropping the worst. Returns the place."""
    at = 0
    while 2 * at + 1 < size:
        child = 2 * at + 1
        child += child + 1 < size and heap[child + 1].priority < heap[child].priority
        if heap[child].priority >= priority:
            break
        heap[at] = heap[child]
        at = child
    return at
