"""From costs to grades, and to one figure for a game's skill."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from solitaire.search.coaching import Scale

Severity = Literal["inaccuracy", "mistake", "blunder"]
_SPARE = 2
"""How many blunders use up what there is to spare above an aim: one gives up half of it."""


class Decision(NamedTuple):
    """What there was to lose before a move, what it lost, and whether it brought the game on."""

    stake: float
    cost: float
    advances: bool


def weighed(scale: Scale, before: float, cost: float, aim: int | None) -> float:
    """A cost as it is graded. For a player who aims lower than the best, it counts for less while much is to spare."""
    room = _SPARE * scale.grades[-1]
    return cost if aim is None else cost * room / max(before - aim, room)


def severity(scale: Scale, cost: float) -> Severity | None:
    """The grade of a cost, if it has one. It goes by whole points, as the cost is shown."""
    grades = zip(get_args(Severity), scale.grades, strict=True)
    lost = round(cost * scale.points)
    reached: list[Severity] = [name for name, least in grades if lost >= round(least * scale.points)]
    return reached[-1] if reached else None


def pass_mark(scale: Scale, cost: float) -> float:
    """A line puts right a mistake of this cost if it loses less than this: half as much, or else an inaccuracy."""
    return max(cost / 2, scale.grades[0])


def accuracy(scale: Scale, decisions: Iterable[Decision]) -> float | None:
    """The accuracy of these decisions from 0 to 100, or None if nothing was at stake.

    It falls with the share of the stakes that was lost for each move that brought the game on. Other moves add only
    their costs, so shuffling cannot raise it, and nor can play in a hopeless game.
    """
    counted = [decision for decision in decisions if decision.stake >= scale.hopeless]
    if not counted:
        return None
    stakes = sum(decision.stake for decision in counted if decision.advances) or counted[0].stake
    return round(100 * math.exp(-scale.harshness * sum(decision.cost for decision in counted) / stakes), 1)
