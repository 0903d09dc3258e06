"""Short lines of play, with the facts about each move that the lessons speak of."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple

from solitaire.core.cards import ACE, RANKS, Card
from solitaire.spider.notation import DEAL, Shift, parse_move
from solitaire.spider.rules import COLUMNS, Position, Spider

Lie = Literal["nothing", "face-down", "in-suit", "off-suit", "out-of-order"]
"""How a card lies on what is under it."""


class Move(NamedTuple):
    shift: Shift
    cards: tuple[Card, ...]
    onto: Card | None
    """None in an empty column."""
    under: Card | None
    """The face-up card that the move uncovers, if any."""
    left: Lie
    """How the cards lay before the move."""
    before: Position
    after: Position

    @property
    def head(self) -> Card:
        return self.cards[0]

    @property
    def joins(self) -> bool:
        """Whether the cards land on their own suit."""
        return self.onto is not None and self.onto.suit == self.head.suit

    @property
    def turns(self) -> bool:
        return self.after.down != self.before.down

    @property
    def down(self) -> int:
        """How many cards lay face down in the column that the move leaves."""
        return self.before.down[self.shift.source]


class Line(NamedTuple):
    """Some moves, and then the deal or not. Only the last of these shows a card."""

    moves: tuple[Move, ...] = ()
    deals: bool = False

    @property
    def texts(self) -> tuple[str, ...]:
        return (*(str(move.shift) for move in self.moves), *[DEAL] * self.deals)

    @property
    def last(self) -> Move:
        return self.moves[-1]

    @property
    def turns(self) -> bool:
        return bool(self.moves) and self.last.turns

    @property
    def joins(self) -> int:
        """How many more cards lie on their own suit than before."""
        return sum(move.joins - (move.left == "in-suit") for move in self.moves)

    @property
    def empties(self) -> int:
        """How many more columns are empty than before."""
        return self.last.after.columns.count(()) - self.moves[0].before.columns.count(()) if self.moves else 0

    @property
    def finishes(self) -> bool:
        return any(move.after.runs != move.before.runs for move in self.moves)

    @property
    def then_deal(self) -> "Line":
        return Line(self.moves, deals=True)


def make_move(rules: Spider, position: Position, shift: Shift) -> Move:
    source, target, count = shift.source, shift.target, shift.cards or 1
    shown = position.face_up(source)
    cards, under = tuple(shown[-count:]), shown[-count - 1] if len(shown) > count else None
    onto = position.last(target) if position.columns[target] else None
    left = lie(cards[0], under) if under else "face-down" if position.down[source] else "nothing"
    return Move(shift, cards, onto, under, left, position, rules.play(position, str(shift)).position)


def make_line(rules: Spider, position: Position, texts: Iterable[str]) -> Line:
    moves: list[Move] = []
    for text in texts:
        if not (shift := parse_move(text)):
            return Line(tuple(moves), deals=True)
        moves.append(make_move(rules, moves[-1].after if moves else position, shift))
    return Line(tuple(moves))


def lie(card: Card, under: Card) -> Lie:
    if under.rank != card.rank + 1:
        return "out-of-order"
    return "in-suit" if under.suit == card.suit else "off-suit"


def free_ranks(position: Position) -> set[int]:
    """The ranks at the columns' ends that a card can be put on."""
    ends = {position.last(column).rank for column in range(COLUMNS) if position.columns[column]}
    return ends.intersection(RANKS) - {ACE}


def pieces(position: Position, column: int) -> int:
    """How many moves it would take to lift all of a column's face-up cards."""
    cards = position.face_up(column)
    return len(cards) - sum(lie(card, under) == "in-suit" for under, card in pairwise(cards))
