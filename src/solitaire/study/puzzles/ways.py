"""Looking for a way to a puzzle's goal, from any position that a try has reached."""

from collections import deque
from collections.abc import Hashable
from typing import Any, NamedTuple

from solitaire.search.coaching import Moves
from solitaire.search.results import Limit
from solitaire.search.slices import Sliced
from solitaire.study.puzzles.start import PuzzleStart

MOST_TRIED = 20_000
"""The moves that a search may try, which take about half a second."""
_SOLVER_NODES = 100_000


class Way(NamedTuple):
    moves: Moves = ()
    shut: bool = False
    """Whether it is proven that there is no way. With neither moves nor this, the search gave up."""


def find_way(board: PuzzleStart, position: Any, most: int = MOST_TRIED) -> Sliced[Way]:
    """Find a shortest way, breadth first over the plain rules. Only a win is left to the solver."""
    if board.stops(position):
        return Way(shut=not board.meets(position))
    if board.goal == "win":
        found = yield from board.definition.engine.solving(position, Limit(seconds=None, nodes=_SOLVER_NODES))
        return Way(found.moves if found.result == "won" else (), found.result == "lost")
    puzzle_rules, play = board.puzzle_rules, board.definition.rules.play
    met: set[Hashable] = {puzzle_rules.key(position)}
    queue: deque[tuple[Any, Moves]] = deque([(position, ())])
    while queue and most > 0:
        yield
        position, line = queue.popleft()
        for move in puzzle_rules.moves(position):
            most, after = most - 1, play(position, move).position
            if board.meets(after):
                return Way((*line, move))
            if not board.stops(after) and (key := puzzle_rules.key(after)) not in met:
                met.add(key)
                queue.append((after, (*line, move)))
    return Way(shut=not queue)
