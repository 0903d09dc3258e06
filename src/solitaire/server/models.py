"""The application's request types as pydantic checks and describes them."""

from dataclasses import MISSING, fields
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, create_model

from solitaire.service.rpc.operations import part_of


def checked(kind: Any) -> Any:
    """The type with its `Bounds` as pydantic's own."""
    if get_origin(kind) is Annotated:
        plain, bounds = get_args(kind)
        return Annotated[plain, Field(**{name: bound for name, bound in vars(bounds).items() if bound is not None})]
    return reduce(or_, map(checked, get_args(kind))) if get_origin(kind) in (Union, UnionType) else kind


@cache
def body_model(kind: Any) -> type[BaseModel]:
    """The model of a request's body. A `PartOf` may hold unknown keys, so that a page of another version works."""
    part = part_of(kind)
    members: dict[str, Any] = {
        field.name: (checked(field.type), ... if field.default is MISSING else field.default)
        for field in fields(part.whole if part else kind)
    }
    if part:
        return create_model(part.name, __config__=ConfigDict(strict=True), **members)
    # A dataclass without a docstring is given its signature for one.
    doc = None if kind.__doc__.startswith(f"{kind.__name__}(") else kind.__doc__
    return create_model(kind.__name__, __config__=ConfigDict(strict=True, extra="forbid"), __doc__=doc, **members)


def from_model(kind: Any, body: BaseModel) -> object:
    return (dict if part_of(kind) else kind)(**body.model_dump(exclude_unset=True))
