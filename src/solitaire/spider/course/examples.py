"""A lesson's example: the situation, and then its moves, one at a time."""

from solitaire.core.language import gettext
from solitaire.search.course import Beat, Walkthrough
from solitaire.spider.course.lines import Line
from solitaire.spider.course.reasons import Places, places, reason, symbol
from solitaire.spider.course.stored import StoredDrill
from solitaire.spider.telling.names import cards_named


def example(stored: StoredDrill) -> Walkthrough:
    right, wrong = stored.lines()
    at = places(right, wrong) | {"card": symbol(stored.shown[1]) if stored.shown else None}
    beats = [Beat(moves=(), ask=_situations(at)[stored.lesson])]
    for index, move in enumerate(right.moves):
        tell = reason(stored.case, right, wrong, stored.shown) if move is right.last else ""
        beats.append(Beat(moves=(str(move.shift),), ask=_instruction(right, index), tell=tell))
    return Walkthrough(record=stored.record, beats=tuple(beats))


def _situations(at: Places) -> dict[str, str]:
    return {
        "turn": gettext(
            "No single move turns a card here, so it is tempting to deal. But look at column {last_source}: what "
            "stands in the way?",
            **at,
        ),
        "empty": gettext(
            "The {place} can take the {other_cards}, which turns a card, or the {cards}, which is all that is left of "
            "column {source}.",
            **at,
        ),
        "spend": gettext(
            "Column {target} is empty, and no single move turns a card without it. It could take the {other_cards} or "
            "the {cards}.",
            **at,
        ),
        "suit": gettext(
            "The {other_cards} and the {cards} both fit on the {place}, and either move turns a card. But only one is "
            "a join: a card on its own suit.",
            **at,
        ),
        "short": gettext(
            "The {other_cards} and the {cards} both fit on the {place}. Count the face-down cards in columns "
            "{other_source} and {source}.",
            **at,
        ),
        "first": gettext(
            "The {other_cards} fits on the {other_place}, and the {cards} fits on the {place}. Both moves turn a "
            "card, but the order matters.",
            **at,
        ),
        "offsuit": gettext(
            "No card can join its own suit here. You could deal, or put the {cards} on the {place}.", **at
        ),
        "deal": gettext(
            "Nothing turns a card here, so it is nearly time to deal. First look for a card that can join its own "
            "suit.",
            **at,
        ),
        "swap": gettext(
            "Nothing turns a card here, and no single move joins a suit. But the {last_cards} and the {last_place} "
            "can be brought together.",
            **at,
        ),
        "park": gettext(
            "Column {target} is empty. You can borrow it to sort the suits, and have an empty column again at the end.",
            **at,
        ),
        "tidy": gettext(
            "You could put the {other_cards} in the empty column now, and turn a card. But the column has other work "
            "to do first.",
            **at,
        ),
        "count": gettext(
            "The {cards} can go on the {place}, and the {other_cards} on the {other_place}. Look along the ends of "
            "the columns: which of those two ranks is there twice?",
            **at,
        ),
        "kings": gettext(
            "The empty column could take the {other_cards} or the {cards}, and either move turns a card.", **at
        ),
        "fill": gettext(
            "Nothing turns a card, and you cannot deal until column {target} is filled. It could take the "
            "{other_cards} or the {cards}.",
            **at,
        ),
        "junk": gettext(
            "Before you deal, the {cards} could go on column {other_target} or on column {target}. Look at what each "
            "of them holds.",
            **at,
        ),
        "run": gettext(
            "A whole suit, from king to ace, is within reach. Gather it in column {last_target} before you deal.", **at
        ),
        "last": gettext(
            "The stock is spent. The {place} can take the {other_cards}, which joins its suit, or the {cards}, which "
            "is all that is left of column {source}.",
            **at,
        ),
        "undo": gettext(
            "The {other_cards} and the {cards} both fit on the {place}. Say that you tried the {other_cards}, turned "
            "up the {card} and pressed Undo. Now try the other.",
            **at,
        ),
    }


def _instruction(line: Line, index: int) -> str:
    move, later = line.moves[index], line.moves[index + 1 :]
    cards, column = cards_named(move.cards), move.shift.target + 1
    returns = any(other.shift.source == move.shift.target for other in later)
    if not move.onto:
        if returns:
            return gettext("Park the {cards} in column {column} for a moment.", cards=cards, column=column)
        return gettext("Move the {cards} to column {column}.", cards=cards, column=column)
    card = move.onto.symbol
    if any(not other.onto and other.cards == move.cards for other in line.moves[:index]):
        return gettext("Take the {cards} out again, onto the {card}.", cards=cards, card=card)
    if later and move.joins and move.left != "in-suit":
        return gettext("Join the {cards} to the {card}.", cards=cards, card=card)
    if later and not move.joins:
        return gettext("Move the {cards} out of the way, onto the {card}.", cards=cards, card=card)
    return gettext("Put the {cards} on the {card}.", cards=cards, card=card)
