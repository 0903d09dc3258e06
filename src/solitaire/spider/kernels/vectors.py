"""Arithmetic on all the numbers of a record's field at once.

A vector lives in the processor's registers. LLVM turns each operation into whatever the target has, from AVX-512 to
WebAssembly's SIMD, and whole numbers come out the same on all of them. Sums wrap round.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from solitaire.search.jit import helper

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = extending.intrinsic
_INT32 = ir.IntType(32)


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, number: Any, lanes: int) -> None:
        self.number, self.lanes, self.is_float = number, lanes, isinstance(number, types.Float)
        super().__init__(f"Vector({number}, {lanes})")


@register_model(_Vector)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(manager.lookup(vector.number).get_value_type(), vector.lanes))


def _address(context: Any, builder: Any, field: Any, value: Any, of: Any) -> Any:
    return builder.bitcast(context.make_array(field)(context, builder, value).data, of.as_pointer())


def _lanes(builder: Any, vector: Any, picks: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INT32, len(picks)), picks))


def _repeat(builder: Any, number: Any, lanes: int) -> Any:
    return _lanes(builder, builder.insert_element(ir.VectorType(number.type, 1)(None), number, _INT32(0)), [0] * lanes)


@intrinsic
def load(_: Any, field: Any) -> Any:
    vector = _Vector(field.dtype, field.nitems)

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, field, values[0], context.get_value_type(vector)), align=1)

    return vector(field), emit


@intrinsic
def store(_: Any, field: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[1], _address(context, builder, field, values[0], values[1].type), align=1)

    return (types.void(field, vector), emit) if vector == _Vector(field.dtype, field.nitems) else None


@intrinsic
def zeros(_: Any, field: Any) -> Any:
    """A vector of zeros that would fit this field."""
    vector = _Vector(field.dtype, field.nitems)
    return vector(field), lambda context, *_: context.get_value_type(vector)(None)


@intrinsic
def where_positive(_: Any, test: Any, vector: Any) -> Any:
    """The vector, with zero in the lanes where `test` is not above zero."""

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        zero, compare = values[0].type(None), builder.fcmp_ordered if test.is_float else builder.icmp_signed
        return builder.select(compare(">", values[0], zero), values[1], zero)

    return test(test, test), emit


@helper
def rectified(vector: Any) -> Any:
    return where_positive(vector, vector)


@intrinsic
def repeated(_: Any, number: Any, like: Any) -> Any:
    """A vector with this number in every lane."""
    return like(like.number, like), lambda _, builder, __, values: _repeat(builder, values[0], like.lanes)


@intrinsic
def widened(_: Any, vector: Any) -> Any:
    """The vector with its lanes widened from 16 bits to 32."""
    wide = _Vector(types.int32, vector.lanes)
    return wide(vector), lambda context, builder, _, values: builder.sext(values[0], context.get_value_type(wide))


@intrinsic
def lane_sum(_: Any, vector: Any) -> Any:
    """The sum of a vector's lanes, whose number must be a power of two."""

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        sums, add = values[0], builder.fadd if vector.is_float else builder.add
        while half := sums.type.count // 2:
            sums = add(*(_lanes(builder, sums, list(range(first, first + half))) for first in (0, half)))
        return builder.extract_element(sums, _INT32(0))

    return vector.number(vector), emit


@intrinsic
def weighed(_: Any, weights: Any, inputs: Any, pair: Any) -> Any:
    """Lane i is weights[2i] × inputs[2 × pair] + weights[2i + 1] × inputs[2 × pair + 1], from 16 bits to 32."""
    lanes = weights.lanes

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        both = builder.load(builder.gep(_address(context, builder, inputs, values[1], _INT32), [values[2]]), align=1)
        pairs = builder.bitcast(_repeat(builder, both, lanes // 2), values[0].type)
        return builder.call(_pair_sums(builder.module, pairs.type), [values[0], pairs])

    return _Vector(types.int32, lanes // 2)(weights, inputs, types.intp), emit


def _pair_sums(module: Any, of: Any) -> Any:
    """The products of two vectors, added in pairs. The site's build finds this function by name and replaces it."""
    kind = ir.FunctionType(ir.VectorType(_INT32, of.count // 2), [of, of])
    function = cgutils.get_or_insert_function(module, kind, "pair_sums")
    if function.is_declaration:
        function.linkage, builder = "linkonce_odr", ir.IRBuilder(function.append_basic_block())
        products = builder.mul(*(builder.sext(vector, ir.VectorType(_INT32, of.count)) for vector in function.args))
        builder.ret(builder.add(*(_lanes(builder, products, list(range(first, of.count, 2))) for first in (0, 1))))
    return function


@intrinsic
def bits_in(_: Any, bits: Any) -> Any:
    """How many bits of a whole number are set."""
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


def _define(sign: Any, for_whole: str, for_float: str = "") -> None:
    """Let an operator work lane by lane on two vectors of one type, as the LLVM instruction of this name."""

    def result(left: Any, right: Any) -> Any:
        return left if isinstance(left, _Vector) and left == right else None

    def emit(_: Any, builder: Any, signature: Any, values: Any) -> Any:
        return getattr(builder, for_float if signature.return_type.is_float else for_whole)(*values)

    type_callable(sign)(lambda _: result)
    lower_builtin(sign, _Vector, _Vector)(emit)


_define(operator.add, "add", "fadd")
_define(operator.iadd, "add", "fadd")
_define(operator.mul, "mul", "fmul")
_define(operator.rshift, "ashr")
_define(operator.or_, "or_")
_define(operator.ior, "or_")
