"""Between plain positions and the kernels' arrays."""

from collections.abc import Iterable, Sequence

import numpy as np

from solitaire.core.cards import UNKNOWN, Card
from solitaire.search.jit import Array
from solitaire.spider.kernels import layout
from solitaire.spider.notation import Shift
from solitaire.spider.rules import COLUMNS, Position


def card_rows(columns: Iterable[Sequence[Card]], down: Sequence[int]) -> Array:
    """The cards of a table, as `lay_out` takes them."""
    rows = [(c, *card, 0 < i <= down[c]) for c, cards in enumerate(columns) for i, card in enumerate(cards)]
    return np.array(rows, np.int64).reshape(-1, 4)


def position_rows(position: Position) -> Array:
    deck = _faces(position.deck)
    return card_rows(([deck[card] for card in cards] for cards in position.columns), position.down)


def stock_rows(position: Position) -> Array:
    """The last deal first."""
    return np.array(_faces(position.deck[position.dealt :]), np.int64).reshape(-1, COLUMNS, 2)[::-1].copy()


def line_to(trail: Array, index: int) -> list[Shift | None]:
    """The moves that led a search to one of its tables. None is the deal."""
    line = []
    while index:
        index, move = trail[index].item()
        line.append(None if move == layout.DEAL else Shift(move & 15, move >> 4 & 15, move >> 8))
    return line[::-1]


def _faces(cards: Sequence[Card]) -> list[Card]:
    """A card that nobody knows becomes the kernels' own, on which nothing fits."""
    return [Card(layout.UNKNOWN_RANK, layout.NO_SUIT) if card == UNKNOWN else card for card in cards]
