"""The complete search, which alone may say that a game is lost.

It visits every position that can be reached, the cheapest first, with two reductions. Once the stock is spent,
positions that differ in the order of their columns are one, so one empty column stands for all, and a whole column is
not moved to an empty one. And with at most one deal to come, a position whose abstraction is hopeless leads nowhere. No
hash is trusted: equal piles are stored once, and positions are compared pile by pile.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.hashing import power_of_two
from solitaire.search.jit import Array, Struct, helper, kernel
from solitaire.spider.kernels.bucket_queue import BUCKETS, BucketQueue, cheapest_bucket, new_queue, put, room, take
from solitaire.spider.kernels.costs import cost_after_deal, cost_after_move
from solitaire.spider.kernels.layout import (
    COLUMNS,
    DEAL,
    EXHAUSTED,
    FOUND,
    MAX_MOVES,
    MOVE,
    OUT_OF_ROOM,
    PAUSED,
    PILE,
    POSITION,
    RUNS_TO_WIN,
    STEP,
    WEIGHTS,
)
from solitaire.spider.kernels.moves import DISTINCT, EVERY, list_moves, packed
from solitaire.spider.kernels.positions import MOST_NEW_PILES, key_of, may_deal, play, total
from solitaire.spider.kernels.relaxed_search import HOPEFUL, UNDECIDED, RelaxedSearch, advance, ask, new_relaxed_search

_COUNTS = np.dtype([(name, "i8") for name in ("positions", "piles", "asking", "goal")])
"""`asking` is set while the relaxed search works out whether the last position's abstraction is hopeless."""
REPEAT_PENALTY = 40
"""A move costs more the more often its position's abstraction has come up, or the search would shuffle in one place."""
_SCRATCH = 128
"""A move's new piles are first made here, after those of the opening position."""
_FIRST_KEPT = _SCRATCH + MOST_NEW_PILES


class Proof(NamedTuple):
    counts: Annotated[Array, _COUNTS]
    weights: Annotated[Array, WEIGHTS]
    piles: Annotated[Array, PILE]
    positions: Annotated[Array, POSITION]
    trail: Annotated[Array, STEP]
    pile_slots: Annotated[Array, np.int32]
    position_slots: Annotated[Array, np.int64]
    """Hash tables of indexes. Positions are stored as index + 1, with part of their key in the upper half."""
    queue: BucketQueue
    moves: Annotated[Array, MOVE]
    stock: Annotated[Array, np.int64, 3]
    relaxed: RelaxedSearch


BYTES_PER_POSITION = 200
"""The memory that a proof takes for each position of its capacity, with its piles, moves and abstractions."""


def new_proof(weights: Array, stock: Array, capacity: int) -> Proof:
    piles = capacity // 2 + 2 * _FIRST_KEPT
    return Proof(
        counts=np.zeros(1, _COUNTS),
        weights=weights,
        piles=np.empty(piles, PILE),
        positions=np.empty(capacity, POSITION),
        trail=np.empty(capacity, STEP),
        pile_slots=np.zeros(power_of_two(piles * 4 // 3), np.int32),
        position_slots=np.zeros(power_of_two(capacity * 4 // 3), np.int64),
        queue=new_queue(4 * capacity + MAX_MOVES),
        moves=np.empty(MAX_MOVES, MOVE),
        stock=stock,
        relaxed=new_relaxed_search(capacity // 3),
    )


@kernel
def explore(proof: Proof, any_progress: bool, nodes: int) -> int:
    """Look at up to `nodes` positions and abstractions. Returns FOUND, PAUSED, EXHAUSTED or OUT_OF_ROOM.

    The goal is a win, or with `any_progress` a card turned or a run finished.
    """
    counts, root = proof.counts[0], proof.positions[0]
    if counts.positions == 0:
        _begin(proof)
    for _ in range(nodes):
        position = proof.positions[counts.positions - 1]
        if counts.asking:
            # The advisor's search for progress may have dealt cards that it does not know.
            answer = (
                HOPEFUL
                if position.deals > 1 or (any_progress and root.deals)
                else advance(proof.relaxed, proof.piles, proof.stock, root, any_progress)
            )
            counts.asking = answer == UNDECIDED
            if answer == HOPEFUL:
                _offer_moves(proof, counts.positions - 1)
            continue
        bucket = cheapest_bucket(proof.queue, 0)
        if bucket == BUCKETS:
            return EXHAUSTED
        if counts.positions == len(proof.positions) or counts.piles + MOST_NEW_PILES > len(proof.piles):
            return OUT_OF_ROOM
        if room(proof.queue) <= MAX_MOVES:
            return OUT_OF_ROOM
        parent, move = take(proof.queue, 0, bucket)
        position = proof.positions[counts.positions]
        if _enter(proof, parent, move) and (
            position.runs == RUNS_TO_WIN or (any_progress and (position.down < root.down or position.runs > root.runs))
        ):
            counts.goal = counts.positions - 1
            return FOUND
    return PAUSED


@helper
def _offer_moves(proof: Proof, index: int) -> None:
    """Queue a position's moves. Most never get their turn before a win is found, so they are priced and not made."""
    weights, piles, position = proof.weights[0], proof.piles, proof.positions[index]
    delay = _fourth_root(REPEAT_PENALTY**4 * proof.relaxed.counts[0].asked)
    for i in range(list_moves(piles, position, EVERY if position.deals else DISTINCT, proof.moves)):
        move = proof.moves[i]
        put(proof.queue, 0, cost_after_move(weights, piles, position, move) + delay, index, packed(move))
    if may_deal(piles, position):
        put(proof.queue, 0, cost_after_deal(weights, piles, position, proof.stock[position.deals - 1]), index, DEAL)


@helper
def _fourth_root(number: int) -> int:
    """The fourth root, rounded down. It uses integers, which every machine works out alike."""
    root = 0
    for bit in range(11, -1, -1):
        trial = root | 1 << bit
        root = trial if trial * trial * trial * trial <= number else root
    return root


@helper
def _begin(proof: Proof) -> None:
    """Store the opening piles once each, from the bottom up."""
    counts, root = proof.counts[0], proof.positions[0]
    counts.piles = _FIRST_KEPT
    for column in range(COLUMNS):
        kept, top = 0, root.columns[column]
        while proof.piles[kept].size < proof.piles[top].size:
            lowest = top
            while proof.piles[proof.piles[lowest].below].size > proof.piles[kept].size:
                lowest = proof.piles[lowest].below
            proof.piles[lowest].below = kept
            kept = _keep_pile(proof, lowest)
        root.columns[column] = kept
    _keep_position(proof)


@helper
def _enter(proof: Proof, parent: int, move: int) -> bool:
    index = proof.counts[0].positions
    proof.positions[index] = proof.positions[parent]
    position = proof.positions[index]
    play(proof.weights[0], proof.piles, _SCRATCH, position, move, proof.stock)
    for column in range(COLUMNS):
        if _SCRATCH <= position.columns[column] < _FIRST_KEPT:
            position.columns[column] = _keep_pile(proof, position.columns[column])
    proof.trail[index].parent, proof.trail[index].move = parent, move
    return _keep_position(proof)


@helper
def _keep_pile(proof: Proof, made: int) -> int:
    counts, pile, mask = proof.counts[0], proof.piles[made], len(proof.pile_slots) - 1
    at = pile.key >> 8 & mask
    while proof.pile_slots[at]:
        kept = proof.piles[proof.pile_slots[at]]
        same_run = kept.suit == pile.suit and kept.high == pile.high and kept.low == pile.low
        if same_run and kept.below == pile.below and kept.down == pile.down:
            return int(proof.pile_slots[at])
        at = (at + 1) & mask
    proof.piles[counts.piles] = pile
    proof.pile_slots[at] = counts.piles
    counts.piles += 1
    return int(counts.piles - 1)


@helper
def _keep_position(proof: Proof) -> bool:
    """Keep the position just past the last one, unless it has been met before. Returns whether it was new."""
    counts, mask = proof.counts[0], len(proof.position_slots) - 1
    index = counts.positions
    position = proof.positions[index]
    key = key_of(proof.piles, position, position.deals > 0)
    at = key & mask
    while proof.position_slots[at]:
        entry = proof.position_slots[at]
        if entry >> 32 == key >> 32 and _same_position(proof.positions[(entry & 0xFFFFFFFF) - 1], position):
            return False
        at = (at + 1) & mask
    proof.position_slots[at] = key >> 32 << 32 | index + 1
    total(proof.weights[0], proof.piles, position)
    ask(proof.relaxed, proof.piles, position)
    counts.positions, counts.asking = index + 1, True
    return True


@helper
def _same_position(a: Struct, b: Struct) -> bool:
    for column in range(COLUMNS):
        pile = a.columns[column]
        if pile != b.columns[column] and (a.deals or _copies(a, pile) != _copies(b, pile)):
            return False
    return bool(a.deals == b.deals)


@helper
def _copies(position: Struct, pile: int) -> int:
    count = 0
    for column in range(COLUMNS):
        count += position.columns[column] == pile
    return count
