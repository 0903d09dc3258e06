"""The wall between a Spider game and its advisor: only what the player has seen gets through."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.cards import Card
from solitaire.core.rules import Step
from solitaire.search.plans import SeenHistory, since_reveal
from solitaire.spider.rules import COLUMNS, Position, require_named


class Seen(NamedTuple):
    """A position with face-down cards and the stock reduced to counts."""

    face_up: tuple[tuple[Card, ...], ...]
    down: tuple[int, ...]
    deals: int
    finished: tuple[int, ...]
    """The suit of each finished run."""


def see(position: Position) -> Seen:
    require_named(position)
    return Seen(
        tuple(tuple(position.face_up(column)) for column in range(COLUMNS)),
        position.down,
        len(position.stock) // COLUMNS,
        tuple(sorted(position.deck[run[0]].suit for run in position.runs)),
    )


def is_reveal(before: Position, after: Position) -> bool:
    """Whether a card was turned up or dealt, or a run finished, between two positions of one line."""
    return (before.down, before.dealt, before.runs) != (after.down, after.dealt, after.runs)


def seen_history(steps: Sequence[Step[Position]]) -> SeenHistory[Seen]:
    """The positions since the last reveal, as the player saw them."""
    return since_reveal(steps, is_reveal, see)
