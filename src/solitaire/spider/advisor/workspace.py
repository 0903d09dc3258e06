"""The memory that the advisor's kernels work in."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from solitaire.search.jit import Array
from solitaire.spider.advisor.networks import Weights, install, new_network, shipped
from solitaire.spider.kernels.beam import new_beam
from solitaire.spider.kernels.candidates import POOL_ENTRY
from solitaire.spider.kernels.layout import COLUMNS
from solitaire.spider.kernels.plan import LEAF, MOVE_SLOTS, POSITIONS_PER_WIDTH, SPARE_POSITIONS, STRATA, STYLE, Planner
from solitaire.spider.kernels.snapshots import SAMPLES
from solitaire.spider.weights import cost_tables, terms

WIDEST = 950
STYLES = {4: (80, 4000, 10, 50), 2: (15, 2000, 4, 50), 1: (4, 1500, 4, 50)}
"""The first fields of a `STYLE`, for each number of suits. A `Manner` has the rest."""
_NO_STOCK = np.zeros((0, COLUMNS, 2), np.int64)


class Manner(NamedTuple):
    """What one search asks of its plans beyond winning, as `STYLE` explains. The networks learned with the defaults."""

    longest: int = 10_000
    haste: int = 0
    deep: int = 0


FREE = Manner()


class Workspace(NamedTuple):
    planner: Planner
    pool: Array
    suits: int


_idle: list[Workspace] = []


def new_planner(weights: Weights, suits: int, widest: int) -> Planner:
    room = POSITIONS_PER_WIDTH * widest + SPARE_POSITIONS + 1
    return Planner(
        new_beam(cost_tables(terms("advisor")), _NO_STOCK, STRATA, widest, room, keep_all=True),
        new_network(weights),
        np.array([STYLES[suits] + FREE], STYLE),
        np.empty(room, LEAF),
        np.zeros(MOVE_SLOTS, np.int16),
        np.zeros(1, SAMPLES),
    )


@contextmanager
def workspace(suits: int) -> Iterator[Workspace]:
    """Lend a workspace that nobody else is using. It is kept for the next search, whose result it cannot affect."""
    try:
        space = _idle.pop()
    except IndexError:
        planner = new_planner(shipped(suits), suits, WIDEST)
        space = Workspace(planner, np.empty(len(planner.leaves), POOL_ENTRY), suits)
    if space.suits != suits:
        install(shipped(suits), space.planner.network)
        space.planner.style[0] = STYLES[suits] + FREE
        space = space._replace(suits=suits)
    yield space
    _idle.append(space)
