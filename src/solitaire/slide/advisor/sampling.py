"""Orders in which the unseen cards could come."""

import zlib

import numpy as np

from solitaire.search.jit import Array
from solitaire.slide.masked import unseen_ranks
from solitaire.slide.seen import UNSEEN, Seen


def sample_stock(seen: Seen, samples: int) -> Array:
    """Orders of the stock that agree with what has been seen. The same position always gets the same ones."""
    unseen = unseen_ranks(seen)
    # NumPy promises that this generator's stream never changes.
    chance = np.random.RandomState(zlib.crc32(bytes([*seen.grid, *seen.stock])))
    stocks = np.tile(np.array(seen.stock, np.int64), (samples, 1))
    for stock in stocks:
        stock[stock == UNSEEN] = chance.permutation(unseen)
    return stocks
