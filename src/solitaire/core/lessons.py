"""What a tutorial is made of."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.core.cards import Card, Deck, parse_card
from solitaire.core.rules import P, Rules, Step


class LessonTask(NamedTuple):
    """A move, what is said before it, and what is said after."""

    move: str
    ask: str
    tell: str
    skipping: str = ""
    """Moves that are played for the learner first, to reach a later part of the game."""


class Lesson(NamedTuple):
    deck: Deck
    tasks: tuple[LessonTask, ...]

    def walk(self, rules: Rules[P]) -> Iterator[tuple[LessonTask, P, Step[P]]]:
        """Each task, with the position that it is set in and the step that answers it."""
        position = rules.start(self.deck)
        for task in self.tasks:
            for move in task.skipping.split():
                position = rules.play(position, move).position
            step = rules.play(position, task.move)
            yield task, position, step
            position = step.position


def arranged(pack: Deck, places: dict[int, str]) -> Deck:
    """The pack with the named cards in the given places."""
    chosen: dict[int, Card] = {place: card for place, name in places.items() if (card := parse_card(name))}
    rest = list(pack)
    for card in chosen.values():
        rest.remove(card)
    return tuple(chosen[place] if place in chosen else rest.pop() for place in range(len(pack)))
