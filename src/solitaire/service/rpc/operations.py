"""The table of operations. A handler's signature is its whole description, and every host mounts it from that.

The first parameter is the `Context`. Of the others, one that the path names comes from the path, a dataclass or a
`PartOf` one is the JSON body, `bytes` or `IO[bytes]` is the raw body, and the rest come from the query.

A handler returns None, a `str` for plain text, a `Download`, or anything else for JSON. One that waits for a search is
`async`, and one that answers line by line is an async generator. They await only `Context.search`: see `calls.py`.
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, is_dataclass
from functools import cached_property
from typing import IO, Any, Literal, TypeVar, get_args

from solitaire.service.fields import PartOf

Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
Source = Literal["path", "query", "json", "bytes", "file"]
H = TypeVar("H", bound=Callable[..., object])


@dataclass(frozen=True)
class Download:
    """A file of JSON lines, which are made as they are read."""

    name: str
    lines: Iterable[str]


@dataclass(frozen=True)
class Operation:
    method: Method
    path: str
    """Under /api."""
    handler: Callable[..., Any]
    needs: tuple[str, ...] = ()
    """The large libraries that it may import, for a host that has to fetch them first."""

    @cached_property
    def parameters(self) -> list[tuple[Source, inspect.Parameter]]:
        _, *given = inspect.signature(self.handler).parameters.values()
        return [(self._source(parameter), parameter) for parameter in given]

    @property
    def answer(self) -> Any:
        return self.handler.__annotations__["return"]

    @property
    def streams(self) -> bool:
        return inspect.isasyncgenfunction(self.handler)

    def _source(self, parameter: inspect.Parameter) -> Source:
        kind = parameter.annotation
        if f"{{{parameter.name}}}" in self.path:
            return "path"
        if kind in (bytes, IO[bytes]):
            return "bytes" if kind is bytes else "file"
        return "json" if is_dataclass(kind) or part_of(kind) else "query"


OPERATIONS: list[Operation] = []


def operation(method: Method, path: str, needs: tuple[str, ...] = ()) -> Callable[[H], H]:
    """Add a handler to the table."""

    def add(handler: H) -> H:
        OPERATIONS.append(Operation(method, path, handler, needs))
        return handler

    return add


def part_of(kind: object) -> PartOf | None:
    return next((mark for mark in get_args(kind) if isinstance(mark, PartOf)), None)
