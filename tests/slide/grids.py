"""Tables of Super Slide, written as ranks."""

from collections import Counter

from solitaire.slide.masked import masked_position
from solitaire.slide.seen import Seen


def table(grid, stock):
    """The position with these cards in play, all seen, and every other one discarded. A dot is an empty cell."""
    grid, stock = (tuple(".A23456789TJQK".index(word) for word in text.split()) for text in (grid, stock))
    gone = Counter(dict.fromkeys(range(1, 14), 4)) - Counter(grid + stock)
    return masked_position(Seen(grid, stock, tuple(gone.elements()), ()))._replace(moves=52)
