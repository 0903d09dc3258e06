"""The tuned numbers in data/, and the tables that kernels read them from. The script that makes them is in tuning/."""

from functools import cache
from itertools import combinations, permutations
from pathlib import Path

import numpy as np

from solitaire.search.jit import Array
from solitaire.search.terms import Terms, read_terms
from solitaire.slide.kernels.priorities import WANTED, WEIGHTS
from solitaire.slide.notation import CELLS, COLUMNS, ROWS, SIDE
from solitaire.slide.rules import SET_SIZE

DATA = Path(__file__).with_name("data")
_MISSING = 3
"""A card that is still in the stock counts as this many steps from its place."""


def terms(name: str) -> Terms:
    return read_terms(DATA / f"{name}.json")


def priority_weights(t: Terms, per_point: float) -> Array:
    """The kernels' weights. `per_point` is that of one point of the ceiling: the higher, the less a search gives up."""
    weights = np.zeros(1, WEIGHTS)
    for name in ("set", "stock", "spare", "recycler", "junk"):
        weights[name] = round(t[name])
    weights["ceiling"] = round(per_point)
    weights["wanted"] = [round(t[f"wanted_{order + 1}"]) for order in range(WANTED)]
    return weights


@cache
def nearness(gaps: bool) -> Array:
    """For each choice of up to four cells, a number that is higher the fewer steps its cards are from a set."""
    lines = (*ROWS, *COLUMNS)
    places = [c for line in lines for c in (combinations(line, SET_SIZE) if gaps else (line[:-1], line[1:]))]
    goals = np.array([order for cells in places for order in permutations(cells)])
    row, column = np.divmod(np.arange(CELLS), SIDE)
    steps = np.vstack([abs(row[:, None] - row) + abs(column[:, None] - column), np.full(CELLS, _MISSING)])
    table = np.zeros(1 << CELLS, np.int8)
    for size in range(1, 5):
        cells = np.array(list(combinations(range(CELLS), size)))
        padded = np.hstack([cells, np.full((len(cells), SET_SIZE), CELLS)])
        best = np.full(len(cells), SET_SIZE * _MISSING)
        for chosen in {tuple(min(i, size) for i in c) for c in combinations(range(size + 2), SET_SIZE)}:
            distance = sum(steps[padded[:, card, None], goals[:, i]] for i, card in enumerate(chosen))
            best = np.minimum(best, np.min(distance, axis=1))
        table[(1 << cells).sum(axis=1)] = 2 * (SET_SIZE * _MISSING - best) + size
    return table
