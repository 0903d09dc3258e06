"""What the coach says of Spider: each mistake, habit and good find."""

from itertools import pairwise

from solitaire.core.cards import Card
from solitaire.core.language import gettext, ngettext
from solitaire.search.coaching import Diagnosis
from solitaire.spider.coach.mistakes import AnyKind, first_move, has_swap, wanted_place
from solitaire.spider.coach.names import LESSONS
from solitaire.spider.seen import is_reveal
from solitaire.spider.telling.contrast import Advantage
from solitaire.spider.telling.outcomes import LineOutcome
from solitaire.spider.telling.reasons import Shifted

_OWN_LESSON = {"early-deal", "missed-turn", "early-turn", "spent-column", "off-suit", "missed-swap", "poor-fill"}
"""The kinds that always lead to their own lesson. The others take that of the advantage which they gave up."""


def explain(kind: AnyKind, played: LineOutcome, better: LineOutcome, advantage: Advantage | None) -> Diagnosis:
    """What the move did, what was better, and the weightiest thing that is better about it."""
    move = first_move(played)
    sentences = [_moved(kind, move, played, better) if move else _dealt(kind, better)]
    if len(played.steps) == 1 and not is_reveal(played.start, played.steps[0].position):
        sentences.append(gettext("After that, the coach sees no way on."))
    sentences.append(_instead(played, better))
    sentences.append(advantage.text if advantage else gettext("No one thing on the table shows why."))
    lesson = LESSONS[kind] if kind in _OWN_LESSON else advantage.lesson if advantage else None
    if not move and better.turned is not None:
        lesson = "turn"
    elif move and kind == "cluttered-column" and _is_in_the_way(move, better):
        lesson = "first"
    return Diagnosis(kind, " ".join(sentences), lesson)


def _dealt(kind: AnyKind, better: LineOutcome) -> str:
    if kind != "early-deal":
        return gettext("You dealt too soon.")
    if better.turned is not None:
        return gettext("You dealt with a card left to turn.")
    if has_swap(better):
        return gettext("You dealt with a swap left to make.")
    return gettext("You dealt with work left to do.")


def _moved(kind: AnyKind, move: Shifted, played: LineOutcome, better: LineOutcome) -> str:
    """What the move did, and how it got in the way of the better line, where that is plain."""
    cards, column, turns = move.name, move.target + 1, move.after.down != move.before.down
    if kind == "early-turn":
        return gettext("You filled the empty column to turn a card, before tidying with it.")
    if turns and better.turned == move.source and kind in ("missed-join", "missed-swap"):
        return gettext("You turned column {column}'s card with tidying left to do.", column=move.source + 1)
    if not move.onto:
        if kind == "poor-fill":
            return gettext("You filled column {column} with the {cards}, for the deal.", cards=cards, column=column)
        if kind == "spent-column":
            return gettext("Your {cards} used up empty column {column}.", cards=cards, column=column)
        return gettext("You moved the {cards} to empty column {column}.", cards=cards, column=column)
    onto = move.onto.symbol
    if kind == "off-suit":
        return gettext("You put the {cards} on the {card}, off suit.", cards=cards, card=onto)
    if kind == "buried-rank":
        return gettext("Your {cards} covered the {card}, the only free card of its rank.", cards=cards, card=onto)
    if kind == "spread-junk":
        return gettext(
            "Your {cards} mixed another suit into column {column}, which was in good order.", cards=cards, column=column
        )
    if kind == "tall-column" and turns:
        return gettext("You turned a card in column {column}.", column=move.source + 1)
    if (other := wanted_place(played, better)) and other != move.head and _rests_on(better, other, move):
        return gettext(
            "You put the {cards} on the {card}, which was wanted for the {other}.",
            cards=cards,
            card=onto,
            other=other.symbol,
        )
    if _is_in_the_way(move, better):
        return gettext("Your {cards} covered the {card}, which needed to move.", cards=cards, card=onto)
    return gettext("You put the {cards} on the {card} in column {column}.", cards=cards, card=onto, column=column)


def _is_in_the_way(move: Shifted, better: LineOutcome) -> bool:
    """Whether the move covers a card that the better line moves."""
    covered = move.before.columns[move.target][-1:]
    return any(card in step.events[0].cards for card in covered for step in better.shifts)


def _rests_on(line: LineOutcome, card: Card, move: Shifted) -> bool:
    """Whether the line leaves such a card on the one that the move built on."""
    under = move.before.columns[move.target][-1]
    return any(
        (high, line.end.deck[low]) == (under, card) for cards in line.end.columns for high, low in pairwise(cards)
    )


def _instead(played: LineOutcome, better: LineOutcome) -> str:
    if not (move := first_move(better)):
        return gettext("It was better to deal.")
    cards, source, target = move.name, move.source + 1, move.target + 1
    first = better.steps[-1].move == played.steps[0].move
    if len(better.steps) > 2 or (len(better.steps) == 2 and not first and not better.deals):
        return ngettext(
            "A line of {count} move does better, starting with the {cards} from column {source} to {target}.",
            "A line of {count} moves does better, starting with the {cards} from column {source} to {target}.",
            len(better.steps),
            cards=cards,
            source=source,
            target=target,
        )
    if (mine := first_move(played)) and (mine.name, mine.onto) == (cards, move.onto) and mine.source != move.source:
        return gettext("It was better to move the other {cards}, from column {column}.", cards=cards, column=source)
    if not move.onto:
        if first:
            return gettext("It was better to move the {cards} to column {column} first.", cards=cards, column=target)
        return gettext("It was better to move the {cards} to column {column}.", cards=cards, column=target)
    places = {"cards": cards, "card": move.onto.symbol, "column": target}
    if first:
        return gettext("It was better to put the {cards} on the {card} in column {column} first.", **places)
    return gettext("It was better to put the {cards} on the {card} in column {column}.", **places)


def habit(kind: str, times: int) -> str | None:
    return {
        "missed-run": ngettext(
            "{count} time you missed a run that could be finished.",
            "{count} times you missed a run that could be finished.",
            times,
        ),
        "early-deal": ngettext(
            "{count} time you dealt before the table was ready.",
            "{count} times you dealt before the table was ready.",
            times,
        ),
        "missed-turn": ngettext(
            "{count} time you missed a card that could be turned.",
            "{count} times you missed a card that could be turned.",
            times,
        ),
        "early-turn": ngettext(
            "{count} time you spent an empty column before tidying with it.",
            "{count} times you spent an empty column before tidying with it.",
            times,
        ),
        "spent-column": ngettext(
            "{count} time you spent an empty column that could be kept.",
            "{count} times you spent an empty column that could be kept.",
            times,
        ),
        "missed-column": ngettext(
            "{count} time you missed an empty column.", "{count} times you missed an empty column.", times
        ),
        "off-suit": ngettext(
            "{count} time you built off suit where the card's own suit was to be had.",
            "{count} times you built off suit where the card's own suit was to be had.",
            times,
        ),
        "buried-rank": ngettext(
            "{count} time you covered the only free card of a rank.",
            "{count} times you covered the only free card of a rank.",
            times,
        ),
        "spread-junk": ngettext(
            "{count} time you mixed suits in a clean column.",
            "{count} times you mixed suits in a clean column.",
            times,
        ),
        "missed-join": ngettext(
            "{count} time you left cards of one suit apart.",
            "{count} times you left cards of one suit apart.",
            times,
        ),
        "missed-swap": ngettext("{count} time you left a swap unmade.", "{count} times you left a swap unmade.", times),
        "short-run": ngettext(
            "{count} time you passed up a longer run of one suit.",
            "{count} times you passed up a longer run of one suit.",
            times,
        ),
        "move-order": ngettext(
            "{count} time you closed off your next move.", "{count} times you closed off your next move.", times
        ),
        "tall-column": ngettext(
            "{count} time you dug in a tall column before a short one.",
            "{count} times you dug in a tall column before a short one.",
            times,
        ),
        "cluttered-column": ngettext(
            "{count} time you left a column harder to clear than it had to be.",
            "{count} times you left a column harder to clear than it had to be.",
            times,
        ),
        "lost-place": ngettext(
            "{count} time you left fewer places for the next cards.",
            "{count} times you left fewer places for the next cards.",
            times,
        ),
        "misplaced-king": ngettext(
            "{count} time you left a king in the way.", "{count} times you left a king in the way.", times
        ),
        "poor-fill": ngettext(
            "{count} time you filled a column poorly before a deal.",
            "{count} times you filled a column poorly before a deal.",
            times,
        ),
    }.get(kind)


def praise(obvious: LineOutcome, gain: float, advantage: Advantage | None) -> str:
    move, points = first_move(obvious), round(100 * gain)
    assert move
    if move.onto:
        plain = gettext("The plain line starts with the {cards} on the {card}.", cards=move.name, card=move.onto.symbol)
    else:
        plain = gettext("The plain line starts with the {cards} in an empty column.", cards=move.name)
    found = ngettext(
        "You found one that is {count} point better.", "You found one that is {count} points better.", points
    )
    return " ".join([plain, found, advantage.text] if advantage else [plain, found])
