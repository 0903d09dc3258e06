"""Converting between plain positions and the kernels' arrays."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from solitaire.core.cards import RANKS
from solitaire.search.jit import Array
from solitaire.slide.kernels.hands import HAND, PER_WORD
from solitaire.slide.notation import MOVES
from solitaire.slide.rules import Position


def pack(position: Position) -> Array:
    """The position as an array of two `HAND`s. Kernels use the second as scratch space."""
    deck, alive = position.deck, Counter(position.alive())
    stock = [deck[card].rank for card in position.stock]
    hand = (
        _word(0 if card is None else deck[card].rank for card in position.grid),
        [_word(stock[start : start + PER_WORD]) for start in range(0, 3 * PER_WORD, PER_WORD)],
        _word([0, *(alive[rank] for rank in RANKS)]),
        len(stock),
        len(position.sets),
        position.score,
        position.ceiling(),
        0,
        0,
    )
    return np.array([hand, hand], HAND)


def line_to(trail: Array, step: int) -> Sequence[str]:
    line = []
    while step:
        parent, move = divmod(step, len(MOVES))
        line.append(MOVES[move])
        step = int(trail[parent])
    return line[::-1]


def _word(nibbles: Iterable[int]) -> int:
    word = sum(nibble << 4 * place for place, nibble in enumerate(nibbles))
    return word - (word >> 63 << 64)
