"""The tutorial: a real deal, and four moves that show a push, a recycle, a set and the multiplier."""

from solitaire.core.cards import runs_of
from solitaire.core.lessons import Lesson, arranged

_GRID = "5S 8H JD 4C  9S KD 6C 9H  2S 2H QC AC  7S 7H TD 3C"
_STOCK = "3H QD 2D 7D"

LESSON = Lesson(
    arranged(runs_of("SHDC"), dict(enumerate(f"{_GRID} {_STOCK}".split()))),
    (
        ("L1", "Push the stock's card in from an arrow.", "The row slid along. The 4 fell off and was discarded."),
        ("L2", "This row holds two 9s. Push one off.", "It had a partner in the row, so it was recycled to the stock."),
        ("L3", "Three of a rank in a line make a set.", "The first set scores its rank: 2 × 1. Its cells stay empty."),
        ("L4", "Each set has a higher multiplier.", "7 × 2 = 14. So make the low sets first. 300 points win."),
    ),
)
