"""The complete search, which alone may say that a game is lost.

It visits every table that can be reached, the cheapest first, with two reductions. Once the stock is spent, tables
that differ in the order of their columns are one, so one empty column stands for all, and a whole column is not moved
to an empty one. And with at most one deal to come, a table whose outline is hopeless leads nowhere. No hash is
trusted: equal piles are stored once, and tables are compared pile by pile.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.hashing import power_of_two
from solitaire.search.jit import Array, Record, helper, kernel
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
    RUNS_TO_WIN,
    STEP,
    TABLE,
    WEIGHTS,
)
from solitaire.spider.kernels.moves import DISTINCT, EVERY, list_moves, packed
from solitaire.spider.kernels.relaxed_search import HOPEFUL, UNDECIDED, RelaxedSearch, advance, ask, new_relaxed_search
from solitaire.spider.kernels.tables import MOST_NEW_PILES, key_of, may_deal, play, total

_COUNTS = np.dtype([(name, "i8") for name in ("tables", "piles", "asking", "goal")])
"""While `asking`, the last table waits to hear whether its outline is hopeless."""
REPEAT_PENALTY = 40
"""Tables wait longer the more often their parent's outline has come up, or the search would shuffle in one place."""
_SCRATCH = 128
"""A move's new piles are first made here, after those of the opening table."""
_FIRST_KEPT = _SCRATCH + MOST_NEW_PILES


class Proof(NamedTuple):
    counts: Annotated[Array, _COUNTS]
    weights: Annotated[Array, WEIGHTS]
    piles: Annotated[Array, PILE]
    tables: Annotated[Array, TABLE]
    trail: Annotated[Array, STEP]
    pile_slots: Annotated[Array, np.int32]
    table_slots: Annotated[Array, np.int64]
    """Hash tables of indexes. Tables are stored as index + 1, with part of their key in the upper half."""
    queue: BucketQueue
    moves: Annotated[Array, MOVE]
    stock: Annotated[Array, np.int64, 3]
    relaxed: RelaxedSearch


BYTES_PER_TABLE = 200
"""Of a proof's capacity, with its piles, moves and outlines."""


def new_proof(weights: Array, stock: Array, capacity: int) -> Proof:
    piles = capacity // 2 + 2 * _FIRST_KEPT
    return Proof(
        counts=np.zeros(1, _COUNTS),
        weights=weights,
        piles=np.empty(piles, PILE),
        tables=np.empty(capacity, TABLE),
        trail=np.empty(capacity, STEP),
        pile_slots=np.zeros(power_of_two(piles * 4 // 3), np.int32),
        table_slots=np.zeros(power_of_two(capacity * 4 // 3), np.int64),
        queue=new_queue(4 * capacity + MAX_MOVES),
        moves=np.empty(MAX_MOVES, MOVE),
        stock=stock,
        relaxed=new_relaxed_search(capacity // 3),
    )


@kernel
def explore(proof: Proof, any_progress: bool, nodes: int) -> int:
    """Look at up to `nodes` tables and outlines. Returns FOUND, PAUSED, EXHAUSTED or OUT_OF_ROOM.

    The goal is a win, or with `any_progress` a card turned or a run finished.
    """
    counts, root = proof.counts[0], proof.tables[0]
    if counts.tables == 0:
        _begin(proof)
    for _ in range(nodes):
        table = proof.tables[counts.tables - 1]
        if counts.asking:
            # The advisor's search for progress may have dealt cards that it does not know.
            answer = (
                HOPEFUL
                if table.deals > 1 or (any_progress and root.deals)
                else advance(proof.relaxed, proof.piles, proof.stock, root, any_progress)
            )
            counts.asking = answer == UNDECIDED
            if answer == HOPEFUL:
                _offer_moves(proof, counts.tables - 1)
            continue
        bucket = cheapest_bucket(proof.queue, 0)
        if bucket == BUCKETS:
            return EXHAUSTED
        if counts.tables == len(proof.tables) or counts.piles + MOST_NEW_PILES > len(proof.piles):
            return OUT_OF_ROOM
        if room(proof.queue) <= MAX_MOVES:
            return OUT_OF_ROOM
        parent, move = take(proof.queue, 0, bucket)
        table = proof.tables[counts.tables]
        if _enter(proof, parent, move) and (
            table.runs == RUNS_TO_WIN or (any_progress and (table.down < root.down or table.runs > root.runs))
        ):
            counts.goal = counts.tables - 1
            return FOUND
    return PAUSED


@helper
def _offer_moves(proof: Proof, index: int) -> None:
    """Most moves never get their turn before a win is found, so they are only priced here, and not made."""
    weights, piles, table = proof.weights[0], proof.piles, proof.tables[index]
    delay = _fourth_root(REPEAT_PENALTY**4 * proof.relaxed.counts[0].asked)
    for i in range(list_moves(piles, table, EVERY if table.deals else DISTINCT, proof.moves)):
        put(
            proof.queue,
            0,
            cost_after_move(weights, piles, table, proof.moves[i]) + delay,
            index,
            packed(proof.moves[i]),
        )
    if may_deal(piles, table):
        put(proof.queue, 0, cost_after_deal(weights, piles, table, proof.stock[table.deals - 1]), index, DEAL)


@helper
def _fourth_root(number: int) -> int:
    """Rounded down, and in integers, which every machine works out alike."""
    root = 0
    for bit in range(11, -1, -1):
        trial = root | 1 << bit
        root = trial if trial * trial * trial * trial <= number else root
    return root


@helper
def _begin(proof: Proof) -> None:
    """Store the opening piles once each, from the bottom up."""
    counts, root = proof.counts[0], proof.tables[0]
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
    _keep_table(proof)


@helper
def _enter(proof: Proof, parent: int, move: int) -> bool:
    index = proof.counts[0].tables
    proof.tables[index] = proof.tables[parent]
    table = proof.tables[index]
    play(proof.weights[0], proof.piles, _SCRATCH, table, move, proof.stock)
    for column in range(COLUMNS):
        if _SCRATCH <= table.columns[column] < _FIRST_KEPT:
            table.columns[column] = _keep_pile(proof, table.columns[column])
    proof.trail[index].parent, proof.trail[index].move = parent, move
    return _keep_table(proof)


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
def _keep_table(proof: Proof) -> bool:
    """Take up the table just past the last one, unless it has been met before."""
    counts, mask = proof.counts[0], len(proof.table_slots) - 1
    index = counts.tables
    table = proof.tables[index]
    key = key_of(proof.piles, table, table.deals > 0)
    at = key & mask
    while proof.table_slots[at]:
        entry = proof.table_slots[at]
        if entry >> 32 == key >> 32 and _same_table(proof.tables[(entry & 0xFFFFFFFF) - 1], table):
            return False
        at = (at + 1) & mask
    proof.table_slots[at] = key >> 32 << 32 | index + 1
    total(proof.weights[0], proof.piles, table)
    ask(proof.relaxed, proof.piles, table)
    counts.tables, counts.asking = index + 1, True
    return True


@helper
def _same_table(a: Record, b: Record) -> bool:
    for column in range(COLUMNS):
        pile = a.columns[column]
        if pile != b.columns[column] and (a.deals or _copies(a, pile) != _copies(b, pile)):
            return False
    return bool(a.deals == b.deals)


@helper
def _copies(table: Record, pile: int) -> int:
    count = 0
    for column in range(COLUMNS):
        count += table.columns[column] == pile
    return count
