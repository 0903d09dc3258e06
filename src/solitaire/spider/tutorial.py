"""The tutorial: the first moves of a real deal, and then a late table on which a run is finished."""

from solitaire.core.cards import runs_of
from solitaire.core.language import gettext
from solitaire.core.presenter import Tutorial, TutorialTask, arranged
from solitaire.spider.formats.positions import read_setup
from solitaire.spider.rules import Spider

# The deck's 45th to 54th cards lie face up, on columns 5 to 10 and then 1 to 4. Their ranks are odd, but for the 8, and
# so are those of the two that turn up. That leaves no move that turns a card when the tutorial says to deal.
_CARDS = dict(enumerate(["7S", "9H", "8S", "9S", "KH", "5H", "JS", "3H", "JH", "AS"], 44)) | {34: "KS", 36: "3S"}
_LATE_TABLE = """
1: (2H) (7H) QH JH
2: (5H) 4H 3H
3: AH
4: KS QS JS TS 9S 8S 7S 6S 5S 4S
6: (6H) 3S 2S AS KH
7: TH 9H
8: 8H
deals: 0
finished: S S S H H H
"""


def tutorial(rules: Spider) -> Tutorial:
    """The tutorial in one suit, or else in two, which are enough to show the rule of suits."""
    mixed = len(set(rules.suits)) > 1
    suit = "H" if mixed else "S"
    rules = Spider(rules.id, f"S{suit}" * 4)
    deck = arranged(runs_of(rules.suits), {place: card.replace("H", suit) for place, card in _CARDS.items()})
    first = TutorialTask(
        "5-7",
        gettext("A card goes on one that is a rank higher."),
        gettext("The card beneath it turned up. That is progress."),
    )
    suits = (
        TutorialTask(
            "7-6x2",
            gettext("Cards of one suit, in order, move as one."),
            gettext("They may land on any suit. But now the 9♥ cannot move until they do."),
        ),
        TutorialTask(
            "6-8x2",
            gettext("Mixed suits do not move together, so build on the same suit when you can."),
            gettext("Now the 9♠, 8♠ and 7♠ move as one."),
        ),
    )
    order = TutorialTask(
        "7-6x2", gettext("Cards in order move as one."), gettext("Another card turned up. Keep building down.")
    )
    rest = (
        TutorialTask(
            "deal",
            gettext("No move turns a card here, so deal."),
            gettext("One card falls on each column. The stock holds five such deals."),
        ),
        TutorialTask(
            "6-5",
            gettext("Later in a game: any card may go in an empty column."),
            gettext("That has freed the 3♠, 2♠ and A♠."),
            deck=read_setup(rules, _LATE_TABLE.replace("H", suit)),
        ),
        TutorialTask(
            "6-4x3",
            gettext("A run from king to ace, all of one suit, leaves the table. Finish this one."),
            gettext("The run is home. Bring all eight home to win."),
        ),
    )
    return Tutorial(deck, (first, *(suits if mixed else [order]), *rest))
