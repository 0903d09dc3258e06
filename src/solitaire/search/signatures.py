"""A kernel's types, which it declares in its annotations.

A parameter is an `int`, a `bool`, a `float`, an array, or a NamedTuple of such. An array is contiguous, and is written
`Annotated[Array, DTYPE]`, or `Annotated[Array, DTYPE, DIMENSIONS]` if it has several. The result is None, a number,
or a tuple of `int` and `float`.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeAlias, get_args, get_origin, get_type_hints

import numpy as np


class ArrayType(NamedTuple):
    dtype: np.dtype[Any]
    dimensions: int = 1


class TupleType(NamedTuple):
    named: type
    fields: dict[str, "Type"]


Type: TypeAlias = type | ArrayType | TupleType


class KernelSignature(NamedTuple):
    parameters: dict[str, Type]
    results: tuple[type, ...]
    """The types returned: several for a tuple, one for a number, and none for None."""


def signature_of(function: Callable[..., Any]) -> KernelSignature:
    hints = get_type_hints(function, include_extras=True)
    code, name = function.__code__, function.__name__
    parameters = code.co_varnames[: code.co_argcount]
    kinds = {each: _read(hints.get(each), f"{name}: {each}") for each in parameters}
    return KernelSignature(kinds, _read_results(hints.get("return"), name))


def _read_results(hint: Any, where: str) -> tuple[type, ...]:
    if hint is type(None):
        return ()
    if hint in (int, bool, float):
        return (hint,)
    if get_origin(hint) is tuple and len(get_args(hint)) > 1 and {*get_args(hint)} <= {int, float}:
        return get_args(hint)
    raise TypeError(f"{where} must declare its result as None, a number, or a tuple of int and float")


def _read(hint: Any, where: str) -> Type:
    if hint in (int, bool, float):
        return hint  # type: ignore[no-any-return]
    if get_origin(hint) is Annotated:
        _, dtype, *dimensions = get_args(hint)
        return ArrayType(np.dtype(dtype), *dimensions)
    if hasattr(hint, "_fields"):
        fields = get_type_hints(hint, include_extras=True)
        return TupleType(hint, {name: _read(field, f"{where}.{name}") for name, field in fields.items()})
    raise TypeError(f"{where} must be declared as a number, an Annotated[Array, DTYPE] or a NamedTuple")
