"""Calling the kernels that the site's build compiled to WebAssembly. They work on NumPy's own memory.

Each kernel has one entry, which takes the address of some 64-bit words: first the arguments as Numba lays them out,
and then a place for the result. Nothing but the check of their types keeps a kernel inside its arrays.
"""

import ctypes
import struct
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, NoReturn, TypeVar, cast

import numpy as np

from solitaire.search.signatures import ArrayType, KernelSignature, TupleType, Type, signature_of

F = TypeVar("F", bound=Callable[..., Any])

LIBRARY = Path(__file__).with_name("kernels.wasm")
_SUCCESS = (0, -2)  # Numba's codes for a result and for None
_FORMATS: dict[type, str] = {int: "q", bool: "?7x", float: "d"}
_NUMBERS: dict[type, tuple[type, ...]] = {int: (int, np.integer), bool: (bool, np.bool_), float: (float, int)}


def compiled_in(*_: object) -> NoReturn:
    """Stands for a function that exists only inside kernels."""
    raise TypeError("only kernels can call this")


def helper(function: F) -> F:
    return cast(F, compiled_in)


subroutine = helper
lowest_bit = compiled_in


def entry_name(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}"


def kernel(function: F) -> F:
    @cache
    def load() -> tuple[Any, KernelSignature, struct.Struct, struct.Struct]:
        signature = signature_of(function)
        given, returned = (
            struct.Struct("<" + "".join(map(_format, kinds)))
            for kinds in (signature.parameters.values(), signature.results)
        )
        return _library()[entry_name(function)], signature, given, returned

    @wraps(function)
    def call(*arguments: Any) -> Any:
        entry, signature, given, returned = load()
        words = ctypes.create_string_buffer(given.size + max(returned.size, 8))  # None, too, is written.
        given.pack_into(words, 0, *flatten(signature.parameters, arguments))
        if entry(words) not in _SUCCESS:
            raise RuntimeError(f"the kernel {function.__name__} raised an exception")
        results = returned.unpack_from(words, given.size)
        return results if len(results) > 1 else next(iter(results), None)

    return cast(F, call)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(LIBRARY))


def _format(kind: Type) -> str:
    if isinstance(kind, ArrayType):
        return f"16x{3 + 2 * kind.dimensions}q"  # An array begins with two pointers to its owners, which stay null.
    if isinstance(kind, TupleType):
        return "".join(map(_format, kind.fields.values()))
    return _FORMATS[kind]


def flatten(kinds: dict[str, Type], values: tuple[Any, ...]) -> list[Any]:
    """The numbers that stand for these values, or TypeError if one is not what was declared."""
    if len(values) != len(kinds):
        raise TypeError(f"expected {', '.join(kinds)}, but got {len(values)} values")
    numbers: list[Any] = []
    for (name, kind), value in zip(kinds.items(), values, strict=True):
        if isinstance(kind, ArrayType):
            if type(value) is not np.ndarray or (value.dtype, value.ndim) != kind or not value.flags.c_contiguous:
                raise TypeError(f"{name} must be a contiguous array of {kind.dtype} in {kind.dimensions} dimensions")
            numbers += value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides
        elif isinstance(kind, TupleType):
            if type(value) is not kind.named:
                raise TypeError(f"{name} must be a {kind.named.__name__}")
            numbers += flatten(kind.fields, cast("tuple[Any, ...]", value))
        elif isinstance(value, _NUMBERS[kind]):
            numbers.append(value)
        else:
            raise TypeError(f"{name} must be of type {kind.__name__}")
    return numbers
