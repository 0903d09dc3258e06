"""Putting a plan's moves in the order that is easiest to follow: one short step after another.

Moves that share no column can change places, and each changes the position's order by the same amount wherever it
stands. So the steps can be found from those amounts alone, and the plan still ends on the same position.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from solitaire.core.rules import Step
from solitaire.spider.notation import parse_move
from solitaire.spider.rules import COLUMNS, Position
from solitaire.spider.telling.steps import LONGEST_STEP, column_order

_PATIENCE = 60
"""The most ways that are tried."""
Group = frozenset[int]


class _Moves:
    """A plan's moves by their indexes: what each gains, and the earlier ones that it needs."""

    def __init__(self, start: Position, steps: Sequence[Step[Position]]) -> None:
        self.gains: list[int] = []
        self.needs: list[Group] = []
        """Each includes the move itself. The last move needs them all."""
        orders, latest = [column_order(start, column) for column in range(COLUMNS)], [Group()] * COLUMNS
        for at, step in enumerate(steps[:-1]):
            shift = parse_move(step.move)
            assert shift
            source, target = shift.source, shift.target
            before = orders[source] + orders[target]
            orders[source], orders[target] = column_order(step.position, source), column_order(step.position, target)
            self.gains.append(orders[source] + orders[target] - before)
            latest[source] = latest[target] = latest[source] | latest[target] | {at}
            self.needs.append(latest[source])
        self.all = Group(range(len(steps)))

    def gaining(self, played: Group) -> list[Group]:
        """The groups that could be the next step: a move with all that it needs, in the plan's own order."""
        groups = (needs - played for at, needs in enumerate(self.needs) if at not in played)
        return [group for group in groups if sum(self.gains[at] for at in group) > 0]

    def short(self, played: Group) -> Iterator[Group]:
        """The short groups that gain. Those that carry along a move which gains nothing come last."""
        groups = [group for group in self.gaining(played) if len(group) <= LONGEST_STEP]
        yield from groups
        for group in groups:
            for needs in self.needs:
                both = group | needs - played
                if len(group) < len(both) <= LONGEST_STEP and sum(self.gains[at] for at in both) > 0:
                    yield both


def in_steps(start: Position, steps: Sequence[Step[Position]]) -> list[str]:
    """The plan's moves, with those of each step together. If any order has only short steps, it is likely found."""
    moves = _Moves(start, steps)
    ways = islice(_ways(moves, (), set()), _PATIENCE)
    groups = next((way for way in ways if len(way[-1]) <= LONGEST_STEP), None) or _shortest_first(moves)
    return [steps[at].move for group in groups for at in sorted(group)]


def _ways(moves: _Moves, groups: tuple[Group, ...], tried: set[Group]) -> Iterator[tuple[Group, ...]]:
    """Each way to go on in short steps, with whatever is then left as the last."""
    played = Group().union(*groups)
    tried.add(played)
    for group in moves.short(played):
        if played | group not in tried:
            yield from _ways(moves, (*groups, group), tried)
    yield (*groups, moves.all - played)


def _shortest_first(moves: _Moves) -> tuple[Group, ...]:
    groups, played = [], Group()
    while gaining := moves.gaining(played):
        groups.append(min(gaining, key=len))
        played |= groups[-1]
    return *groups, moves.all - played
