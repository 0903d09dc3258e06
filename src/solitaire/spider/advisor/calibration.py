"""From the network's log-odds to the chance of winning by following hints.

The network learns from quick games, and the real advisor wins more of them. `tuning.calibration` measures by how
much, as a straight line in log-odds for each number of suits and of deals left.
"""

import json
from bisect import bisect_right
from functools import cache

from solitaire.spider.advisor.networks import logistic_curve
from solitaire.spider.kernels.network import CERTAIN, CHANCE_STEP, NAT, SURE_LOGIT
from solitaire.spider.weights import DATA

LINES = DATA / "calibration.json"


def chance_of(logit: int) -> int:
    """The chance that a logit stands for. Both are in the kernels' fixed point."""
    curve = logistic_curve()
    step, rest = divmod(min(max(logit, -SURE_LOGIT), SURE_LOGIT) + SURE_LOGIT, CHANCE_STEP)
    return curve[step] + (curve[step + 1] - curve[step]) * rest // CHANCE_STEP


def logit_of(chance: int) -> int:
    """The inverse of `chance_of`."""
    curve = logistic_curve()
    chance = min(max(chance, curve[0]), curve[-1] - 1)
    step = bisect_right(curve, chance) - 1
    return step * CHANCE_STEP + (chance - curve[step]) * CHANCE_STEP // (curve[step + 1] - curve[step]) - SURE_LOGIT


def calibrated(logit: int, suits: int, deals: int) -> float:
    slope, shift = _lines()[str(suits)][deals]
    return chance_of(round(slope * logit + shift * NAT)) / CERTAIN


@cache
def _lines() -> dict[str, list[list[float]]]:
    lines: dict[str, list[list[float]]] = json.loads(LINES.read_text(encoding="utf-8"))
    return lines
