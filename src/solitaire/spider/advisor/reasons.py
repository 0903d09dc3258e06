"""Why the Spider advisor plays a move, in one true sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.cards import SUIT_NAMES, number_word, rank_name
from solitaire.core.rules import Step
from solitaire.spider.notation import DEAL, parse_move
from solitaire.spider.rules import Position


class _Deed(NamedTuple):
    text: str
    aim: bool = True
    """Earlier moves may be said to lead to it."""


def explain(start: Position, steps: Sequence[Step[Position]]) -> tuple[str, ...]:
    """For each step: what it achieves, or else the next thing that the plan achieves."""
    befores = [start, *(step.position for step in steps)]
    deeds = [_deed(befores[i], steps[i:]) for i in range(len(steps))]
    reasons = []
    for i, deed in enumerate(deeds):
        moves, aim = next(((n, d) for n, d in enumerate(deeds[i:], 1) if d and d.aim), (0, None))
        if deed:
            reasons.append(f"{deed.text}.")
        elif aim:
            reasons.append(f"{aim.text} in {number_word(moves)} moves.")
        else:
            reasons.append("Gets the table ready for the deal.")
    return tuple(reasons)


def _deed(before: Position, rest: Sequence[Step[Position]]) -> _Deed | None:
    step, shift = rest[0], parse_move(rest[0].move)
    if shift is None:
        return _Deed("Nothing more on the table is worth doing before the deal", aim=False)
    after = step.position
    for kind, cards, column in step.events:
        if kind == "lifted":
            return _Deed(f"Finishes a run of {SUIT_NAMES[after.deck[cards[0]].suit]}")
        if kind == "turned" and column == shift.source and not any(e.kind == "lifted" for e in step.events):
            return _Deed(f"Turns up a card in column {column + 1}")
    carried, length = step.events[0].cards, after.run_length(shift.target)
    stays = not any(later.events[0].cards[0] == carried[0] for later in rest[1:])
    if length > len(carried) and stays:
        low = after.last(shift.target)
        return _Deed(
            f"Joins the {SUIT_NAMES[low.suit]} from {rank_name(low.rank + length - 1)} to {rank_name(low.rank)}"
        )
    if not after.columns[shift.source]:
        return _Deed(f"Empties column {shift.source + 1}")
    if not before.columns[shift.target] and rest[-1].move == DEAL and stays:
        return _Deed(f"Fills column {shift.target + 1}, so that the stock can deal", aim=False)
    return None
