"""The advisor's judgement: a small network that estimates the log-odds of winning from a position.

Each feature has a row of weights. A group's rows are added up and rectified, and the groups of each sort are added
up in turn: columns, ranks and suits. One hidden layer reads those three sums. All of it is done in whole numbers, so
that every host gives the same hints.
"""

from typing import Annotated, NamedTuple

import numpy as np

from solitaire.search.jit import Array, Struct, helper, subroutine
from solitaire.spider.kernels.features import (
    FOR_COLUMNS,
    FOR_HIDDEN,
    FOR_RANKS,
    FOR_SUITS,
    KINDS,
    PER_COLUMN,
    PER_CONTEXT,
    PER_RANK,
    PER_SUIT,
    RANK_GROUPS,
    SUITS,
    SUMMARY,
    SURVEY,
    list_column,
    list_context,
    list_own,
    list_ranks,
    list_suits,
    summarise,
    uncovered,
)
from solitaire.spider.kernels.layout import COLUMNS
from solitaire.spider.kernels.vectors import lane_sum, load, rectified, repeated, store, weighed, widened, zeros

UNITS = 32
SORTS = 3
ROW_BITS, HIDDEN_BITS, OUTPUT_BITS, LOGIT_BITS = 9, 12, 11, 16
"""The binary places of the three layers' weights, and of log-odds."""
NAT = 1 << LOGIT_BITS
"""A logit (log-odds) of 1, in fixed point."""
SURE_LOGIT = 12 * NAT
CERTAIN = 1 << 24
"""A chance of 1, in fixed point."""
CHANCE_STEP = NAT // 16
CACHED = 128
"""How many summaries are cached for each of the ten columns."""

ROW = np.dtype([("units", "i2", (UNITS,))])
LAYERS = np.dtype(
    [
        ("hidden", [("pairs", "i2", (UNITS, 2))], (SORTS * UNITS // 2,)),
        ("outputs", [("units", "i4", (UNITS,))], (KINDS,)),
        ("chances", "i4", (2 * SURE_LOGIT // CHANCE_STEP + 2,)),  # the logistic curve
    ]
)
COLUMN = np.dtype([("units", "i2", (UNITS,)), ("summary", SUMMARY), ("key", "i8"), ("padding", "i8", (3,))], align=True)
SCRATCH = np.dtype(
    [
        ("sums", ROW, (SORTS,)),
        ("survey", SURVEY),
        ("slots", "u2", (COLUMNS,)),
    ],
    align=True,
)


class Network(NamedTuple):
    rows: Annotated[Array, ROW]
    layers: Annotated[Array, LAYERS]
    """One struct."""
    columns: Annotated[Array, COLUMN]
    """A cache of summaries, each with the sum of the rows of the column's own features."""
    scratch: Annotated[Array, SCRATCH]
    """One struct. Its survey holds the unseen cards."""


@helper
def survey_position(network: Network, piles: Array, position: Struct, kind: int) -> None:
    """List all the features but the columns' own."""
    scratch, columns = network.scratch[0], network.columns
    survey, slots = scratch.survey, scratch.slots
    counts, cards, now = zeros(survey.counts), zeros(survey.cards), 0
    for column in range(COLUMNS):
        key = piles[position.columns[column]].key | 1
        slots[column] = column * CACHED + (key >> 8 & CACHED - 1)
        known = columns[slots[column]]
        if known.key != key:
            known.key = key
            _learn_column(network, piles, position.columns[column], known)
        counts += load(known.summary.counts)
        cards |= load(known.summary.cards)
        now |= 1 << known.summary.offers[0]
    store(survey.counts, counts)
    store(survey.cards, cards)
    survey.open[0] = now
    for step in range(2):
        offered = later = survey.open[step]
        for column in range(COLUMNS):
            later |= uncovered(columns[slots[column]].summary, offered)
        survey.open[step + 1] = later
    list_ranks(survey)
    for column in range(COLUMNS):
        list_column(survey, columns[slots[column]].summary, survey.columns[column])
    list_suits(survey)
    list_context(survey, position, kind)


@helper
def _learn_column(network: Network, piles: Array, top: int, known: Struct) -> None:
    own = network.scratch[0].survey.own
    summarise(piles, top, known.summary)
    store(known.units, _plus_rows(zeros(known.units), network.rows, own, list_own(piles, top, own)))


@helper
def _plus_rows(units: Struct, rows: Array, features: Array, count: int) -> Struct:
    for i in range(count):
        units += load(rows[features[i]].units)
    return units


@subroutine
def evaluate(network: Network, piles: Array, position: Struct, kind: int) -> int:
    """The network's logit of winning from a position of this kind."""
    survey_position(network, piles, position, kind)
    rows, scratch = network.rows, network.scratch[0]
    survey, sums = scratch.survey, scratch.sums
    nothing = zeros(rows[0].units)

    context, total = _plus_rows(nothing, rows, survey.context[FOR_COLUMNS], PER_CONTEXT), nothing
    for column in range(COLUMNS):
        units = load(network.columns[scratch.slots[column]].units)
        units += context
        total += rectified(_plus_rows(units, rows, survey.columns[column], PER_COLUMN))
    store(sums[FOR_COLUMNS].units, total)

    context, total = _plus_rows(nothing, rows, survey.context[FOR_RANKS], PER_CONTEXT), nothing
    for rank in range(RANK_GROUPS):
        total += rectified(_plus_rows(context, rows, survey.ranks[rank], PER_RANK))
    store(sums[FOR_RANKS].units, total)

    context, total = _plus_rows(nothing, rows, survey.context[FOR_SUITS], PER_CONTEXT), nothing
    for suit in range(SUITS):
        total += rectified(_plus_rows(context, rows, survey.suits[suit], PER_SUIT))
    store(sums[FOR_SUITS].units, total)

    bias = _plus_rows(nothing, rows, survey.context[FOR_HIDDEN], PER_CONTEXT)
    return _output(network.layers[0], sums, bias, kind)


@helper
def _output(layers: Struct, sums: Array, bias: Struct, kind: int) -> int:
    outputs = layers.outputs[kind].units
    hidden = zeros(outputs)
    for sort in range(SORTS):
        for pair in range(UNITS // 2):
            hidden += weighed(load(layers.hidden[sort * UNITS // 2 + pair].pairs), sums[sort].units, pair)
    levels = rectified((hidden >> repeated(HIDDEN_BITS, hidden)) + widened(bias))
    logit: int = lane_sum(levels * load(outputs)) >> ROW_BITS + OUTPUT_BITS - LOGIT_BITS
    return min(max(logit, -SURE_LOGIT), SURE_LOGIT)


@helper
def chance_of(network: Network, logit: int) -> int:
    chances = network.layers[0].chances
    step, rest = (logit + SURE_LOGIT) // CHANCE_STEP, (logit + SURE_LOGIT) % CHANCE_STEP
    return int(chances[step] + (chances[step + 1] - chances[step]) * rest // CHANCE_STEP)
