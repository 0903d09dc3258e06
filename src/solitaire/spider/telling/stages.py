"""A long plan in a few stages, and the moves in it that only carry one stack between them."""

from collections.abc import Sequence
from itertools import pairwise

from solitaire.core.rules import Step
from solitaire.search.results import Stage
from solitaire.spider.rules import COLUMNS, Position
from solitaire.spider.telling.outcomes import LineOutcome, empty_columns, links, run_name

_LONG, _MOST_STAGES, _SHORTEST_STAGE = 7, 5, 3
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


def find_stages(start: Position, steps: Sequence[Step[Position]], carries: Sequence[range]) -> tuple[Stage, ...]:
    """A long plan's stages, each ending where the position is tidier than it has been yet. A short plan has none."""
    if len(steps) < _LONG:
        return ()
    positions = [start, *(step.position for step in steps)]
    cuts, best = [0], _tidiness(start)
    for at in range(1, len(steps)):
        if not any(at in carry[1:] for carry in carries) and (tidiness := _tidiness(positions[at])) > best:
            cuts.append(at)
            best = tidiness
    cuts.append(len(steps))
    while len(cuts) > 2:
        moves, place = min((end - begin, place) for place, (begin, end) in enumerate(pairwise(cuts)))
        if moves >= _SHORTEST_STAGE and len(cuts) - 1 <= _MOST_STAGES:
            break
        del cuts[min(place + 1, len(cuts) - 2)]
    stages = tuple(
        Stage(_text(LineOutcome(positions[begin], steps[begin:end])), end - begin) for begin, end in pairwise(cuts)
    )
    return stages if len(stages) > 1 else ()


def _tidiness(position: Position) -> int:
    return len(links(position)) + 2 * len(empty_columns(position))


def _text(outcome: LineOutcome) -> str:
    """A stage's sentence. One that only joins cards names the longest run that it builds."""
    more = outcome.emptied or outcome.runs or outcome.deals or outcome.turned is not None
    if more or not (built := outcome.built):
        return outcome.goal()
    column = next(column for column, cards in enumerate(outcome.end.columns) if built[0] in cards)
    return f"Build {run_name(outcome.end, built)} in column {column + 1}."
