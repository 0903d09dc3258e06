"""The moves of a line that only carry one stack of mixed suits between them."""

from collections.abc import Sequence

from solitaire.core.rules import Step
from solitaire.spider.rules import COLUMNS, Position

_LONGEST_CARRY = 31


def carried(before: Position, after: Position) -> tuple[tuple[int, ...], int] | None:
    """The cards and their new column, if all that differs is that one stack has moved."""
    changed = [column for column in range(COLUMNS) if before.columns[column] != after.columns[column]]
    if len(changed) != 2:
        return None
    source, target = sorted(changed, key=lambda column: len(after.columns[column]) - len(before.columns[column]))
    stack = before.columns[source][len(after.columns[source]) :]
    whole = after.columns[source] + stack == before.columns[source]
    return (stack, target) if whole and before.columns[target] + stack == after.columns[target] else None


def find_carries(start: Position, steps: Sequence[Step[Position]]) -> tuple[range, ...]:
    positions, carries, at = [start, *(step.position for step in steps)], [], 0
    while at < len(steps):
        ends = range(min(at + _LONGEST_CARRY, len(steps)), at + 2, -1)
        end = next((end for end in ends if carried(positions[at], positions[end])), at + 1)
        carries += [range(at, end)] * (end > at + 1)
        at = end
    return tuple(carries)
