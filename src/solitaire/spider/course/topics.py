"""The lessons' titles and rules, in the course's order."""

from solitaire.core.language import gettext
from solitaire.search.course import Topic


def topics() -> tuple[Topic, ...]:
    lessons = {
        "turn": (
            gettext("Turn cards"),
            gettext("Before you deal, look for a way to turn a card, even in three or four moves."),
        ),
        "first": (
            gettext("Which move first"),
            gettext("Of two good moves, first make the one that leaves the other open."),
        ),
        "short": (
            gettext("Short columns first"),
            gettext("Given the choice, dig in the column with the fewest face-down cards."),
        ),
        "empty": (
            gettext("Make an empty column"),
            gettext("Empty a column when you can, even before you turn a card."),
        ),
        "suit": (gettext("Build in suit"), gettext("When a card has two places to go, put it on its own suit.")),
        "offsuit": (
            gettext("When to build off suit"),
            gettext("Build off suit to turn a card or to clear one that is out of order, and not for its own sake."),
        ),
        "swap": (
            gettext("Swap suits"),
            gettext("Move a card from another suit to its own, using a spare card as a resting place if need be."),
        ),
        "park": (
            gettext("Swap through an empty column"),
            gettext("Park a card in an empty column, sort what lay under it, and take it out again."),
        ),
        "tidy": (
            gettext("Tidy before you turn"),
            gettext("Use an empty column for all the sorting that it allows before you spend it."),
        ),
        "spend": (
            gettext("Spend an empty column"),
            gettext("When an empty column can sort no more, spend it to turn a card."),
        ),
        "deal": (
            gettext("Deal from a tidy table"),
            gettext("Before you deal, join every card that you can to its own suit."),
        ),
        "fill": (
            gettext("Fill a column before a deal"),
            gettext("Fill an empty column with cards that are out of order where they lie."),
        ),
        "kings": (gettext("Kings"), gettext("Move a king into an empty column when that frees the cards under it.")),
        "junk": (
            gettext("The junk column"),
            gettext("Put awkward cards on a column that is already blocked, and keep the clean ones clean."),
        ),
        "count": (
            gettext("Count cards"),
            gettext("Do not cover the last free card of a rank if you can cover one that you have twice."),
        ),
        "run": (gettext("Take a run off"), gettext("When all thirteen cards of a suit are in reach, gather them.")),
        "last": (
            gettext("The last deal"),
            gettext("Before the last deal, keep some columns short and in one suit, so that you can empty them again."),
        ),
        "undo": (
            gettext("Learn with Undo"),
            gettext("When two moves look alike, try one, take it back and try the other."),
        ),
    }
    return tuple(Topic(id=lesson, title=title, rule=rule) for lesson, (title, rule) in lessons.items())
