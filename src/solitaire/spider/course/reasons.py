"""The words of a drill: its question, and why its right line is better. Each case has its own.

A case's conditions are in `tuning/spider_course/cases.py`, and its sentence claims no more than they ensure.
"""

from solitaire.core.cards import parse_card
from solitaire.core.language import gettext, ngettext
from solitaire.spider.course.lines import Line
from solitaire.spider.telling.names import cards_named

Places = dict[str, object]


def places(right: Line, wrong: Line) -> Places:
    """The cards and columns that a sentence may name.

    `cards` go from column `source` onto `place` in column `target`, in the right line's first move. The same names
    after `last_` are for its last move, and after `other_` for the wrong line's first.
    """
    named: Places = {}
    for prefix, line, at in (("", right, 0), ("last_", right, -1), ("other_", wrong, 0)):
        move = line.moves[at] if line.moves else None
        named |= {
            f"{prefix}cards": move and cards_named(move.cards),
            f"{prefix}place": move and move.onto and move.onto.symbol,
            f"{prefix}source": move and move.shift.source + 1,
            f"{prefix}target": move and move.shift.target + 1,
        }
    return named


def question(case: str, right: Line, wrong: Line, shown: list[str]) -> str:
    """What is asked of two lines. It is the same whichever of them is right."""
    if shown:
        return _undo_question(right, wrong, shown)
    if right.deals and wrong.deals:
        fills = right.empties < 0
        return (
            gettext("You must fill the empty column to deal. How?")
            if fills
            else gettext("It is time to deal. Which table would you rather deal on?")
        )
    if wrong.deals and not wrong.moves:
        return gettext("Deal now, or play on?")
    first, other = right.moves[0], wrong.moves[0]
    if first.onto and first.shift.target == other.shift.target:
        return gettext("Only one of these can have the {place}. Which should it be?", place=first.onto.symbol)
    if case in ("high-first", "low-in-suit", "spare-rank", "junk-turn", "spend-last"):
        return gettext("Both moves turn a card. Which comes first?")
    if not (first.onto or other.onto):
        return gettext("You have one empty column. Which is the better use of it?")
    return gettext("Which is better?")


def _undo_question(right: Line, wrong: Line, shown: list[str]) -> str:
    (source, card), (other_source, other) = sorted(
        (line.last.shift.source + 1, symbol(card)) for line, card in zip((right, wrong), shown, strict=True)
    )
    return gettext(
        "You tried both moves and took them back. Column {source} showed the {card}, and column {other_source} the "
        "{other}. Which do you keep?",
        source=source,
        card=card,
        other_source=other_source,
        other=other,
    )


def symbol(text: str) -> str:
    card = parse_card(text)
    return card.symbol if card else text


def task(case: str, right: Line) -> str:
    """What the player is asked to find."""
    moves = len(right.moves)
    return {
        "dig": ngettext("Turn a card in {count} move.", "Turn a card in {count} moves.", moves),
        "empty-not-deal": ngettext("Empty a column in {count} move.", "Empty a column in {count} moves.", moves),
        "swap-deal": ngettext(
            "Put one more card on its own suit, in {count} move.",
            "Put one more card on its own suit, in {count} moves.",
            moves,
        ),
        "park": ngettext(
            "Put one more card on its own suit in {count} move, and still have an empty column.",
            "Put one more card on its own suit in {count} moves, and still have an empty column.",
            moves,
        ),
        "finish-deal": ngettext("Finish a run in {count} move.", "Finish a run in {count} moves.", moves),
    }[case]


def reason(case: str, right: Line, wrong: Line, shown: list[str]) -> str:
    """Why the right line is better."""
    at = places(right, wrong)
    if case == "short":
        return ngettext(
            "Column {source} has only {count} face-down card, and column {other_source} has {other}. The short one is "
            "nearer to being empty.",
            "Column {source} has only {count} face-down cards, and column {other_source} has {other}. The short one "
            "is nearer to being empty.",
            right.last.down,
            other=wrong.last.down,
            **at,
        )
    if case == "undo":
        return gettext(
            "The {card} lets you turn another card at once. The {other} has nowhere to go, and no card is ready to go "
            "on it.",
            card=symbol(shown[0]),
            other=symbol(shown[1]),
        )
    return (_turning(at) | _choosing(at) | _sorting(at) | _filling(at) | _late(at))[case]


def _turning(at: Places) -> dict[str, str]:
    return {
        "dig": gettext(
            "Moving the {cards} makes way for the {last_cards} to go on the {last_place}, and a card turns up in "
            "column {last_source}. A deal would cover the cards that you need for this.",
            **at,
        ),
        "off-suit-turn": gettext(
            "The {cards} must go off suit, but a card turns up in column {source}. That is worth far more than "
            "keeping the suits apart.",
            **at,
        ),
        "turn-not-join": gettext(
            "Moving the {cards} turns a card in column {source}. Joining the {other_cards} from column {other_source} "
            "looks neat, but it shows nothing new and empties no column.",
            **at,
        ),
        "empty-not-turn": gettext(
            "Moving the {cards} empties column {source}. You lose nothing by waiting to turn: the {other_cards} can "
            "still go into that column.",
            **at,
        ),
        "empty-not-deal": gettext(
            "Once the {last_cards} has gone to the {last_place}, column {last_source} is empty. Any card can go "
            "there, so you have more to do before you deal.",
            **at,
        ),
        "spend-last": gettext(
            "Moving the {cards} turns a card and keeps the empty column. The {other_cards} can still go there later, "
            "if the new card brings nothing better.",
            **at,
        ),
        "spend-to-turn": gettext(
            "The column must be filled before you deal anyway. Filling it with the {cards} turns a card, and filling "
            "it with the {other_cards} does not.",
            **at,
        ),
        "spend-not-join": gettext(
            "Both ways use up the empty column. Moving the {cards} there turns a card, which is worth more than "
            "joining two runs.",
            **at,
        ),
    }


def _choosing(at: Places) -> dict[str, str]:
    return {
        "suit": gettext(
            "Both moves turn a card, but the {cards} and the {place} are of one suit and can move on together. The "
            "{other_cards} would pin the {place} down.",
            **at,
        ),
        "suit-not-short": gettext(
            "Column {other_source} has fewer face-down cards, but suit counts for more. The {cards} and the {place} "
            "can move on together, while the {other_cards} would pin the {place} down.",
            **at,
        ),
        "high-first": gettext(
            "After the {cards} has moved, the {other_cards} can still follow it, so you can turn both cards. The "
            "other way round, the {other_cards} pins the {cards} down.",
            **at,
        ),
        "low-in-suit": gettext(
            "Here the low card goes first, because it goes on its own suit. The {cards} and the {other_cards} can "
            "then move to the {other_place} together, and you have seen a card before you build off suit.",
            **at,
        ),
        "spare-rank": gettext(
            "When the {place} is covered, another card of its rank is still free. The {other_place} is the only free "
            "card of its rank, so keep it for whatever turns up.",
            **at,
        ),
        "junk-turn": gettext(
            "Column {target} is a jumble already, so one more suit there does little harm. Column {other_target} is "
            "clean, and the {other_cards} would pin the {other_place} down.",
            **at,
        ),
    }


def _sorting(at: Places) -> dict[str, str]:
    return {
        "join-deal": gettext(
            "The {cards} can join the {place} now, and they will stay one run under the new card. After the deal you "
            "may not get the chance.",
            **at,
        ),
        "suit-deal": gettext(
            "The deal will fix the {cards} where you leave it. On the {place} it is part of one run, and on the "
            "{other_place} it is one more thing to lift off.",
            **at,
        ),
        "keep-clean": gettext(
            "Moving the {other_cards} turns no card and joins no suit. Column {other_target}'s face-up cards can now "
            "be lifted in one move. With the {other_cards} on top, they would take two.",
            **at,
        ),
        "junk": gettext(
            "The {cards} goes off suit either way. Column {target} is a jumble already, while all that is face up in "
            "column {other_target} can still be lifted in one move.",
            **at,
        ),
        "junk-shift": gettext(
            "Once the {cards} has gone, all that is face up in column {source} can be lifted in one move. That costs "
            "little, since column {target} is a jumble already.",
            **at,
        ),
        "swap-one": gettext(
            "The {cards} is in order already, but on another suit. Moving it over to the {place} costs nothing, and "
            "joins it to its own.",
            **at,
        ),
        "swap-deal": gettext(
            "Moving the {cards} to the {place} lets the suits be sorted, and the {last_cards} ends on the "
            "{last_place}. Everything is still in order, and more of it is in suit.",
            **at,
        ),
        "park": gettext(
            "The {cards} only rests in the empty column: you gain a join and still have an empty column. A join "
            "that leaves cards stuck in there costs you the column.",
            **at,
        ),
        "tidy": gettext(
            "Both ways end with the {other_cards} in the empty column, turning a card. Sorting first gains a join for "
            "nothing, and afterwards there is no room for it.",
            **at,
        ),
    }


def _filling(at: Places) -> dict[str, str]:
    return {
        "king-fill": gettext(
            "Neither move turns a card. The {cards} can leave the column again when a place turns up, but the "
            "{other_cards} can go on no card, and would stay.",
            **at,
        ),
        "king-waits": gettext(
            "Both moves turn a card. The {cards} can leave the column again when a place turns up, but the "
            "{other_cards} can go on no card, and would stay.",
            **at,
        ),
        "king-turn": gettext(
            "Here the king should go. Only an empty column can take the {cards}, and moving it turns a card. Moving "
            "the {other_cards} turns none.",
            **at,
        ),
    }


def _late(at: Places) -> dict[str, str]:
    return {
        "finish": gettext(
            "Putting the {last_cards} on the {last_place} finishes a run, and thirteen cards leave the table. The "
            "{other_cards} would cover a card that the run needs.",
            **at,
        ),
        "finish-deal": gettext(
            "Putting the {last_cards} on the {last_place} finishes a run, and thirteen cards leave the table. A deal "
            "would bury its pieces.",
            **at,
        ),
        "longer-run": gettext(
            "Both moves join a suit, but the {cards} on the {place} makes the longer run, which is nearer to leaving "
            "the table.",
            **at,
        ),
        "last-clean": gettext(
            "This is the last deal, so you will need to dig quickly after it. Column {other_target}'s face-up cards "
            "can now be lifted in one move. With the {other_cards} on top, they would take two.",
            **at,
        ),
        "last-empty": gettext(
            "Moving the {cards} empties column {source}. Joining the {other_cards} looks neat, but with no deal to "
            "come you need the room more.",
            **at,
        ),
    }
