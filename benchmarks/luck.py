"""How much the cards that a Spider move showed helped or harmed, by a quick search after each that could have come.

Its mean is nought, however good or bad that search is. So a result less its luck estimates the same share of wins as
the result does, and needs far fewer games to do it.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from solitaire.core.rules import Step
from solitaire.spider.advisor.calibration import calibrated, chance_of, logit_of
from solitaire.spider.advisor.lookahead import Estimate, widening
from solitaire.spider.advisor.planner import search
from solitaire.spider.advisor.snapshots import snapshot
from solitaire.spider.advisor.workspace import workspace
from solitaire.spider.kernels.candidates import CANDIDATE
from solitaire.spider.kernels.features import DEAL_NEXT, TURN
from solitaire.spider.kernels.network import NAT
from solitaire.spider.masked import masked_position
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import COLUMNS, Position, Spider
from solitaire.spider.seen import see

_WIDTH, _DEALS = 2, 40


def lucks(rules: Spider, steps: Sequence[Step[Position]]) -> list[float]:
    """The luck of each move after the first of these steps."""
    return [_luck(rules, before.position, step) for before, step in pairwise(steps)]


def _luck(rules: Spider, before: Position, step: Step[Position]) -> float:
    """One move's luck. It is 0 for a move that shows no card, and for the rare one that turns up two."""
    dealing = step.move == DEAL
    if not dealing and sum(before.down) - sum(step.position.down) != 1:
        return 0.0
    masked, candidate = masked_position(rules, see(before)), np.zeros(1, CANDIDATE)
    end = masked if dealing else masked._replace(position=rules.play(masked.position, step.move).position)
    candidate["leaf"] = snapshot(end, DEAL_NEXT if dealing else TURN)
    width = _WIDTH * widening(len(step.position.stock) // COLUMNS)
    with workspace(masked.suits) as space:
        expected = Estimate(space.planner, candidate).searched(_WIDTH, _DEALS)
        found = search(space, snapshot(masked_position(rules, see(step.position))), width).candidates
    luck = (chance_of(int(found["logit"][0])) if len(found) else 0) - expected
    return luck * _slope(logit_of(expected), masked.suits, len(before.stock) // COLUMNS)


def _slope(logit: int, suits: int, deals: int) -> float:
    """How much the real advisor's chance changes for each unit of the network's, near this logit."""
    low, high = logit - NAT // 2, logit + NAT // 2
    return (calibrated(high, suits, deals) - calibrated(low, suits, deals)) / (chance_of(high) - chance_of(low))
