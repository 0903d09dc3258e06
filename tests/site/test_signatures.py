"""In WebAssembly only the check of its arguments keeps a kernel inside its arrays."""

from typing import Annotated, NamedTuple

import numpy as np
import pytest

from solitaire.search.jit import Array
from solitaire.search.signatures import signature_of
from solitaire.search.wasm import flatten


class Room(NamedTuple):
    grid: Annotated[Array, np.int32, 2]


def example(room: Room, count: int, flag: bool) -> tuple[float, int]: ...


GRID = np.zeros((2, 3), np.int32)


def test_arguments_are_laid_out_as_numba_takes_them():
    words = flatten(signature_of(example).parameters, (Room(GRID), 7, True))
    assert words == [6, 4, GRID.ctypes.data, 2, 3, 12, 4, 7, True]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ((Room(GRID.astype(np.int16)), 7, True), "grid"),
        ((Room(GRID[0]), 7, True), "grid"),
        ((Room(GRID.T), 7, True), "grid"),
        ((Room(GRID.tolist()), 7, True), "grid"),
        (((GRID,), 7, True), "room"),
        ((Room(GRID), 7.5, True), "count"),
        ((Room(GRID), 7, 2), "flag"),
        ((Room(GRID), 7), "got 2"),
    ],
)
def test_other_arguments_are_refused(arguments, named):
    with pytest.raises(TypeError, match=named):
        flatten(signature_of(example).parameters, arguments)


def test_what_is_left_undeclared_is_named():
    def vague(cards: Array) -> int: ...

    def silent(count: int): ...

    with pytest.raises(TypeError, match="vague: cards"):
        signature_of(vague)
    with pytest.raises(TypeError, match="silent must declare its result"):
        signature_of(silent)
