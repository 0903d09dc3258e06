"""The tutorial: a real deal that shows a push, a recycle, a set, an empty cell, the multiplier and the stock's end."""

from solitaire.core.cards import runs_of
from solitaire.core.presenter import Lesson, LessonTask, arranged

_THREE_ROWS = "5S 8H JD 4C  9S KD 6C 9H  2S 2H QC AC"
_STOCK = "3H QD 2D QH 7D"
_OPENING = (
    LessonTask(
        "L1", "Push the stock's card in from an arrow.", "The row slid along. The 4 fell off and was discarded."
    ),
    LessonTask(
        "L2", "This row holds two 9s. Push one off.", "It had a partner in the row, so it was recycled to the stock."
    ),
    LessonTask(
        "L3", "Three of a rank side by side make a set.", "The first set scores its rank: 2 × 1. It leaves a space."
    ),
    LessonTask("P33", "A card can go straight into an empty cell.", "Nothing slid, and nothing fell off."),
)
_END = LessonTask(
    "R4",
    "Later in the hand: this is the stock's last card.",
    "The stock is empty, so the hand is over. Recycling makes it last. 300 points win.",
    skipping="R3 T1 R3 P42 T3 P41 T2 L3 B2 T3 R2 P32 T2 L4 R1 P33 T2 "
    "B1 R2 B2 L4 P24 B3 B2 T3 R3 T3 R4 L3 L3 R2 T1 T4 L2",
)


def _lesson(last_row: str, ask: str) -> Lesson:
    deck = arranged(runs_of("SHDC"), dict(enumerate(f"{_THREE_ROWS} {last_row} {_STOCK}".split())))
    second_set = LessonTask("L4", ask, "The second set scores double: 7 × 2 = 14. So make the low sets first.")
    return Lesson(deck, (*_OPENING, second_set, _END))


LESSON = _lesson("7S 7H TD 3C", "Each set has a higher multiplier.")
GAPS_LESSON = _lesson("7S TD 7H 3C", "In this game a set may also have a gap: any three in a line will do.")
