"""The types of fields that many requests have. A host that strangers can reach must check their bounds."""

from dataclasses import dataclass
from typing import Annotated


@dataclass(frozen=True)
class Bounds:
    """What a value must keep to, under pydantic's names."""

    ge: int | None = None
    le: int | None = None
    lt: int | None = None
    max_length: int | None = None
    pattern: str | None = None


@dataclass(frozen=True)
class PartOf:
    """Marks a mapping that holds some of this dataclass's fields."""

    whole: type
    name: str


GameId = Annotated[str, Bounds(pattern=r"^[0-9a-f]{16}$")]
Count = Annotated[int, Bounds(ge=0, lt=2**40)]
Word = Annotated[str, Bounds(max_length=64)]
Index = Annotated[int, Bounds(ge=0, le=10**6)]
