"""Kernels: the inner loops of searches, written in Python and compiled by Numba.

They allocate nothing: Python hands them their arrays. That lets them run without reference counting, which would
otherwise cost more than the search itself. On the desktop they are compiled at their first call (`native`). For the
browser the site's build compiles them to WebAssembly (`wasm`), and for that each declares its types (`signatures`).
"""

import sys
from typing import Any, TypeAlias

from numpy.typing import NDArray

if sys.platform == "emscripten":
    from solitaire.search.wasm import helper, kernel, lowest_bit, subroutine
else:
    from solitaire.search.native import helper, kernel, lowest_bit, subroutine

__all__ = ["Array", "Struct", "helper", "kernel", "lowest_bit", "subroutine"]

Array: TypeAlias = NDArray[Any]
Struct: TypeAlias = Any
"""One element of a structured array, whose fields kernels read as attributes."""
