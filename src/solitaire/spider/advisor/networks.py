"""A network's file, and the arrays that kernels read it from."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solitaire.search.jit import Array
from solitaire.spider.kernels import features, network
from solitaire.spider.kernels.layout import COLUMNS
from solitaire.spider.kernels.network import CERTAIN, CHANCE_STEP, SORTS, SURE_LOGIT, UNITS, Network
from solitaire.spider.weights import DATA

_CACHE_LINE = 64
_ONE = 1 << 60
_GROWTH = 1_227_278_553_221_229_949
"""e to the power of `CHANCE_STEP`, as a multiple of `_ONE`."""


class Weights(NamedTuple):
    rows: Array
    hidden: Array
    outputs: Array


SHAPES = ((features.FEATURES, UNITS), (UNITS, SORTS * UNITS), (features.KINDS, UNITS))
FILES = {4: "network.npz", 2: "network-two-suits.npz", 1: "network-one-suit.npz"}


def load(path: Path) -> Weights:
    """Read a network's file. Refuses one for other features, which would give nonsense or be read past its end."""
    with np.load(path) as stored:
        version = int(stored.get("version", 1))
        if version != features.VERSION:
            raise ValueError(f"{path} is for version {version} of the features, and this is {features.VERSION}")
        weights = Weights(*(stored[name] for name in Weights._fields))
    for name, layer, shape in zip(Weights._fields, weights, SHAPES, strict=True):
        if layer.shape != shape or layer.dtype != np.int16:
            raise ValueError(f"{path}: {name} should be int16 {shape}, and is {layer.dtype} {layer.shape}")
    return weights


@cache
def shipped(suits: int = 4) -> Weights:
    return load(DATA / FILES[suits])


def new_network(weights: Weights) -> Network:
    made = Network(
        aligned(features.FEATURES, network.ROW),
        aligned(1, network.LAYERS),
        aligned(COLUMNS * network.CACHED, network.COLUMN),
        aligned(1, network.SCRATCH),
    )
    made.layers["chances"] = logistic_curve()
    install(weights, made)
    return made


def install(weights: Weights, into: Network) -> None:
    into.rows["units"] = weights.rows
    into.layers["hidden"]["pairs"] = weights.hidden.reshape(UNITS, -1, 2).swapaxes(0, 1)
    into.layers["outputs"]["units"] = weights.outputs
    into.columns["key"] = 0


def aligned(count: int, record: np.dtype[np.void]) -> Array:
    """Zeroed records that begin on a cache line. A vector that straddles two takes twice as long to load."""
    size = count * record.itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    return memory[-memory.ctypes.data % _CACHE_LINE :][:size].view(record)


@cache
def logistic_curve() -> tuple[int, ...]:
    """The chance at each step of log-odds. It is made of whole numbers, since `exp` differs between hosts."""
    odds, upper = _ONE, []
    for _ in range(SURE_LOGIT // CHANCE_STEP + 1):
        upper.append(CERTAIN * odds // (_ONE + odds))
        odds = odds * _GROWTH // _ONE
    return (*(CERTAIN - chance for chance in upper[:0:-1]), *upper, upper[-1])
