"""Each lesson's rule, what was measured of it, and where it or the common advice fails."""

from solitaire.core.cards import RANKS
from solitaire.core.language import gettext, ngettext
from solitaire.search.course import Topic
from solitaire.slide.course.stored import figures
from solitaire.slide.effects import LONG_STOCK, SHORT_STOCK
from solitaire.slide.rules import PERFECT, points


def topics() -> tuple[Topic, ...]:
    return (
        Topic(
            id="pairs",
            title=gettext("Build a set in steps"),
            rule=gettext("Put two of a rank side by side, then bring the third to where one push slides it into line."),
        ),
        Topic(
            id="second",
            title=gettext("Keep three of each rank"),
            rule=gettext("Never discard a second card of a rank, unless its set is already made."),
        ),
        Topic(
            id="recycle",
            title=gettext("Recycle to gain time"),
            rule=gettext("Push off a card that has a partner in its line, since every other move shortens the stock."),
        ),
        Topic(
            id="spares",
            title=gettext("Let the spares go first"),
            rule=gettext("When a card must go, push off one that no set needs, such as the fourth of a rank you made."),
        ),
        Topic(
            id="low",
            title=gettext("Low sets first"),
            rule=gettext("Work on the three lowest ranks left, and let a high set wait while the stock is long."),
        ),
        Topic(
            id="centre",
            title=gettext("The edge, not the centre"),
            rule=gettext("Keep a pair in a full line with one card at its end, so that a recycle is always ready."),
        ),
        Topic(
            id="end",
            title=gettext("Plan the stock's end"),
            rule=gettext("Once only recycled cards are left, you know their order: plan two moves at a time."),
        ),
    )


def evidence(lesson: str) -> str:
    found = figures(lesson)
    if lesson == "centre":
        tried = ngettext(
            "With {count} card or fewer in the stock, a program played on once by this rule and once against it.",
            "With {count} cards or fewer in the stock, a program played on once by this rule and once against it.",
            SHORT_STOCK,
        )
    else:
        tried = gettext("A program played on from many tables, once by this rule and once against it.")
    held = ngettext(
        "The rule did better on {held}% of the tables and worse on {failed}%, and gained {count} point on average.",
        "The rule did better on {held}% of the tables and worse on {failed}%, and gained {count} points on average.",
        round(found.gain),
        held=round(100 * found.held / found.tables),
        failed=round(100 * found.failed / found.tables),
    )
    worth = gettext(
        "Over whole hands, this lesson raised its average score from {before} to {after}.",
        before=found.before,
        after=found.after,
    )
    return f"{tried} {held} {worth}"


def caution(lesson: str) -> str:
    match lesson:
        case "pairs":
            return gettext("A push moves up to four cards. Before you make it, see which other pairs it parts.")
        case "second":
            return ngettext(
                "Aces look too cheap to keep, but every set raises the multiplier of those after it. "
                "Without the aces, the best score is {count} point lower.",
                "Aces look too cheap to keep, but every set raises the multiplier of those after it. "
                "Without the aces, the best score is {count} points lower.",
                PERFECT - points(RANKS[1:]),
            )
        case "recycle":
            return ngettext(
                "An empty cell feels free, but it uses up a stock card just as a discard does. "
                "Of two recycles, take the higher card: that gained {count} point.",
                "An empty cell feels free, but it uses up a stock card just as a discard does. "
                "Of two recycles, take the higher card: that gained {count} points.",
                round(figures("high-recycle").gain),
            )
        case "spares":
            return gettext(
                "You may have read that spares belong at the edge. Spending moves on that gained nothing: "
                "just let them go when they get there."
            )
        case "low":
            return _when_not_to_wait()
        case "centre":
            kings = figures("kings")
            return ngettext(
                "It is often said that kings are safest in the centre. They cannot fall from there, "
                "but putting high cards there cost the program {count} point a hand.",
                "It is often said that kings are safest in the centre. They cannot fall from there, "
                "but putting high cards there cost the program {count} points a hand.",
                kings.before - kings.after,
            )
    return gettext(
        "The stock's last card need not be the end: if it recycles a card, the hand goes on. "
        "In a game, Study lists the recycled cards in order."
    )


def _when_not_to_wait() -> str:
    room = figures("room")
    short = ngettext(
        "A long stock is {count} card or more. A set that is still waiting when it runs out scores nothing.",
        "A long stock is {count} cards or more. A set that is still waiting when it runs out scores nothing.",
        LONG_STOCK,
    )
    first = ngettext(
        "Making any set first, for room, is a close call: it gained the program {count} point when it played "
        "one move at a time, and cost it {cost} once it planned ahead.",
        "Making any set first, for room, is a close call: it gained the program {count} points when it played "
        "one move at a time, and cost it {cost} once it planned ahead.",
        round(room.gain),
        cost=room.before - room.after,
    )
    return f"{short} {first}"
