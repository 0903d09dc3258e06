"""What one hindsight search has found along the moves of a game.

A move that can be taken straight back changes nothing that can be reached. So the solver is asked only at *stops*:
before each move that cannot, and at the end. Idle moves then change no answer, however many there are.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from solitaire.core.rules import Step, position_after
from solitaire.search.coaching import Moves
from solitaire.search.definition import GameDefinition
from solitaire.search.results import Solution
from solitaire.study.hindsight.findings import NO_BOUND, Findings, is_proof
from solitaire.study.lines import carried


@dataclass(frozen=True)
class BestLine:
    """A line from the position after `at` moves, with the position that it ends in."""

    payoff: int
    at: int
    line: Moves
    end: Any


class Survey:
    """The best lines and bounds at each stop. A stop is an index into `stops`, which holds numbers of moves."""

    def __init__(self, definition: GameDefinition[Any], steps: Sequence[Step[Any]]) -> None:
        self._definition, self._steps = definition, steps
        self.moves = tuple(step.move for step in steps[1:])
        self._backs = [definition.engine.way_back(before.position, step) for before, step in pairwise(steps)]
        self.stops = [*(at for at, back in enumerate(self._backs) if back is None), len(self.moves)]
        end = steps[-1].position
        self._found = {len(self.stops) - 1: BestLine(definition.engine.payoff(end), len(self.moves), (), end)}
        """The stops after which the best found falls, and the last."""
        self._bounds: dict[int, int] = {}

    def position(self, stop: int) -> Any:
        return self._steps[self.stops[stop]].position

    def best(self, stop: int) -> BestLine:
        """The best found from this stop. Its line starts at the last stop that keeps its payoff."""
        return self._found[min(later for later in self._found if later >= stop)]

    def bound(self, stop: int) -> int:
        """A payoff that no line from this stop can beat."""
        proven = min((bound for earlier, bound in self._bounds.items() if earlier <= stop), default=NO_BOUND)
        return min(proven, self._definition.engine.ceiling(self.position(stop)))

    def plateaus(self) -> list[range]:
        """The ranges of stops over which the best found stays the same."""
        return [range(before + 1, last + 1) for before, last in pairwise([-1, *sorted(self._found)])]

    def payoffs(self) -> tuple[int, ...]:
        """The best payoff found after each number of moves."""
        payoffs: list[int] = []
        for _, best in sorted(self._found.items()):
            payoffs += [best.payoff] * (best.at + 1 - len(payoffs))
        return tuple(payoffs)

    def note(self, stop: int, solution: Solution) -> None:
        end = position_after(self._definition.rules, self.position(stop), solution.moves)
        payoff = self._definition.engine.payoff(end)
        if is_proof(solution):
            self._bounds[stop] = payoff
        if payoff > self.best(stop).payoff:
            at, line = carried(solution.moves, self.moves, self._backs, self.stops[stop], past_its_end=True)
            stop = bisect_left(self.stops, at)
            self._found = {other: best for other, best in self._found.items() if other > stop or best.payoff > payoff}
            self._found[stop] = BestLine(payoff, at, line, end)

    def prefer(self, stop: int, line: Moves) -> None:
        """Put a line in place of one from the same stop that is just as good."""
        end = position_after(self._definition.rules, self.position(stop), line)
        self._found[stop] = replace(self._found[stop], line=line, end=end)

    def history(self, stop: int) -> list[Step[Any]]:
        """The steps up to this stop, without the moves that were taken straight back."""
        kept: list[int] = []
        for at in range(self.stops[stop]):
            if kept and self._backs[kept[-1]] == self.moves[at]:
                kept.pop()
            else:
                kept.append(at)
        return [self._steps[0], *(self._steps[at + 1] for at in kept)]

    def findings(self) -> Findings:
        """The lines and bounds, in the form that verdicts draw on."""
        return Findings(
            {self.moves[: best.at] + best.line: best.payoff for _, best in sorted(self._found.items()) if best.payoff},
            {self.moves[: self.stops[stop - 1] + 1 if stop else 0]: bound for stop, bound in self._bounds.items()},
        )
