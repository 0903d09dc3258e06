"""A drill's question and reason, from its two lines."""

from collections.abc import Callable

from solitaire.core.language import gettext
from solitaire.search.course import Drill
from solitaire.slide import names
from solitaire.slide.course.stored import PLAIN, StoredLine
from solitaire.slide.telling.contrast import advantages, told
from solitaire.slide.telling.outcomes import Outcome
from solitaire.slide.telling.shapes import Shape

TASKS: dict[str, Callable[[Outcome], bool]] = {
    "pairs": lambda move: Shape.READY in move.shapes.values(),
    "recycle": lambda move: bool(move.recycled),
    "spares": lambda move: bool(move.spares),
    "centre": lambda move: bool(move.sure_recycles),
}
"""For the lessons that have a move to find, whether a move does what is asked."""


def drill(lesson: str, stored: StoredLine) -> Drill:
    start = stored.place.position()
    right, wrong = Outcome(PLAIN, start, stored.right), Outcome(PLAIN, start, stored.wrong)
    return Drill(
        record=stored.place.record(),
        right=stored.right,
        wrong=stored.wrong,
        why=_why(lesson, right, wrong),
        form="find" if stored.openings else "choose",
        question=_task(lesson) if stored.openings else _question(lesson),
        openings=stored.openings,
    )


def _why(lesson: str, right: Outcome, wrong: Outcome) -> str:
    if lesson == "end":
        return _second_card(right)
    if lesson == "recycle" and wrong.ruined:
        return gettext(
            "This way the {card} has a partner in its line and is recycled. The other way one of the last three "
            "{ranks} falls from a line with none, so they can never make a set.",
            card=names.one(right.recycled[0]),
            ranks=names.several(wrong.ruined[0]),
        )
    if lesson == "spares" and wrong.ruined:
        return gettext(
            "This way only the spare {spare} is lost. The other way discards one of the last three {ranks}, "
            "so they can never make a set.",
            spare=names.one(right.spares[0]),
            ranks=names.several(wrong.ruined[0]),
        )
    why = told(advantages(right, wrong)[0], right, wrong)
    if lesson == "low" and right.sets and not right.early_cost:
        turn = gettext("The {ranks} are the lowest rank left, so they need not wait.", ranks=names.listed(right.sets))
        return f"{why} {turn}"
    return why


def _second_card(right: Outcome) -> str:
    second = right.effects[1]
    card = second.before.deck[second.before.stock[0]].symbol
    if second.sets:
        return gettext(
            "This way the {card}, which comes next, makes the {ranks}. After the other first move it can make no set.",
            card=card,
            ranks=names.listed(second.sets),
        )
    return gettext(
        "This way the {card}, which comes next, recycles the {recycled} and saves a stock card. "
        "After the other first move it can recycle nothing.",
        card=card,
        recycled=names.one(right.recycled[-1]),
    )


def _question(lesson: str) -> str:
    match lesson:
        case "pairs":
            return gettext("Which move does more towards a set?")
        case "second":
            return gettext("Which move is safe? The dots under each rank count the cards that it has left.")
        case "recycle":
            return gettext("Which move keeps more cards in play?")
        case "spares":
            return gettext("Either push discards a card. Which can you do without?")
        case "low":
            return gettext("A set can be made. Which move will score more in the end?")
        case "centre":
            return gettext("Which move leaves you better placed for the next card?")
    return gettext("You know the cards to come. Which two moves are better?")


def _task(lesson: str) -> str:
    match lesson:
        case "pairs":
            return gettext("Find the move that leaves a rank one push from a set.")
        case "recycle":
            return gettext("Find the push that recycles a card.")
        case "spares":
            return gettext("Find the push that discards a spare.")
    return gettext("Find the move that leaves a recycle ready, whatever card comes next.")
