"""What a player would think of in place of a plan: a card that could be turned, or a run that could be finished."""

from collections.abc import Sequence

import numpy as np

from solitaire.core.rules import Step
from solitaire.spider.advisor.analysis import glance
from solitaire.spider.advisor.planner import search
from solitaire.spider.advisor.polish import StepList, polish
from solitaire.spider.advisor.snapshots import snapshot
from solitaire.spider.advisor.workspace import workspace
from solitaire.spider.kernels.features import TURN
from solitaire.spider.masked import MaskedPosition
from solitaire.spider.packing import line_to
from solitaire.spider.rules import Position
from solitaire.spider.telling.contrast import advantages, slight_advantage
from solitaire.spider.telling.outcomes import LineOutcome
from solitaire.spider.telling.reasons import PassedUp, at_once

_WIDTH = 32
_CLOSE = 0.08
"""The most log-odds between two lines that are called close: two points of chance in an even game."""


def passed_up(masked: MaskedPosition, steps: Sequence[Step[Position]]) -> PassedUp | None:
    """The run or card that a plan could have at once and does not take. If it deals, any card that it could turn."""
    plan, others = LineOutcome(masked.position, steps), at_once(masked)
    if others and len(others[0].position.runs) > len(masked.position.runs):
        line = None if plan.runs and len(steps) == 1 else others[:1]
    elif plan.deals:
        line = others[:1] or _quickest_turn(masked)
    else:
        same = [step for step in others if step.position.down == plan.end.down]
        line = (same or others)[:1] if len(steps) > 1 else None
    if not line:
        return None
    other = LineOutcome(masked.position, line)
    if seen := advantages(masked, plan, other):
        return PassedUp(line, seen[0], close=False)
    close = glance(masked, steps) - glance(masked, line) < _CLOSE
    return PassedUp(line, None if close else slight_advantage(masked, plan, other), close)


def before_the_deal(masked: MaskedPosition, steps: Sequence[Step[Position]]) -> PassedUp | None:
    """What is passed up by the deal that ends a plan of several moves."""
    plan = LineOutcome(masked.position, steps)
    return passed_up(masked._replace(position=plan.end), steps[-1:]) if plan.deals and plan.shifts else None


def _quickest_turn(masked: MaskedPosition) -> StepList | None:
    """The shortest line found that turns a card, and of several the best."""
    with workspace(masked.suits) as space:
        nodes = search(space, snapshot(masked), _WIDTH).nodes
        leaves = space.planner.leaves[:nodes]
        turning = np.flatnonzero(leaves["kind"] == TURN).tolist()
        if not turning:
            return None
        best = min(turning, key=lambda at: (leaves["moves"][at], -leaves["score"][at]))
        return polish(masked.rules, masked.position, line_to(space.planner.beam.trail, best))
