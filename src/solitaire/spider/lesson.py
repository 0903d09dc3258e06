"""The tutorial: a real deal, and four moves that show the same-suit rule."""

from solitaire.core.cards import runs_of
from solitaire.core.presenter import Lesson, LessonTask, arranged

# The deck's 45th to 54th cards lie face up, on columns 5 to 10 and then 1 to 4. Their ranks are odd, but for the 8, and
# so are those of the two that turn up. That leaves no move that turns a card when the lesson says to deal.
_FACE_UP = dict(enumerate(["7S", "9H", "8S", "9S", "KH", "5H", "JS", "3H", "JH", "AS"], 44))
_TURNED = {34: "KS", 36: "3S"}

# One suit could not show the rule, so every Spider game teaches with two.
LESSON = Lesson(
    arranged(runs_of("SHSHSHSH"), _FACE_UP | _TURNED),
    (
        LessonTask(
            "5-7", "A card goes on one that is a rank higher.", "The card beneath it turned up. That is progress."
        ),
        LessonTask(
            "7-6x2", "Cards of one suit, in order, move as one.", "They may land on any suit. But the 9♥ is pinned."
        ),
        LessonTask(
            "6-8x2", "Mixed suits do not move together. Go for your own.", "A run from king to ace leaves the table."
        ),
        LessonTask("deal", "No move turns a card here, so deal.", "One card on each column. Clear eight runs to win."),
    ),
)
