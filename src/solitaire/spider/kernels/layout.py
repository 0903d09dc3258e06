"""How kernels hold a position.

A column is a linked list of *piles*, each one run of a single suit lying on the pile below. Piles never change, so
positions share them: a move makes at most two new ones, and a position is just its ten top piles. Each pile carries the
hash and the cost of the whole column beneath it, which makes both incremental. A face-down card is a pile of its own.
Every field is signed, because Numba makes a float of signed and unsigned together.
"""

import numpy as np

COLUMNS = 10
ACE, KING = 1, 13
RUNS_TO_WIN = 8
NO_PILE = 0
"""Pile 0 stands for an empty column, and lies beneath every other."""
UNKNOWN_RANK, NO_SUIT = 15, 4
"""The rank and suit of a card that the advisor has not seen. Nothing fits on it."""

# A pile's *link*: how it lies on what is below it.
ON_NOTHING, ON_HIDDEN, OFF_SUIT, ON_HIGHER, ON_LOWER = range(5)
LINKS = 5
MAX_LAYERS = 15

PILE = np.dtype(
    [
        ("key", "i8"),
        ("below", "i4"),
        ("cost", "i4"),
        ("suit", "i1"),
        ("high", "i1"),
        ("low", "i1"),
        ("down", "i1"),  # face-down cards beneath it
        ("size", "i1"),  # cards in the column, up to its end
        ("layers", "i1"),  # face-down cards and descending sequences, up to its end
        ("pieces", "i1"),  # piles in the column, up to its end
        ("link", "i1"),
    ],
    align=True,
)

POSITION = np.dtype(
    [
        ("columns", "i4", (COLUMNS,)),
        ("cost", "i4"),
        ("deals", "i1"),  # still to come
        ("runs", "i1"),
        ("holes", "i1"),  # empty columns
        ("down", "i1"),
    ],
    align=True,
)

MOVE = np.dtype([("head", "i4"), ("source", "i1"), ("target", "i1"), ("cards", "i1")], align=True)
"""`head` is the pile that holds the highest card carried."""
MAX_MOVES = 1024

STEP = np.dtype([("parent", "i4"), ("move", "i4")])
"""How a search reached a position. A move is packed as source + 16 × target + 256 × cards, and the deal as 0."""
DEAL = 0

# How a slice of a search ended. EXHAUSTED: nothing is left to try, which only in the complete search is a proof.
PAUSED, FOUND, EXHAUSTED, OUT_OF_ROOM = range(4)

WEIGHTS = np.dtype(
    [
        ("by_rank", "i2", (LINKS, 16, 16)),  # link, the pile's highest rank, the rank that it lies on
        ("by_depth", "i2", (LINKS, MAX_LAYERS + 1, 8)),  # link, layers below, face-down cards below
        ("by_length", "i2", (16,)),
        ("finish", "i4"),
    ],
    align=True,
)
