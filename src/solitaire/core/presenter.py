"""What the page and the terminal need from one game."""

from typing import Protocol

from solitaire.core.lessons import Lesson
from solitaire.core.rules import P, Step
from solitaire.core.views import Pointer, View


class Presenter(Protocol[P]):
    """A game's views, words, gestures and lesson. It never searches."""

    def show(self, position: P) -> dict[str, object]:
        """The game's own keys of `solitaire show --json`."""

    def diagram(self, position: P) -> list[str]:
        """The position as lines of text."""

    def view(self, position: P) -> View:
        """What the page draws. It holds no hidden face."""

    def describe(self, position: P, move: str) -> Pointer:
        """A legal move as the page points it out."""

    def narrate(self, step: Step[P]) -> str:
        """What a move did, for screen readers."""

    def unfold(self, position: P, gesture: str) -> list[str]:
        """The single legal moves that carry out one larger gesture."""

    def lesson(self) -> Lesson:
        """The tutorial."""

    def flaw(self, opening: P) -> str | None:
        """Why New would not deal this opening, if it would not."""

    def explain_loss(self, before: P, step: Step[P], best: P, rest: P) -> str:
        """What is known of a move before which the best line found ends in `best`, and after which in `rest`."""
