"""The wall between a Spider game and its advisor: only what the player has seen gets through."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.cards import Card
from solitaire.core.rules import Step
from solitaire.search.plans import SeenHistory, since_news
from solitaire.spider.rules import COLUMNS, Position, require_named


class Seen(NamedTuple):
    """A table with face-down cards and the stock reduced to counts."""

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


def seen_history(steps: Sequence[Step[Position]]) -> SeenHistory[Seen]:
    """The tables since a card was last turned up or dealt, or a run finished."""
    return since_news(steps, lambda old, new: (old.down, old.dealt, old.runs) != (new.down, new.dealt, new.runs), see)
