"""The lessons' examples and the model games, told from their moves. `tuning.slide_course` finds moves that fit."""

from collections.abc import Callable

from solitaire.core.language import gettext, ngettext
from solitaire.search.course import Beat, Walkthrough
from solitaire.slide import names
from solitaire.slide.course.lessons import topics
from solitaire.slide.course.stored import PLAIN, StoredLine, lines
from solitaire.slide.rules import Slide
from solitaire.slide.telling.deeds import deed
from solitaire.slide.telling.outcomes import Outcome
from solitaire.slide.telling.plans import tell
from solitaire.slide.telling.shapes import Shape

Words = list[tuple[str, str]]
"""What is said before and after each move."""


def example(lesson: str) -> Walkthrough:
    [stored] = lines("walkthroughs", lesson)
    words = _EXAMPLES[lesson](*_moves(PLAIN, stored))
    beats = (Beat(moves=(move,), ask=ask, tell=told) for move, (ask, told) in zip(stored.right, words, strict=True))
    return Walkthrough(record=stored.place.record(), beats=tuple(beats))


def model_game(rules: Slide) -> Walkthrough:
    """One beat for each card. A lesson's rule is given where it is first used."""
    [stored] = lines("walkthroughs", rules.id)
    untold, beats = {topic.id: topic.rule for topic in topics()}, []
    for move in _moves(rules, stored):
        done, waiting = deed(move), tell(rules, move.start, move.moves).instead
        said = [done.reason, waiting]
        if not move.early_cost and (rule := untold.pop(done.lesson or "", None)):
            said.append(gettext("The rule: {rule}", rule=rule))
        if move.sets:
            said.append(gettext("The score is now {score}.", score=move.end.score))
        beats.append(Beat(moves=move.moves, ask=done.nudge, tell=" ".join(filter(None, said))))
    return Walkthrough(record=stored.place.record(rules), beats=tuple(beats))


def _moves(rules: Slide, stored: StoredLine) -> list[Outcome]:
    moves: list[Outcome] = []
    for move in stored.right:
        moves.append(Outcome(rules, moves[-1].end if moves else stored.place.position(rules), [move]))
    return moves


def _played(move: Outcome) -> str:
    return move.start.deck[move.start.stock[0]].symbol


def _fallen(move: Outcome) -> str:
    return move.start.deck[move.end.stock[-1] if move.recycled else move.end.discards[-1]].symbol


def _pairs(_pair: Outcome, _third: Outcome, made: Outcome) -> Words:
    ranks = names.several(made.sets[0])
    return [
        (
            gettext("Put two {ranks} side by side.", ranks=ranks),
            gettext("That is a pair. It needs a third card at one end."),
        ),
        (
            gettext("Bring the {ranks} to one push from a set.", ranks=ranks),
            gettext("Now one push will slide the third into line, whatever card comes."),
        ),
        (
            gettext("Make that push with the {card}.", card=_played(made)),
            gettext("The {card} only did the pushing, and the {ranks} made a set.", card=_played(made), ranks=ranks),
        ),
    ]


def _second(first: Outcome, kept: Outcome) -> Words:
    ranks = names.several(first.thinned[0])
    return [
        (
            gettext("All four {ranks} are still in play. Push off the {card}.", ranks=ranks, card=_fallen(first)),
            gettext("Three {ranks} are left, and their set needs them all.", ranks=ranks),
        ),
        (
            gettext("Another may fall only where it has a partner. Push off the {card}.", card=_fallen(kept)),
            gettext("It was recycled. Had it been discarded, the {ranks} could never have made a set.", ranks=ranks),
        ),
    ]


def _recycle(partnered: Outcome, own: Outcome) -> Words:
    return [
        (
            gettext("The {card} has a partner in its line. Push it off.", card=_fallen(partnered)),
            ngettext(
                "It went to the bottom of the stock, which still has {count} card. That move was free.",
                "It went to the bottom of the stock, which still has {count} cards. That move was free.",
                len(partnered.end.stock),
            ),
        ),
        (
            gettext("Now push off the {fallen} with the {played}.", fallen=_fallen(own), played=_played(own)),
            gettext("The card that you play counts as a partner too, so look at the edge for its rank."),
        ),
    ]


def _spares(made: Outcome, dropped: Outcome) -> Words:
    ranks, spare = names.several(made.sets[0]), _fallen(dropped)
    return [
        (
            deed(made).order,
            gettext("The {ranks} are made, so the {card} is now a spare: no set needs it.", ranks=ranks, card=spare),
        ),
        (
            gettext("Push off the {card}.", card=spare),
            gettext("Every other rank kept its cards, and a rank with all four is the easiest to make."),
        ),
    ]


def _low(waits: Outcome, made: Outcome) -> Words:
    high = max(rank for rank, shape in waits.shapes_before.items() if shape == Shape.READY)
    times, lower = len(waits.start.sets) + 1, sum(rank < high for rank in waits.shapes_before)
    now, later = (f"{high} × {each} = {high * each}" for each in (times, times + lower))
    return [
        (
            gettext(
                "The {high} could make a set now. Leave them, and work on the {low}.",
                high=names.several(high),
                low=names.several(made.sets[0]),
            ),
            gettext(
                # Translators: {now} and {later} are products, such as "8 × 3 = 24".
                "The {ranks} would have scored {now}. In their turn they score {later}.",
                ranks=names.several(high),
                now=now,
                later=later,
            ),
        ),
        (deed(made).order, gettext("A low set scores little, but it raises the multiplier of every set after it.")),
    ]


def _centre(_laid: Outcome, recycled: Outcome) -> Words:
    ranks = names.several(recycled.recycled[0])
    return [
        (
            gettext("Two {ranks} lie in the centre, where neither can fall. Push one to the edge.", ranks=ranks),
            gettext("Now it is at the end of a full line, with its partner beside it."),
        ),
        (
            gettext("Push off the {card}.", card=_fallen(recycled)),
            gettext("Any card would have recycled it. A pair at the edge is a free move in reserve."),
        ),
    ]


def _end(prepares: Outcome, made: Outcome) -> Words:
    return [
        (
            gettext(
                "You have seen every card, so you know that the {next} is next. Use the {card} to prepare for it.",
                next=_played(made),
                card=_played(prepares),
            ),
            gettext("Two {ranks} are in line, with a place for the third.", ranks=names.several(made.sets[0])),
        ),
        (deed(made).order, gettext("Two cards, planned together, made a set before the stock ran out.")),
    ]


_EXAMPLES: dict[str, Callable[..., Words]] = {
    "pairs": _pairs,
    "second": _second,
    "recycle": _recycle,
    "spares": _spares,
    "low": _low,
    "centre": _centre,
    "end": _end,
}
