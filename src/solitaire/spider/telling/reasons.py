"""Telling a plan of the Spider advisor: its point, its steps, a true reason for each move, and what it passes up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solitaire.core.cards import KING, Card, suit_name
from solitaire.core.language import gettext, ngettext
from solitaire.core.rules import Step
from solitaire.search.plans import Plan
from solitaire.spider.masked import MaskedPosition
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import COLUMNS, Position, deal_refusal, is_progress, shifts
from solitaire.spider.telling.carries import carried, find_carries
from solitaire.spider.telling.contrast import Advantage, advantages, slight_advantage
from solitaire.spider.telling.names import run_name
from solitaire.spider.telling.nudges import nudge
from solitaire.spider.telling.outcomes import LineOutcome, breaks, links
from solitaire.spider.telling.steps import LONGEST_STEP, order, step_outcomes, told_step

_JUNK = 2
"""The fewest cards out of order in a junk column. It must also have more than any other column."""


class Reason(NamedTuple):
    text: str
    tip: str | None = None


class PassedUp(NamedTuple):
    """A line that turns a card or finishes a run, and that a player would think of in place of a plan."""

    steps: Sequence[Step[Position]]
    advantage: Advantage | None
    """The weightiest thing that the plan can be seen to have over it."""
    close: bool
    """With no such advantage: whether it was found to be nearly as good as the plan."""


class Shifted(NamedTuple):
    """One move, or all those that carry a stack, seen as a whole."""

    before: Position
    after: Position
    cards: tuple[int, ...]
    target: int

    @property
    def source(self) -> int:
        return next(column for column, cards in enumerate(self.before.columns) if self.cards[0] in cards)

    @property
    def onto(self) -> Card | None:
        return self.before.last(self.target) if self.before.columns[self.target] else None

    @property
    def head(self) -> Card:
        return self.before.deck[self.cards[0]]

    @property
    def name(self) -> str:
        return run_name(self.before, self.cards)


def shifted(before: Position, step: Step[Position]) -> Shifted:
    return Shifted(before, step.position, step.events[0].cards, step.events[0].value)


def tell(
    masked: MaskedPosition,
    steps: Sequence[Step[Position]],
    passed_up: PassedUp | None = None,
    by_the_deal: PassedUp | None = None,
) -> Plan:
    """A plan in words, with why it passes up one line as it begins, and another as it deals."""
    outcome, carries = LineOutcome(masked.position, steps), find_carries(masked.position, steps)
    parts, instead = step_outcomes(masked.position, steps), passed_up and _preference(outcome, passed_up)
    reasons = _reasons(masked, outcome, carries)
    if by_the_deal:
        reasons.append(_preference(LineOutcome(outcome.end, steps[-1:]), by_the_deal))
    elif outcome.deals and instead and not outcome.shifts:
        reasons, instead = [instead], None
    elif outcome.deals:
        reasons.append(Reason(gettext("Nothing more on the table is worth doing before the deal."), "deal"))
    stages = [*map(told_step, parts)]
    if gain := _over_dealing(masked, parts[-1]):
        stages[-1] = replace(stages[-1], text=f"{stages[-1].text} {gain.text}")
        if len(parts) == 1 and not instead:
            could = gettext("You could deal at once, but it pays to prepare.")
            instead = Reason(f"{could} {gain.text}", gain.tip)
    # A move that only prepares takes the lesson of what it prepares.
    tips = [next((later.tip for later in reasons[at:] if later.tip), None) for at in range(len(reasons))]
    tips[0] = (instead and instead.tip) or tips[0]
    rests = [LineOutcome(part.positions[at], part.steps[at:]) for part in parts for at in range(len(part.steps))]
    plan_rests = (LineOutcome(outcome.positions[at], steps[at:]) for at in range(len(steps)))
    return Plan(
        tuple(step.move for step in steps),
        tuple(reason.text for reason in reasons),
        point=outcome.goal(),
        instead=instead.text if instead else None,
        stages=tuple(stages) if len(parts) > 1 else (),
        carries=carries,
        tips=tuple(tips),
        goal=outcome.goal_facts,
        deep=any(len(part.steps) > LONGEST_STEP for part in parts),
        nudges=tuple(map(nudge, rests, plan_rests)),
    )


def _over_dealing(masked: MaskedPosition, step: LineOutcome) -> Reason | None:
    """What moves just before a deal are for, if they put nothing in order and the deal does not need them."""
    if not (step.deals and step.shifts) or order(step.end) > order(step.start) or deal_refusal(step.start):
        return None
    there = masked._replace(position=step.start)
    dealing = LineOutcome(step.start, [masked.rules.play(step.start, DEAL)])
    if found := next(iter(advantages(there, step, dealing)), None) or slight_advantage(there, step, dealing):
        return Reason(found.text, found.lesson)
    return Reason(gettext("No one thing on the table shows why."))


def _reasons(masked: MaskedPosition, outcome: LineOutcome, carries: Sequence[range]) -> list[Reason]:
    """A reason for each move but the deal. The moves that carry one stack share theirs."""
    positions, units, reasons = outcome.positions, list[tuple[Shifted, int]](), []
    for at, step in enumerate(outcome.shifts):
        carry = next((carry for carry in carries if at in carry), None)
        if not carry:
            units.append((shifted(positions[at], step), 1))
        elif at == carry.start and (stack := carried(positions[at], positions[carry.stop])):
            units.append((Shifted(positions[at], positions[carry.stop], *stack), len(carry)))
    for at, (unit, moves) in enumerate(units):
        text, tip = _purpose(masked, outcome, unit, [later for later, _ in units[at + 1 :]])
        if moves > 1:
            part = gettext("Part of carrying {cards} to column {column}.", cards=unit.name, column=unit.target + 1)
            text = f"{part} {text}"
        reasons += [Reason(text, tip)] * moves
    return reasons


def _purpose(masked: MaskedPosition, outcome: LineOutcome, unit: Shifted, later: Sequence[Shifted]) -> Reason:
    """What the move achieves for good, or else what it makes possible."""
    before, after, column = unit.before, unit.after, unit.source + 1
    if len(after.runs) > len(before.runs):
        return Reason(
            gettext("That finishes a run of {suit}.", suit=suit_name(after.deck[after.runs[-1][0]].suit)), "run"
        )
    stays = not any(other.cards[0] == unit.cards[0] for other in later)
    joins = stays and len(links(after)) > len(links(before))
    if after.down != before.down:
        if joins and masked.suits > 1:
            both = gettext("That builds in suit, and turns up a card in column {column}.", column=column)
            return Reason(both, "suit" if len(outcome.steps) == 1 else "turn")
        return _excused(gettext("That turns up a card in column {column}.", column=column), "turn", masked, unit)
    if joins:
        return Reason(
            gettext("That makes one run of {cards}.", cards=_joined(unit)), "suit" if masked.suits > 1 else None
        )
    if not after.columns[unit.source]:
        moves = (step.events[0] for step in outcome.shifts if step.position.moves > after.moves)
        if user := next((run_name(after, move.cards) for move in moves if move.value == unit.source), None):
            return Reason(gettext("That empties column {column} for the {cards}.", column=column, cards=user), "empty")
        return Reason(gettext("That empties column {column}.", column=column), "empty")
    if opening := _opening(unit, later):
        return _excused(opening, None, masked, unit) if stays else Reason(opening, None if unit.onto else "tidy")
    if unit.onto is None and outcome.deals and stays:
        return Reason(
            gettext("That fills column {column}, so that the stock can deal.", column=unit.target + 1), "fill"
        )
    bared = gettext("That uncovers the {card} in column {column}.", card=after.last(unit.source).symbol, column=column)
    return _excused(bared, None, masked, unit) if stays else Reason(bared)


def _joined(unit: Shifted) -> str:
    """The run that the moved cards' head is now part of."""
    cards, joined = unit.after.columns[unit.target], links(unit.after)
    high = low = cards.index(unit.cards[0])
    while high and (cards[high - 1], cards[high]) in joined:
        high -= 1
    while low + 1 < len(cards) and (cards[low], cards[low + 1]) in joined:
        low += 1
    return run_name(unit.after, cards[high : low + 1])


def _opening(unit: Shifted, later: Sequence[Shifted]) -> str | None:
    """A sentence on the later move that this one clears the way for, if there is one."""
    bared, deck = unit.after.columns[unit.source][-1], unit.after.deck
    for other in later:
        if bared in other.cards:
            return gettext(
                "That frees the {cards} to move to column {column}.", cards=other.name, column=other.target + 1
            )
        if other.target == unit.source:
            return gettext("That uncovers the {card} for the {cards}.", card=deck[bared].symbol, cards=other.name)
    user = next((other for other in later if other.before.columns[other.target][-1:] == unit.cards[-1:]), None)
    return gettext("That makes a place for the {cards}.", cards=user.name) if user else None


def _excused(text: str, tip: str | None, masked: MaskedPosition, unit: Shifted) -> Reason:
    """A reason, followed by why the place where these cards stay does little harm, if that can be seen."""
    onto, excuse = unit.onto, None
    if not onto and unit.head.rank == KING:
        excuse = Reason(gettext("A king can go nowhere else."), "kings")
    elif onto and onto.suit != unit.head.suit:
        if junk_column(unit.before) == unit.target:
            junk = gettext("Column {column} is the junk column, so no clean one is spoiled.", column=unit.target + 1)
            excuse = Reason(junk, "junk")
        elif not masked.unseen[own := Card(unit.head.rank, onto.suit)]:
            spare = gettext("The {card} has no unseen {lower} to wait for.", card=onto.symbol, lower=own.symbol)
            excuse = Reason(spare, "count")
    return Reason(f"{text} {excuse.text}", excuse.tip) if excuse else Reason(text, tip)


def junk_column(position: Position) -> int | None:
    (second, _), (most, column) = sorted((breaks(position, column), column) for column in range(COLUMNS))[-2:]
    return column if most >= _JUNK and most > second else None


def at_once(masked: MaskedPosition) -> list[Step[Position]]:
    """The single moves that turn up a card or finish a run. Those that build in suit come first."""
    position = masked.position
    whole = (shift for shift in shifts(position) if shift.cards == position.run_length(shift.source))
    steps = [step for shift in whole if is_progress(step := masked.rules.play(position, str(shift)))]

    def plainness(step: Step[Position]) -> tuple[int, bool, bool]:
        unit = shifted(position, step)
        return -len(step.position.runs), not unit.onto, not unit.onto or unit.onto.suit != unit.head.suit

    return sorted(steps, key=plainness)


def _preference(plan: LineOutcome, passed_up: PassedUp) -> Reason:
    """Why the plan is preferred to the line that it passes up."""
    other = LineOutcome(plan.start, passed_up.steps)
    column = (other.turned or 0) + 1
    if other.runs:
        could = gettext("The run of {suit} could be finished now, but it can wait.", suit=suit_name(other.runs[0]))
    elif plan.deals and plan.shifts:
        could = ngettext(
            "Column {column}'s card could be turned in {count} move, but it is better to sort and then deal.",
            "Column {column}'s card could be turned in {count} moves, but it is better to sort and then deal.",
            len(other.steps),
            column=column,
        )
    elif plan.deals:
        could = ngettext(
            "Column {column}'s card could be turned in {count} move, but dealing is better.",
            "Column {column}'s card could be turned in {count} moves, but dealing is better.",
            len(other.steps),
            column=column,
        )
    elif plan.turned == other.turned:
        could = gettext("Column {column}'s card could be turned at once, but it pays to prepare.", column=column)
    else:
        could = gettext("Column {column}'s card could be turned at once, but it can wait.", column=column)
    if found := passed_up.advantage:
        return Reason(f"{could} {found.text}", found.lesson)
    if other.runs:
        useful = gettext("Until then, its cards can still be built on.")
        return Reason(f"{could} {useful}", "run")
    if passed_up.close:
        return Reason(
            gettext("You could also turn column {column}'s card first. The two ways are close.", column=column)
        )
    unseen = gettext("The table does not show why: Hint found it by trying the cards that could come.")
    return Reason(f"{could} {unseen}")
