"""The network of spider/kernels/network.py again, in floating point, with its gradient."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from solitaire.search.jit import Array, Struct, helper, kernel
from solitaire.spider.advisor.networks import SHAPES, Weights, aligned
from solitaire.spider.kernels import network
from solitaire.spider.kernels.beam import Beam
from solitaire.spider.kernels.features import (
    FEATURES,
    FOR_HIDDEN,
    KINDS,
    MOST_OWN,
    RANK_GROUPS,
    SUITS,
    VERSION,
    list_own,
)
from solitaire.spider.kernels.layout import COLUMNS
from solitaire.spider.kernels.network import SORTS, UNITS, Network, survey_position
from solitaire.spider.kernels.plan import Planner
from solitaire.spider.kernels.snapshots import restore
from solitaire.spider.kernels.vectors import lane_sum, load, rectified, repeated, store, where_positive, zeros

_ROW = np.dtype([("units", "f4", (UNITS,))])
PARAMETERS = np.dtype([("rows", _ROW, (FEATURES,)), ("hidden", _ROW, (UNITS * SORTS,)), ("outputs", _ROW, (KINDS,))])
BITS = (network.ROW_BITS, network.HIDDEN_BITS, network.OUTPUT_BITS)
_BATCH = 512
_CONTEXTS = SORTS + 1
_GROUPS = _CONTEXTS + COLUMNS + RANK_GROUPS + SUITS
_PASS = np.dtype(
    [
        ("groups", _ROW, (_GROUPS,)),  # the contexts come first
        ("errors", _ROW, (_CONTEXTS,)),
        ("sums", _ROW, (SORTS,)),
        ("sum_errors", _ROW, (SORTS,)),
        ("hidden", "f4", (UNITS,)),
        ("features", "u2", (_GROUPS, MOST_OWN + 16)),
        ("counts", "i8", (_GROUPS,)),
    ]
)


class Learner(NamedTuple):
    """The state of training. Each field but the last is one struct of `PARAMETERS`."""

    weights: Array
    average: Array
    """A moving average of the weights. It plays better than the latest, whose noise a search seeks out."""
    anchor: Array
    """What the weights are pulled towards: those that they went on from, or else zero."""
    gradient: Array
    mean: Array
    square: Array
    scratch: Array


def new_learner(chance: np.random.Generator, start: Weights | None) -> Learner:
    learner = Learner(*(aligned(1, record) for record in (*[PARAMETERS] * 6, _PASS)))
    for at, layer in enumerate(_layers(learner.weights)):
        layer[:] = start[at] / (1 << BITS[at]) if start else chance.normal(0, (0.02, 0.1, 0.2)[at], SHAPES[at])
    learner.average[:] = learner.weights
    if start:
        learner.anchor[:] = learner.weights
    learner.square.view(np.float32)[:] = 0.3
    return learner


def _layers(parameters: Array) -> tuple[Array, Array, Array]:
    rows, hidden, outputs = (parameters[name]["units"][0] for name in Weights._fields)
    return rows, hidden.reshape(UNITS, -1), outputs


def quantised(parameters: Array) -> Weights:
    scaled = (layer * (1 << bits) for layer, bits in zip(_layers(parameters), BITS, strict=True))
    return Weights(*(layer.round().clip(-32767, 32767).astype(np.int16) for layer in scaled))


def fit(
    learner: Learner, planner: Planner, positions: Array, targets: Array, picks: Array, rate: float, prior: float
) -> None:
    """Adam steps on the picked positions, a batch at a time. The rate falls to nothing over the second half."""
    weights, _, anchor, gradient, mean, square = (part.view(np.float32) for part in learner[:-1])
    steps = len(picks) // _BATCH
    for step, batch in enumerate(picks[: steps * _BATCH].reshape(steps, _BATCH)):
        _add_gradient(learner, planner.beam, planner.network, positions, targets, batch)
        now = np.float32(rate * min(1, 2.05 - 2 * step / steps))
        _adam(weights, anchor, gradient, mean, square, now, np.float32(prior))


def move_average(learner: Learner, pace: float) -> None:
    average = learner.average.view(np.float32)
    average += pace * (learner.weights.view(np.float32) - average)


@kernel
def _add_gradient(
    learner: Learner, beam: Beam, network: Network, positions: Array, targets: Array, picks: Array
) -> None:
    """Add the gradient of the cross-entropy at each picked position to `learner.gradient`."""
    weights, work = learner.weights[0], learner.scratch[0]
    for pick in picks:
        _list_groups(work, beam, network, positions[pick])
        chance = 1 / (1 + np.exp(-_forward(weights, work, positions[pick].kind)))
        _backward(weights, learner.gradient[0], work, positions[pick].kind, chance - targets[pick])


@helper
def _list_groups(work: Struct, beam: Beam, network: Network, snapshot: Struct) -> None:
    survey, position = network.scratch[0].survey, beam.positions[0]
    restore(beam.weights[0], beam.piles, position, survey, snapshot)
    survey_position(network, beam.piles, position, snapshot.kind)
    for group in range(_GROUPS):
        work.counts[group] = 0
    for column in range(COLUMNS):
        work.counts[_CONTEXTS + column] = list_own(
            beam.piles, position.columns[column], work.features[_CONTEXTS + column]
        )
    group = _append(work, 0, survey.context[:])
    group = _append(work, group, survey.columns[:])
    group = _append(work, group, survey.ranks[:])
    _append(work, group, survey.suits[:])


@helper
def _append(work: Struct, group: int, groups: Array) -> int:
    for features in groups:
        for i in range(len(features)):
            work.features[group, work.counts[group] + i] = features[i]
        work.counts[group] += len(features)
        group += 1
    return group


@helper
def _sort_of(group: int) -> int:
    return (group >= _CONTEXTS + COLUMNS) + (group >= _GROUPS - SUITS)


@helper
def _forward(weights: Struct, work: Struct, kind: int) -> float:
    nothing = zeros(work.hidden)
    for sort in range(SORTS):
        store(work.sums[sort].units, nothing)
    for group in range(_GROUPS):
        sort = _sort_of(group)
        units = nothing if group < _CONTEXTS else load(work.groups[sort].units)
        for i in range(work.counts[group]):
            units += load(weights.rows[work.features[group, i]].units)
        store(work.groups[group].units, units)
        if group >= _CONTEXTS:
            _add_to(work.sums[sort].units, rectified(units))
    for unit in range(UNITS):
        products = nothing
        for sort in range(SORTS):
            products += load(weights.hidden[unit * SORTS + sort].units) * load(work.sums[sort].units)
        work.hidden[unit] = lane_sum(products)
    store(work.hidden, rectified(load(work.hidden) + load(work.groups[FOR_HIDDEN].units)))
    return float(lane_sum(load(work.hidden) * load(weights.outputs[kind].units)))


@helper
def _backward(weights: Struct, gradient: Struct, work: Struct, kind: int, error: float) -> None:
    hidden, nothing = load(work.hidden), zeros(work.hidden)
    errors, hidden_errors = repeated(error, hidden), work.errors[FOR_HIDDEN].units
    _add_to(gradient.outputs[kind].units, errors * hidden)
    store(hidden_errors, where_positive(hidden, errors * load(weights.outputs[kind].units)))
    for sort in range(SORTS):
        sums, passed = load(work.sums[sort].units), nothing
        for unit in range(UNITS):
            errors = repeated(hidden_errors[unit], hidden)
            _add_to(gradient.hidden[unit * SORTS + sort].units, errors * sums)
            passed += errors * load(weights.hidden[unit * SORTS + sort].units)
        store(work.sum_errors[sort].units, passed)
        store(work.errors[sort].units, nothing)
    for group in range(_GROUPS - 1, -1, -1):
        if group >= _CONTEXTS:
            errors = where_positive(load(work.groups[group].units), load(work.sum_errors[_sort_of(group)].units))
            _add_to(work.errors[_sort_of(group)].units, errors)
        else:
            errors = load(work.errors[group].units)
        for i in range(work.counts[group]):
            _add_to(gradient.rows[work.features[group, i]].units, errors)


@helper
def _add_to(field: Array, vector: Struct) -> None:
    vector += load(field)
    store(field, vector)


@kernel
def _adam(
    weights: Array, anchor: Array, gradient: Array, mean: Array, square: Array, rate: np.float32, prior: np.float32
) -> None:
    """Take one Adam step, and clear the gradient.

    Noise in rarely used weights is what spoils play, so they are pulled to their anchor and take small steps. The
    tiny numbers keep values that die away from becoming subnormal, which is very slow.
    """
    for i in range(len(weights)):
        slope = gradient[i] + prior * (weights[i] - anchor[i]) + np.float32(1e-12)
        mean[i] += np.float32(0.1) * (slope - mean[i])
        square[i] += np.float32(0.004) * (slope * slope + np.float32(1e-3) - square[i])
        weights[i] -= rate * mean[i] / np.sqrt(square[i])
        gradient[i] = 0


def save(path: Path, weights: Weights) -> None:
    np.savez_compressed(path, version=VERSION, **weights._asdict())
