"""A table from a played game, and the short lines that can be played on it."""

from functools import cached_property

from solitaire.spider.course.lines import Line, Move, make_move
from solitaire.spider.masked import MaskedPosition, masked_position
from solitaire.spider.rules import COLUMNS, Position, Spider, shifts
from solitaire.spider.seen import see

FIRST_SEED = 500_001


class Table:
    def __init__(self, rules: Spider, real: Position) -> None:
        self.rules, self.real = rules, real
        self.empty = real.columns.count(())
        self.deals = len(real.stock) // COLUMNS
        self._levels: list[list[Line]] = [[Line()]]
        self._met: set[object] = set()

    @cached_property
    def masked(self) -> MaskedPosition:
        return masked_position(self.rules, see(self.real))

    @cached_property
    def position(self) -> Position:
        """The table with its hidden cards masked."""
        return self.masked.position

    @property
    def face_up(self) -> int:
        return sum(map(len, self.real.columns)) - sum(self.real.down)

    @cached_property
    def singles(self) -> list[Line]:
        return [Line((move,)) for move in self.moves(self.position)]

    @cached_property
    def turns(self) -> list[Line]:
        """The single moves that turn a card and use no empty column."""
        return [line for line in self.singles if line.turns and line.last.onto and not line.finishes]

    @cached_property
    def spending_turns(self) -> list[Line]:
        """The single moves that turn a card by filling an empty column."""
        return [line for line in self.singles if line.turns and not line.last.onto]

    @property
    def can_deal(self) -> bool:
        return bool(self.deals) and not self.empty

    def moves(self, position: Position, touching: set[int] | None = None) -> list[Move]:
        """The moves from or to these columns, or any. Of several empty columns, only the first is used."""
        empty = [column for column, cards in enumerate(position.columns) if not cards]
        return [
            make_move(self.rules, position, shift)
            for shift in shifts(position)
            if touching is None or shift.source in touching or shift.target in touching
            if shift.target not in empty
            or (
                shift.target == empty[0]
                and position.run_length(shift.source) == shift.cards != len(position.columns[shift.source])
            )
        ]

    def lines(self, most: int) -> list[Line]:
        """The shortest line to each table within so many moves, each move following from the ones before it."""
        self._met.add(_faces(self.position))
        while len(self._levels) <= most:
            self._levels.append([longer for line in self._levels[-1] for longer in self._longer(line)])
        return [line for level in self._levels[1 : most + 1] for line in level]

    def _longer(self, line: Line) -> list[Line]:
        if line.turns or line.finishes:
            return []
        touched = {column for move in line.moves for column in (move.shift.source, move.shift.target)}
        found = []
        for move in self.moves(line.last.after, touched) if touched else [line.last for line in self.singles]:
            if (faces := _faces(move.after)) not in self._met:
                self._met.add(faces)
                found.append(Line((*line.moves, move)))
        return found


def _faces(position: Position) -> object:
    return tuple(sorted(position.columns))
