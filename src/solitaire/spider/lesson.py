"""The tutorial: a real deal, and four moves that show the same-suit rule."""

from solitaire.core.cards import runs_of
from solitaire.core.lessons import Lesson, arranged

# The deck's 45th to 54th cards lie face up, on columns 5 to 10 and then 1 to 4.
_FACE_UP = dict(enumerate(["7S", "9H", "8S", "9S", "KH", "5H", "JS", "2H", "QH", "4S"], 44))

# One suit could not show the rule, so every Spider game teaches with two.
LESSON = Lesson(
    arranged(runs_of("SHSHSHSH"), _FACE_UP),
    (
        ("5-7", "A card goes on one that is a rank higher.", "The card beneath it turned up. That is progress."),
        ("7-6x2", "Cards of one suit, in order, move as one.", "They may land on any suit. But the 9♥ is now pinned."),
        ("6-8x2", "Mixed suits do not move together. Go for your own.", "A run from king to ace will leave the table."),
        ("deal", "When nothing useful is left, deal.", "One card on each column. Clear eight runs to win."),
    ),
)
