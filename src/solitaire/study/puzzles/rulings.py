"""What a try is told."""

from typing import Literal, TypedDict

from solitaire.core.views import Pointer


class Ruling(TypedDict):
    """After a failure, the try may go on from its first `keep` moves."""

    outcome: Literal["open", "solved", "failed"]
    why: str
    keep: int


class Clue(TypedDict):
    """A way to the goal from the first `keep` moves of a try, the idea behind it, and where it begins."""

    keep: int
    idea: str
    place: str
    line: list[Pointer]
