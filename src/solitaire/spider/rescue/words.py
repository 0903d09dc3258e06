"""What a rescue says, and what its hints add to a plan's own words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from solitaire.core.cards import UNKNOWN, Deck
from solitaire.core.language import gettext, ngettext
from solitaire.core.rules import Step, replay
from solitaire.search.coaching import Moves
from solitaire.search.memory import Rescue
from solitaire.search.plans import Plan
from solitaire.spider.masked import MaskedPosition, masked_position
from solitaire.spider.notation import DEAL
from solitaire.spider.rescue.attempts import is_determined
from solitaire.spider.rescue.ways import Way
from solitaire.spider.rules import COLUMNS, Position, Spider
from solitaire.spider.seen import Recollection, remembered
from solitaire.spider.telling.memory import with_memory
from solitaire.spider.telling.outcomes import LineOutcome
from solitaire.spider.view import brief

_FEW_UNKNOWN = 8
"""With more unknown cards than this, a guess at them all is not worth speaking of."""


def won() -> Rescue:
    return Rescue(kind="none", reason=gettext("The game is won."))


def open_game(moves: Moves) -> Rescue:
    reason = gettext("This game still has a chance, and each card that you turn will help if you do go back.")
    return Rescue(kind="hopeful", moves=moves, change=gettext("There is no need to go back yet."), reason=reason)


def reopened(rules: Spider, line: Recollection, way: Way) -> Rescue:
    """A way back to a position from which the advisor can go on."""
    back, reason = len(line.moves) - way.fork, gettext("From there you can still turn a card that you have not seen.")
    return Rescue(kind="hopeful", back=back, moves=way.moves, change=_change(rules, line, way), reason=reason)


def rescue(rules: Spider, line: Recollection, way: Way | None) -> Rescue:
    deck = line.positions[-1].deck
    if not way:
        if is_determined(rules, deck):
            return Rescue(kind="none", reason=gettext("No win was found, even from the start with every card known."))
        reason = gettext("No win was found, even from the start, and no way to turn a card that you have not seen.")
        return Rescue(kind="none", reason=reason)
    kind: Literal["certain", "hopeful", "scouting"]
    if way.scouting:
        kind, reason = "scouting", _scouting(line.positions[-1])
    elif is_determined(rules, deck):
        kind, reason = (
            "certain",
            ngettext(
                "By the cards that you have seen, a win is certain: a line of {count} move has been checked.",
                "By the cards that you have seen, a win is certain: a line of {count} moves has been checked.",
                len(way.moves),
            ),
        )
    else:
        kind, reason = "hopeful", _guessed(deck)
    back, change = len(line.moves) - way.fork, _change(rules, line, way)
    if not back:
        change, reason = gettext("Go on from here."), f"{change} {reason}"
    return Rescue(kind=kind, back=back, moves=way.moves, change=change, reason=reason)


def _scouting(position: Position) -> str:
    if UNKNOWN in position.deck[position.dealt :]:
        return gettext("Too little is known, so this is scouting: deal the stock to see it, and then go back.")
    return gettext("No win was found yet, so this is scouting: a short way to turn a card that you have not seen.")


def _guessed(deck: Deck) -> str:
    if deck.count(UNKNOWN) > _FEW_UNKNOWN:
        return ngettext(
            "{count} card is still unseen, so this way is partly scouting.",
            "{count} cards are still unseen, so this way is partly scouting.",
            deck.count(UNKNOWN),
        )
    return ngettext(
        "This way wins if the {count} card that you have not seen lies as guessed.",
        "This way wins if the {count} cards that you have not seen lie as guessed.",
        deck.count(UNKNOWN),
    )


def _change(rules: Spider, line: Recollection, way: Way) -> str:
    """Where the way leaves the player's line and by which move, or what it goes on to do if it does not go back."""
    position, (_, moves, made) = line.positions[way.fork], way.plan
    if way.fork < len(line.moves):
        return f"{_place(position, way.fork)} {_instead(position, line, way)}".lstrip()
    masked = masked_position(rules, remembered(position))
    return LineOutcome(masked.position, replay(rules, masked.position, moves[made:])).goal()


def _place(position: Position, fork: int) -> str:
    """What to check after going back. It follows a sentence that says how many moves to take back."""
    if not fork:
        # Translators: this and the next follow "Take back 12 moves."
        return gettext("That brings you to the start.")
    if not position.stock:
        return ""
    return ngettext(
        "That leaves {count} deal to come.", "That leaves {count} deals to come.", len(position.stock) // COLUMNS
    )


def _instead(position: Position, line: Recollection, way: Way) -> str:
    played, better = line.moves[way.fork], way.moves[0]
    if played == DEAL:
        # Translators: {better} and {played} are moves, such as "9♥ onto 10♠".
        return gettext("There you dealt. Play {better} first.", better=brief(position, better))
    if better == DEAL:
        return gettext("There you played {played}. Deal instead.", played=brief(position, played))
    names = {"played": brief(position, played), "better": brief(position, better)}
    return gettext("There you played {played}. Play {better} instead.", **names)


def on_the_way(
    plan: Plan, masked: MaskedPosition, steps: Sequence[Step[Position]], start: Position, *, scouting: bool
) -> Plan:
    """A plan of a way, with what the way rests on. It does not claim that nothing else was worth doing."""
    if scouting:
        basis = _scouting(start)
    elif is_determined(masked.rules, start.deck):
        basis = gettext("By the cards that you have seen, this way is certain to win.")
    else:
        basis = _guessed(start.deck)
    if steps[-1].move == DEAL:
        unknown = UNKNOWN in start.deck[start.dealt :][:COLUMNS]
        dealing = gettext("That shows ten more cards.") if unknown else gettext("This way deals now.")
        plan = replace(plan, reasons=(*plan.reasons[:-1], dealing), tips=(*plan.tips[:-1], "undo"))
        plan = replace(plan, nudges=(*plan.nudges[:-1], gettext("The next move is not on the table.")))
    return replace(plan if scouting else with_memory(plan, masked, steps), instead=basis)
