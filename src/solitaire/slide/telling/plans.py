"""Telling a plan: its point, its steps, a true reason and a nudge for each move, and what it is preferred to."""

from collections.abc import Sequence

from solitaire.core.language import each_form, gettext, ngettext, pgettext
from solitaire.search.plans import Plan
from solitaire.slide import names
from solitaire.slide.notation import instruction
from solitaire.slide.rules import PERFECT, Position, Slide
from solitaire.slide.seen import is_turning_point
from solitaire.slide.telling.contrast import advantages, told
from solitaire.slide.telling.deeds import Deed, deed
from solitaire.slide.telling.outcomes import Outcome, every_move
from solitaire.slide.telling.shapes import Shape
from solitaire.slide.telling.steps import LONGEST_STEP, is_deep, told_steps

_FEW_POINTS = 10


def first_plan(rules: Slide, start: Position, line: Sequence[str]) -> list[Outcome]:
    """The line's moves, up to the first that makes a set or gives up a rank."""
    moves: list[Outcome] = []
    for move in line:
        moves.append(last := Outcome(rules, moves[-1].end if moves else start, [move]))
        if is_turning_point(last.start, last.end):
            break
    return moves


def tell(rules: Slide, start: Position, line: Sequence[str], aim: int = PERFECT) -> Plan:
    """The line's first plan, in words."""
    moves, others = first_plan(rules, start, line), every_move(rules, start)
    last, steps = moves[-1], told_steps(moves)
    deeds = [deed(move, last.sets) for move in moves]
    reasons = [each.reason for each in deeds]
    instead = _preference(moves[0], others, aim)
    if len(moves) == 1 and not deeds[0].is_gain and not instead:
        reasons[0] = f"{reasons[0]} {_for_want_of_a_gain(last, others)}".strip()
    if last.early_cost:
        reasons[-1] = f"{reasons[-1]} {_out_of_turn(last.start, aim)}"
    return Plan(
        tuple(move.moves[0] for move in moves),
        tuple(reasons),
        _point(moves, deeds[-1]),
        instead,
        stages=steps if len(steps) > 1 else (),
        tips=tuple(each.lesson for each in deeds),
        deep=bool(last.shapes_before) and is_deep(steps),
        nudges=tuple(_nudge(each, last, len(moves) - at) for at, each in enumerate(deeds)),
    )


def _point(moves: Sequence[Outcome], end: Deed) -> str:
    last = moves[-1]
    if len(moves) == 1:
        # The advisor sees no suits, so the card is named by its rank.
        card = each_form(_the_card, names.one(last.effects[0].played))
        return f"{instruction(last.moves[0], card)} {end.reason}"
    if not last.sets:
        return end.order
    ranks = names.listed(last.sets)
    if len(last.sets) > 1:
        return gettext("Work the {ranks} into sets.", ranks=ranks)
    if last.shapes and not last.early_cost:
        return gettext("Work the {ranks}, the lowest rank left, into a set.", ranks=ranks)
    return gettext("Work the {ranks} into a set.", ranks=ranks)


def _the_card(rank: str) -> str:
    # Translators: it fills {card} in "Slide row 2 right with {card}." and its like, in the form that they ask for.
    return pgettext("a card, by its rank", "the {card}", card=rank)


def _nudge(move: Deed, last: Outcome, left: int) -> str:
    """What there is to find, when a plan has `left` moves to go."""
    if left == 1 or not last.sets:
        return move.nudge
    ranks = names.listed(last.sets)
    if left > LONGEST_STEP:
        goal = gettext("Work towards the {ranks}.", ranks=ranks)
    else:
        goal = ngettext(
            "The {ranks} can be made in {count} move.", "The {ranks} can be made in {count} moves.", left, ranks=ranks
        )
    # Translators: {goal} and {nudge} are whole sentences.
    return gettext("{goal} For this move: {nudge}", goal=goal, nudge=move.nudge)


def _for_want_of_a_gain(chosen: Outcome, others: Sequence[Outcome]) -> str:
    """What more can be said for a move that gains nothing: the pair that it spares, or that others are as good."""
    rivals = [other for other in others if other.end != chosen.end and not other.ruined and not other.early_cost]
    if not rivals and chosen.ruined:
        return gettext("No move here is safe.")
    if any(not advantages(chosen, other) for other in rivals):
        return gettext("It is a close choice: on the table, another move looks as good.")
    kept = [found for other in rivals for found in advantages(chosen, other) if found.kind == "broken-pair"]
    return gettext("It keeps the {ranks} together.", ranks=names.several(kept[0].rank)) if kept else ""


def _out_of_turn(position: Position, aim: int) -> str:
    """Why a set is made while lower ranks are left."""
    if position.score < aim < PERFECT and aim <= position.ceiling():
        why = gettext("Hint plays for {aim}, and not for the highest score.", aim=aim)
    else:
        why = gettext("No better line was found.")
    ahead = gettext("That set comes before lower ranks.")
    return f"{ahead} {why}"


def _preference(chosen: Outcome, others: Sequence[Outcome], aim: int) -> str | None:
    """Why the move passes up a set that could be made at once, or None."""
    if chosen.sets or not (sets := [other for other in others if other.sets]):
        return None
    best = max(sets, key=lambda other: other.end.ceiling())
    ranks, found = names.listed(best.sets), {each.kind: each for each in advantages(chosen, best)}
    if "stock-out" in found:
        return gettext("The {ranks} could be scored now, but that would end the hand.", ranks=ranks)
    if "second-discard" in found:
        lost = names.several(found["second-discard"].rank)
        return gettext("The {ranks} could be scored now, but that would lose the {lost}.", ranks=ranks, lost=lost)
    # With a lower aim, a set does not wait for the sake of a few points.
    waits_its_turn = "early-set" in found and (aim == PERFECT or best.early_cost >= _FEW_POINTS)
    if "missed-recycle" in found and not waits_its_turn:
        return gettext("The {ranks} could be scored now, but recycling first keeps the stock longer.", ranks=ranks)
    if waits_its_turn:
        return ngettext(
            "The {ranks} could be scored now, but going before the lower ranks would cost {count} point.",
            "The {ranks} could be scored now, but going before the lower ranks would cost {count} points.",
            best.early_cost,
            ranks=ranks,
        )
    if best.sets[0] not in chosen.shapes:
        return gettext("The {ranks} could be scored now, but the best line found does without them.", ranks=ranks)
    found.pop("early-set", None)
    if chosen.shapes.get(best.sets[0]) == Shape.READY:
        waits = gettext("The {ranks} could be scored now, but they can wait: they stay one push away.", ranks=ranks)
    else:
        waits = gettext("The {ranks} could be scored now, but waiting does not lower their score.", ranks=ranks)
    close = gettext("It is a close choice: the table shows no gain from waiting.")
    why = told(next(iter(found.values())), chosen, best) if found else close
    return f"{waits} {why}"
