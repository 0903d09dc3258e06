"""The wall between a Super Slide hand and its advisor: only what the player has seen gets through."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.rules import Step
from solitaire.search.plans import SeenHistory, since_reveal
from solitaire.slide.rules import Position

UNSEEN = EMPTY = 0


class Seen(NamedTuple):
    """A position as ranks, since suits play no part."""

    grid: tuple[int, ...]
    stock: tuple[int, ...]
    """The next card and recycled cards are known. The others are UNSEEN."""
    discards: tuple[int, ...]
    sets: tuple[int, ...]


def see(position: Position) -> Seen:
    deck = position.deck
    return Seen(
        tuple(EMPTY if card is None else deck[card].rank for card in position.grid),
        tuple(deck[card].rank if position.has_seen(card) else UNSEEN for card in position.stock),
        tuple(sorted(deck[card].rank for card in position.discards)),
        tuple(position.set_ranks),
    )


def is_turning_point(before: Position, after: Position) -> bool:
    """Whether a set was made or a rank lost. Neither can be undone by playing on, so a plan may end there."""
    if len(after.sets) > len(before.sets):
        return True
    return len(after.discards) > len(before.discards) and after.ceiling() < before.ceiling()


def seen_history(steps: Sequence[Step[Position]]) -> SeenHistory[Seen]:
    """The positions since the last turning point, or since a card was last seen for the first time."""
    return since_reveal(steps, lambda old, new: not old.has_seen(len(old.deck) - 1) or is_turning_point(old, new), see)
