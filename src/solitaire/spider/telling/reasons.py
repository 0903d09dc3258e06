"""Telling a plan of the Spider advisor: its point, a true reason for each move, and what it is preferred to."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solitaire.core.cards import KING, SUIT_NAMES, Card, a_rank, rank_name
from solitaire.core.rules import Step
from solitaire.search.plans import Plan
from solitaire.search.wording import clause, spelled
from solitaire.spider.masked import MaskedPosition
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import COLUMNS, Position, is_progress, shifts
from solitaire.spider.telling.outcomes import LineOutcome, breaks, empty_columns, free_ranks, links, run_name
from solitaire.spider.telling.stages import carried, find_carries, find_stages

_JUNK = 2
"""The fewest cards out of order in a junk column. It must also have more than any other column."""


class Reason(NamedTuple):
    text: str
    tip: str | None = None


class _Drawback(NamedTuple):
    """What a move gives up."""

    kind: Literal["last-column", "column", "off-suit", "last-of-rank"]
    card: Card | None = None
    rank: int = 0

    def words(self) -> str:
        if self.card:
            return f"put the {self.card.symbol} on another suit"
        if self.rank:
            return f"cover the only free {rank_name(self.rank)}"
        return "use up the empty column" if self.kind == "last-column" else "use up an empty column"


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


def tell(masked: MaskedPosition, steps: Sequence[Step[Position]]) -> Plan:
    outcome, carries = LineOutcome(masked.position, steps), find_carries(masked.position, steps)
    positions = [masked.position, *(step.position for step in steps)]
    units: list[tuple[Shifted, int]] = []
    for at, step in enumerate(outcome.shifts):
        carry = next((carry for carry in carries if at in carry), None)
        if not carry:
            units.append((shifted(positions[at], step), 1))
        elif at == carry.start and (stack := carried(positions[at], positions[carry.stop])):
            units.append((Shifted(positions[at], positions[carry.stop], *stack), len(carry)))
    reasons: list[Reason] = []
    for at, (unit, moves) in enumerate(units):
        words, tip = _purpose(masked, outcome, unit, [later for later, _ in units[at + 1 :]])
        if moves > 1:
            words = f"Part of carrying {unit.name} to column {unit.target + 1}. That {clause(words)}"
        reasons += [Reason(f"{words}.", tip)] * moves
    if outcome.deals:
        reasons.append(Reason("Nothing more on the table is worth doing before the deal.", "deal"))
    return Plan(
        tuple(step.move for step in steps),
        tuple(reason.text for reason in reasons),
        outcome.goal(),
        _preference(masked, outcome),
        find_stages(masked.position, steps, carries),
        carries,
        tuple(reason.tip for reason in reasons),
        outcome.goal_facts,
    )


def _purpose(masked: MaskedPosition, outcome: LineOutcome, unit: Shifted, later: Sequence[Shifted]) -> Reason:
    """What the move achieves for good, or else what it makes possible."""
    before, after, source = unit.before, unit.after, unit.source
    if len(after.runs) > len(before.runs):
        return Reason(f"Finishes a run of {SUIT_NAMES[after.deck[after.runs[-1][0]].suit]}", "run")
    stays = not any(other.cards[0] == unit.cards[0] for other in later)
    joins = stays and len(links(after)) > len(links(before))
    if after.down != before.down:
        also = f", and joins the {SUIT_NAMES[unit.head.suit]}" * (masked.suits > 1)
        words, tip = Reason(also) if joins else _cost(masked, unit)
        return Reason(f"Turns up a card in column {source + 1}{words}", tip or "turn")
    if joins:
        return Reason(f"Joins the {SUIT_NAMES[unit.head.suit]} {_span(unit)}", "suit")
    if not after.columns[source]:
        user = next((other for other in later if other.target == source), None)
        return Reason(f"Empties column {source + 1}" + (f", to take {user.name}" if user else ""), "empty")
    if opening := _opening(unit, later):
        words, tip = _cost(masked, unit) if stays else Reason("")
        return Reason(opening + words, tip)
    if unit.onto is None and outcome.deals and stays:
        return Reason(f"Fills column {unit.target + 1}, so that the stock can deal", "deal")
    words, tip = _cost(masked, unit) if stays else Reason("")
    return Reason(f"Uncovers the {after.last(source).symbol} in column {source + 1}{words}", tip)


def _span(unit: Shifted) -> str:
    """The ranks of the run that the moved cards' head is now part of."""
    cards, joined = unit.after.columns[unit.target], links(unit.after)
    high = low = cards.index(unit.cards[0])
    while high and (cards[high - 1], cards[high]) in joined:
        high -= 1
    while low + 1 < len(cards) and (cards[low], cards[low + 1]) in joined:
        low += 1
    deck = unit.after.deck
    return f"from {rank_name(deck[cards[high]].rank)} to {rank_name(deck[cards[low]].rank)}"


def _opening(unit: Shifted, later: Sequence[Shifted]) -> str | None:
    """Words for the later move that this one clears the way for, if there is one."""
    bared, deck = unit.after.columns[unit.source][-1], unit.after.deck
    for other in later:
        if bared in other.cards:
            return f"Frees {other.name}, which is to move to column {other.target + 1}"
        if other.target == unit.source:
            return f"Uncovers the {deck[bared].symbol}, to take {other.name}"
    user = next((other for other in later if other.before.columns[other.target][-1:] == unit.cards[-1:]), None)
    return f"Makes a place for {user.name}" if user else None


def _cost(masked: MaskedPosition, unit: Shifted) -> Reason:
    """The end of a reason, saying why the place where these cards stay does little harm. It may be empty."""
    if not (onto := unit.onto):
        return Reason("; a king can go nowhere else", "empty") if unit.head.rank == KING else Reason("")
    if onto.suit == unit.head.suit:
        return Reason("")
    if junk_column(unit.before) == unit.target:
        return Reason(f"; column {unit.target + 1} is the junk column, so no clean one is spoiled", "junk")
    if not masked.unseen[own := Card(unit.head.rank, onto.suit)]:
        return Reason(f"; the {onto.symbol} has no unseen {own.symbol} to wait for", "count")
    return Reason("")


def junk_column(position: Position) -> int | None:
    (second, _), (most, column) = sorted((breaks(position, column), column) for column in range(COLUMNS))[-2:]
    return column if most >= _JUNK and most > second else None


def _drawback(unit: Shifted) -> _Drawback | None:
    if not (onto := unit.onto):
        return _Drawback("last-column" if len(empty_columns(unit.before)) == 1 else "column")
    if onto.suit != unit.head.suit:
        return _Drawback("off-suit", card=unit.head)
    return _Drawback("last-of-rank", rank=onto.rank) if free_ranks(unit.before)[onto.rank] == 1 else None


def at_once(masked: MaskedPosition) -> list[Step[Position]]:
    """The single moves that turn up a card or finish a run. Those that build in suit come first."""
    position = masked.position
    whole = (shift for shift in shifts(position) if shift.cards == position.run_length(shift.source))
    steps = [step for shift in whole if is_progress(step := masked.rules.play(position, str(shift)))]

    def plainness(step: Step[Position]) -> tuple[int, bool, bool]:
        unit = shifted(position, step)
        return -len(step.position.runs), not unit.onto, not unit.onto or unit.onto.suit != unit.head.suit

    return sorted(steps, key=plainness)


def _preference(masked: MaskedPosition, outcome: LineOutcome) -> str | None:
    """Why the plan passes up a run or a card that could be had at once, or None if it passes up neither."""
    start, first = masked.position, outcome.steps[0]
    if not (others := at_once(masked)) or (first.move != DEAL and len(first.position.runs) > len(start.runs)):
        return None
    if len(others[0].position.runs) > len(start.runs):
        suit = SUIT_NAMES[start.deck[others[0].position.runs[-1][0]].suit]
        return f"The run of {suit} could be finished now. It can wait while its cards are still of use on the table."
    if len(outcome.steps) == 1 and not outcome.deals:
        return None
    same = [step for step in others if shifted(start, step).source == outcome.turned]
    unit = shifted(start, (same or others)[0])
    could = f"Column {unit.source + 1}'s card could be turned now"
    units = map(shifted, outcome.positions, outcome.shifts)
    ending = {_drawback(own) for own in units if own.after.down != start.down}
    if (harm := _drawback(unit)) and harm not in ending:
        return f"{could}, but that would {harm.words()}."
    if (lead := len(links(outcome.end)) - len(links(unit.after))) > 0:
        return f"{could}, but this plan puts {more_in_suit(lead)}."
    if outcome.empty > len(empty_columns(unit.after)):
        return f"{could}, but this plan ends with more empty columns."
    if freed := free_ranks(outcome.end).keys() - free_ranks(unit.after).keys() - {1}:
        return f"{could}, but this plan leaves {a_rank(max(freed))} free to build on."
    return f"{could}, but this plan looks better."


def more_in_suit(cards: int) -> str:
    return f"{spelled(cards, 'more card')} on {'its' if cards == 1 else 'their'} own suit"
