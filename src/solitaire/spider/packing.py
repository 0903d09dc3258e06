"""Converting between plain positions and the kernels' arrays."""

from collections.abc import Sequence

import numpy as np

from solitaire.core.cards import UNKNOWN, Card
from solitaire.search.jit import Array
from solitaire.spider.kernels import layout
from solitaire.spider.notation import Shift
from solitaire.spider.rules import COLUMNS, Position


def position_rows(position: Position) -> Array:
    """The cards in the columns, as `lay_out` takes them."""
    deck, down, columns = _faces(position.deck), position.down, position.columns
    rows = [(c, *deck[card], 0 < i <= down[c]) for c, cards in enumerate(columns) for i, card in enumerate(cards)]
    return np.array(rows, np.int64).reshape(-1, 4)


def stock_rows(position: Position) -> Array:
    """The rows of the stock as ranks and suits, the last deal first."""
    return np.array(_faces(position.deck[position.dealt :]), np.int64).reshape(-1, COLUMNS, 2)[::-1].copy()


def line_to(trail: Array, index: int) -> list[Shift | None]:
    """The moves that led a search to one of its positions. None is the deal."""
    line = []
    while index:
        index, move = trail[index].item()
        line.append(None if move == layout.DEAL else Shift(move & 15, move >> 4 & 15, move >> 8))
    return line[::-1]


def _faces(cards: Sequence[Card]) -> list[Card]:
    """The cards, with each unknown one replaced by the kernels' own unknown card, on which nothing fits."""
    return [Card(layout.UNKNOWN_RANK, layout.NO_SUIT) if card == UNKNOWN else card for card in cards]
