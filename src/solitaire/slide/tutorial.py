"""The tutorial: a real deal that shows a push, a recycle, a set, an empty cell, the multiplier and the stock's end."""

from solitaire.core.cards import runs_of
from solitaire.core.language import gettext
from solitaire.core.presenter import Tutorial, TutorialTask, arranged

_THREE_ROWS = "5S 8H JD 4C  9S KD 6C 9H  2S 2H QC AC"
_STOCK = "3H QD 2D QH 7D"
_TO_THE_END = (
    "R3 T1 R3 P42 T3 P41 T2 L3 B2 T3 R2 P32 T2 L4 R1 P33 T2 B1 R2 B2 L4 P24 B3 B2 T3 R3 T3 R4 L3 L3 R2 T1 T4 L2"
)


def tutorial(*, gaps: bool) -> Tutorial:
    last_row = "7S TD 7H 3C" if gaps else "7S 7H TD 3C"
    deck = arranged(runs_of("SHDC"), dict(enumerate(f"{_THREE_ROWS} {last_row} {_STOCK}".split())))
    tasks = (
        TutorialTask(
            "L1",
            gettext("Push the stock's card in from an arrow."),
            gettext("The row slid along. The 4 fell off and was discarded."),
        ),
        TutorialTask(
            "L2",
            gettext("This row holds two 9s. Push one off."),
            gettext("It had a partner in the row, so it was recycled to the stock."),
        ),
        TutorialTask(
            "L3",
            gettext("Three of a rank side by side make a set."),
            gettext("The first set scores its rank: 2 × 1. It leaves a space."),
        ),
        TutorialTask(
            "P33", gettext("A card can go straight into an empty cell."), gettext("Nothing slid, and nothing fell off.")
        ),
        TutorialTask(
            "L4",
            gettext("In this game a set may also have a gap: any three in a line will do.")
            if gaps
            else gettext("Each set has a higher multiplier."),
            gettext("The second set scores double: 7 × 2 = 14. So make the low sets first."),
        ),
        TutorialTask(
            "R4",
            gettext("Later in the hand: this is the stock's last card."),
            gettext("The stock is empty, so the hand is over. Recycling makes it last. 300 points win."),
            skipping=_TO_THE_END,
        ),
    )
    return Tutorial(deck, tasks)
