"""The parts that every game's picture of the table is made of."""

from typing import TypedDict


class CardView(TypedDict):
    """`id` is the card's place in the deck. A hidden card has no face."""

    id: int
    face: str | None


class FaceView(TypedDict):
    id: int
    face: str


class View(TypedDict):
    """What the page draws. Each game adds its own keys."""

    hasOutlook: bool


class Pointer(TypedDict):
    """A legal move as the page points it out."""

    move: str
    text: str
    cards: list[int]
    target: int | str
