"""What a tutorial is made of."""

from typing import NamedTuple

from solitaire.core.cards import Card, Deck, parse_card


class Lesson(NamedTuple):
    deck: Deck
    steps: tuple[tuple[str, str, str], ...]
    """A move, what is said before it, and what is said after."""


def arranged(pack: Deck, places: dict[int, str]) -> Deck:
    """The pack with the named cards in the given places."""
    chosen: dict[int, Card] = {place: card for place, name in places.items() if (card := parse_card(name))}
    rest = list(pack)
    for card in chosen.values():
        rest.remove(card)
    return tuple(chosen[place] if place in chosen else rest.pop() for place in range(len(pack)))
