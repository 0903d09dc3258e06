"""What a game's course is made of. Nothing in it needs a search, and its words are in the language in hand."""

from dataclasses import dataclass
from typing import Literal, Protocol

from solitaire.search.coaching import Moves


@dataclass(frozen=True, kw_only=True)
class Topic:
    """A lesson as the course lists it. Hints, takeaways, puzzles and How to play all name it by its `id`."""

    id: str
    title: str
    rule: str
    """One sentence that a player can apply."""


@dataclass(frozen=True, kw_only=True)
class Beat:
    """A few moves of a walkthrough, with what is said before them and after."""

    moves: Moves
    ask: str
    tell: str = ""


@dataclass(frozen=True, kw_only=True)
class Walkthrough:
    """Moves from the end of a record, told a few at a time. The record names every card that they show."""

    record: str
    beats: tuple[Beat, ...]


@dataclass(frozen=True, kw_only=True)
class Drill:
    """Two lines from the end of a record. Only a line's last move may show a card.

    To `choose`, the player is shown both lines. To `find`, they make the first move themselves, so the only good ones
    are in `openings`.
    """

    record: str
    right: Moves
    wrong: Moves
    why: str
    """Why the right line is better, by something that can be seen on the table."""
    form: Literal["choose", "find"] = "choose"
    question: str
    """What is asked. It does not give the answer away."""
    openings: Moves = ()


@dataclass(frozen=True, kw_only=True)
class Lesson(Topic):
    evidence: str
    """How often the rule holds and what it is worth, as measured."""
    caution: str = ""
    """Where the rule, or the common advice on this point, fails."""
    example: Walkthrough
    drills: tuple[Drill, ...]


class Course(Protocol):
    """The lessons that a game shares with its variants, and its own model game. Each record names its game."""

    def topics(self) -> tuple[Topic, ...]:
        """The lessons, in order. This reads no file."""

    def lesson(self, lesson: str) -> Lesson:
        """The lesson with this id, which must be one of the `topics`."""

    def model_game(self) -> Walkthrough:
        """A whole game of this variant, from its opening to a win."""
