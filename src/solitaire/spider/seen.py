"""The wall between a Spider game and its advisor: only what the player has seen gets through."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.core.cards import UNKNOWN, Card, Deck
from solitaire.core.rules import Step
from solitaire.search.memory import Known
from solitaire.search.plans import SeenHistory, since_reveal
from solitaire.spider.rules import COLUMNS, Position, require_named


class Hidden(NamedTuple):
    """A position's hidden cards, as far as other lines have shown them. The rest are `UNKNOWN`."""

    columns: tuple[Deck, ...]
    """Each column's face-down cards, from the deepest."""
    stock: Deck


class Seen(NamedTuple):
    """A position with face-down cards and the stock reduced to counts."""

    face_up: tuple[tuple[Card, ...], ...]
    down: tuple[int, ...]
    deals: int
    finished: tuple[int, ...]
    """The suit of each finished run."""
    hidden: Hidden | None = None
    """None unless the player remembers some of them."""


class Recollection(NamedTuple):
    """A whole line as the player knows it. In its positions' deck, each card that is not known is `UNKNOWN`."""

    positions: tuple[Position, ...]
    moves: tuple[str, ...]


def see(position: Position, known: Known = frozenset()) -> Seen:
    require_named(position)
    return Seen(
        tuple(tuple(position.face_up(column)) for column in range(COLUMNS)),
        position.down,
        len(position.stock) // COLUMNS,
        tuple(sorted(position.deck[run[0]].suit for run in position.runs)),
        _hidden(position, known) if known else None,
    )


def _hidden(position: Position, known: Known) -> Hidden | None:
    piles = [*(cards[:down] for cards, down in zip(position.columns, position.down, strict=True)), position.stock]
    *columns, stock = faces = [
        tuple(position.deck[card] if card in known else UNKNOWN for card in pile) for pile in piles
    ]
    return Hidden(tuple(columns), stock) if set[Card]().union(*faces) - {UNKNOWN} else None


def recollect(steps: Sequence[Step[Position]], known: Known) -> Recollection:
    """The line, with the cards that it has shown and those that are `known`."""
    end = steps[-1].position
    unknown = {*end.hidden} - known
    deck = tuple(UNKNOWN if card in unknown else face for card, face in enumerate(end.deck))
    # Without their counts of moves, positions that two lines reach are equal.
    positions = tuple(step.position._replace(deck=deck, moves=0) for step in steps)
    return Recollection(positions, tuple(step.move for step in steps[1:]))


def remembered(position: Position) -> Seen:
    """What the player sees and remembers of a position of a `Recollection`."""
    return see(position, Known(range(len(position.deck))))


def is_reveal(before: Position, after: Position) -> bool:
    """Whether a card was turned up or dealt, or a run finished, between two positions of one line."""
    return (before.down, before.dealt, before.runs) != (after.down, after.dealt, after.runs)


def seen_history(steps: Sequence[Step[Position]]) -> SeenHistory[Seen]:
    """The positions since the last reveal, as the player saw them."""
    return since_reveal(steps, is_reveal, see)
