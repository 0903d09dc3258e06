"""The advisor's judgement: a small network that estimates the log-odds of winning from a table.

Its inputs are the counts of the table's facts, and it has one hidden layer. It is asked only about
tables where the player is about to learn something: a card has just been bared, or the deal is next.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.jit import Array, helper
from solitaire.spider.kernels.facts import MAX_FACTS

HIDDEN = 96
_SCALE = 1024


class Judge(NamedTuple):
    inputs: Annotated[Array, np.int16, 2]
    outputs: Annotated[Array, np.float32, 2]
    """For each phase, a weight for each hidden unit and then a bias."""
    unseen: Annotated[Array, np.int64]
    """The unseen cards of each rank. Entry 0 is the number of suits in the game."""
    facts: Annotated[Array, np.uint16]
    units: Annotated[Array, np.int16]


def quantised(inputs: Array, outputs: Array) -> tuple[Array, Array]:
    """The same network with 16-bit whole numbers for inputs, which fit the cache and add up twice as fast."""
    scaled = outputs.astype(np.float32)
    scaled[:, :HIDDEN] /= _SCALE
    return np.round(inputs.astype(np.float32) * _SCALE).astype(np.int16), scaled


def new_judge(inputs: Array, outputs: Array) -> Judge:
    return Judge(
        inputs, outputs, np.zeros(16, np.int64), np.zeros(MAX_FACTS, np.uint16), np.zeros(HIDDEN, inputs.dtype)
    )


@helper
def log_odds(judge: Judge, facts: Array, count: int, phase: int) -> float:
    units, inputs = judge.units, judge.inputs
    for unit in range(HIDDEN):
        units[unit] = 0
    for i in range(0, count, 4):
        a, b, c, d = inputs[facts[i]], inputs[facts[i + 1]], inputs[facts[i + 2]], inputs[facts[i + 3]]
        for unit in range(HIDDEN):
            units[unit] += a[unit] + b[unit] + c[unit] + d[unit]
    odds: float = judge.outputs[phase, HIDDEN]
    for unit in range(HIDDEN):
        odds += max(np.float32(units[unit]), np.float32(0)) * judge.outputs[phase, unit]
    return odds
