"""The complete search, which alone may say that a game is lost.

It visits every table that can be reached, the cheapest first. Its only reductions apply once the stock is spent:
tables that differ in the order of their columns are one, so one empty column stands for all, and a whole column is
not moved to an empty one; and a table whose outline is hopeless leads nowhere. No hash is trusted: equal piles are
stored once, and tables are compared pile by pile.
"""

from typing import NamedTuple

import numpy as np

from solitaire.search.hashing import power_of_two
from solitaire.search.jit import Array, Record, helper, kernel
from solitaire.spider.kernels.hopes import HOPEFUL, UNDECIDED, Hopes, ask, new_hopes, ponder
from solitaire.spider.kernels.layout import COLUMNS, DEAL, MAX_MOVES, MOVE, PILE, RUNS_TO_WIN, STEP, TABLE
from solitaire.spider.kernels.moves import DISTINCT, EVERY, list_moves, packed
from solitaire.spider.kernels.tables import MOST_NEW_PILES, key_of, may_deal, play, total

PAUSED, IMPOSSIBLE, OUT_OF_ROOM = -1, -2, -3
_COSTS, _ZERO_COST = 8192, 2048
_COUNTS = np.dtype([(name, "i8") for name in ("tables", "piles", "cheapest", "in_hand")])
"""`in_hand` is 1 + the table whose outline is being pondered, or 0."""
_SCRATCH = 128
"""A move's new piles are first made here, after those of the opening table."""
_FIRST_KEPT = _SCRATCH + MOST_NEW_PILES


class Proof(NamedTuple):
    counts: Array
    weights: Array
    piles: Array
    tables: Array
    trail: Array
    pile_slots: Array
    table_slots: Array
    """Hash tables of indexes. Tables are stored as index + 1, with part of their key in the upper half."""
    buckets: Array
    queued: Array
    """Tables not yet expanded, as a linked list for each cost."""
    moves: Array
    stock: Array
    hopes: Hopes


def new_proof(weights: Array, stock: Array, capacity: int) -> Proof:
    piles = capacity // 2 + MAX_MOVES * MOST_NEW_PILES
    return Proof(
        counts=np.zeros(1, _COUNTS),
        weights=weights,
        piles=np.empty(piles, PILE),
        tables=np.empty(capacity + MAX_MOVES, TABLE),
        trail=np.empty(capacity + MAX_MOVES, STEP),
        pile_slots=np.zeros(power_of_two(piles * 4 // 3), np.int32),
        table_slots=np.zeros(power_of_two((capacity + MAX_MOVES) * 4 // 3), np.int64),
        buckets=np.zeros(_COSTS + 1, np.int32),
        queued=np.empty(capacity + MAX_MOVES, np.int32),
        moves=np.empty(MAX_MOVES, MOVE),
        stock=stock,
        hopes=new_hopes(capacity // 2),
    )


@kernel
def explore(proof: Proof, any_progress: bool, nodes: int) -> int:
    """Look at up to `nodes` tables and outlines. Returns the number of a goal table, PAUSED, IMPOSSIBLE or OUT_OF_ROOM.

    The goal is a win, or with `any_progress` a card turned or a run finished.
    """
    counts, root = proof.counts[0], proof.tables[0]
    if counts.tables == 0:
        _begin(proof)
    for _ in range(nodes):
        if not counts.in_hand:
            counts.in_hand = _take_cheapest(proof) + 1
            if not counts.in_hand:
                return IMPOSSIBLE
            ask(proof.hopes, proof.piles, proof.tables[counts.in_hand - 1])
        index = counts.in_hand - 1
        table = proof.tables[index]
        answer = HOPEFUL if table.deals else ponder(proof.hopes, proof.piles, root, any_progress)
        counts.in_hand *= answer == UNDECIDED
        if answer != HOPEFUL:
            continue
        count = list_moves(proof.piles, table, EVERY if table.deals else DISTINCT, proof.moves)
        for i in range(count + may_deal(proof.piles, table)):
            if counts.tables == len(proof.tables) or counts.piles + MOST_NEW_PILES > len(proof.piles):
                return OUT_OF_ROOM
            child = proof.tables[counts.tables]
            if _enter(proof, index, packed(proof.moves[i]) if i < count else DEAL) and (
                child.runs == RUNS_TO_WIN or (any_progress and (child.down < root.down or child.runs > root.runs))
            ):
                return int(counts.tables - 1)
    return PAUSED


@helper
def _begin(proof: Proof) -> None:
    """Store the opening piles once each, from the bottom up."""
    counts, root = proof.counts[0], proof.tables[0]
    counts.piles, counts.cheapest = _FIRST_KEPT, _COSTS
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
    """Queue the table just past the last one, unless it has been met before."""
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
    bucket = min(max(table.cost + _ZERO_COST, 0), _COSTS - 1)
    proof.queued[index], proof.buckets[bucket] = proof.buckets[bucket], index + 1
    counts.tables, counts.cheapest = index + 1, min(counts.cheapest, bucket)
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


@helper
def _take_cheapest(proof: Proof) -> int:
    counts = proof.counts[0]
    while counts.cheapest < _COSTS and not proof.buckets[counts.cheapest]:
        counts.cheapest += 1
    index: int = proof.buckets[counts.cheapest] - 1
    if index >= 0:
        proof.buckets[counts.cheapest] = proof.queued[index]
    return index
