"""The tutorial: a real deal, and a few moves that show the same-suit rule."""

from solitaire.core.cards import Deck
from solitaire.core.lessons import Lesson, arranged

_ROW_ENDS = "JS 2H QH 4S 7S 9H 8S 9S KH 5H"
_FIRST_END = 44


def lesson(pack: Deck) -> Lesson:
    """The opening's face-up cards are the deck's 45th to 54th, for columns 5 to 10 and then 1 to 4."""
    ends = _ROW_ENDS.split()
    return Lesson(
        arranged(pack, dict(enumerate([*ends[4:], *ends[:4]], _FIRST_END))),
        (
            ("5-7", "A card goes on one that is a rank higher.", "The card beneath it turned up. That is progress."),
            ("7-6x2", "Cards of one suit, in order, move as one.", "Any suit may go on any other, but look closely."),
            (
                "6-8x2",
                "The 9♥ is dimmed: another suit pins it down. Free it.",
                "Three spades in order. King to ace leaves the table.",
            ),
            ("deal", "When nothing useful is left, deal.", "One card on each column. Clear eight runs to win."),
        ),
    )
