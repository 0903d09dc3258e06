"""The search for the highest score.

No line can beat the hand's ceiling, so strict beams first try to reach it. If they fail, lenient beams trade points
for progress, and each better score found prunes the beams that follow.
"""

import random
from collections.abc import Sequence
from itertools import count

from solitaire.core.rules import position_after
from solitaire.search.jit import Array
from solitaire.search.results import Budget, Limit, Result, Solution
from solitaire.search.slices import Sliced, finish
from solitaire.search.terms import noise
from solitaire.search.threads import share_work
from solitaire.slide.kernels.beam import new_beam, search
from solitaire.slide.packing import line_to, pack
from solitaire.slide.rules import GOOD, Position, Slide
from solitaire.slide.weights import nearness, priority_weights, terms

_FIRST_WIDTH, _WIDEST = 12, 49_152
LEVELS = 320
_MOST_KEYS = 3_000_000
_MEGABYTES = 110
"""The memory that the widest beam takes."""
_SLICE = 3_000
_JITTER = 0.2
KERNELS = (search,)
STRICT = 400.0
_LENIENCE = (STRICT, STRICT, 12.0, STRICT, 3.0, 50.0)
"""What one point of the ceiling is worth to each attempt in turn."""


class Search:
    """One hand's search. Threads share it, each taking the next attempt."""

    def __init__(self, rules: Slide, position: Position, limit: Limit) -> None:
        self.budget = Budget(limit)
        self.best: tuple[int, Sequence[str]] = (position.score, ())
        self.bound = position.ceiling()
        """No line scores more."""
        self._gaps, self._root = rules.gaps, pack(position)
        self._attempts = count()
        self.budget.stopped = position.score == self.bound

    def run(self) -> Sliced[None]:
        return self.budget.timing(share_work(self.budget, lambda _: self._attempt(next(self._attempts))))

    def beam(self, weights: Array, width: int, floor: int) -> Sliced[None]:
        """One beam search for a score above `floor`."""
        keys = min(width * 400, self._share_of(_MOST_KEYS))
        beam = new_beam(weights, nearness(self._gaps), width, LEVELS, keys)
        counts, over, counted = beam.counts[0], False, 0
        while not over and not self.budget.spent:
            over = search(beam, self._root, self._gaps, floor, LEVELS, self.budget.slice(_SLICE))
            self.budget.nodes += int(counts["nodes"]) - counted
            counted = int(counts["nodes"])
            yield
        if counts["best"]:
            found = int(counts["floor"]), line_to(beam.trail, int(counts["best"]))
            self.best = max(self.best, found, key=lambda line: line[0])
        if over and not counts["pruned"]:
            self.bound = min(self.bound, int(counts["floor"]))
        self.budget.stopped |= self.best[0] >= self.bound

    def _share_of(self, most: int) -> int:
        """`most`, scaled down to what one thread has the memory for."""
        return max(16, most * min(self.budget.limit.megabytes, _MEGABYTES) // _MEGABYTES // self.budget.threads)

    def _attempt(self, number: int) -> Sliced[None]:
        per_point = _LENIENCE[number % len(_LENIENCE)]
        width = min(_FIRST_WIDTH * 145 ** min(number, 40) // 100 ** min(number, 40), self._share_of(_WIDEST))
        chance = random.Random(number)
        spread = _JITTER if number > 1 else 0
        jittered = {term: value * (1 + spread * noise(chance)) for term, value in terms("solver").items()}
        # The first beam looks for the ceiling alone, which is quickest where it can be reached.
        yield from self.beam(priority_weights(jittered, per_point), width, self.best[0] if number else self.bound - 1)


def solving(rules: Slide, position: Position, limit: Limit) -> Sliced[Solution]:
    search = Search(rules, position, limit)
    yield from search.run()
    seconds = search.budget.seconds
    score, line = search.best
    end = position_after(rules, position, line)
    if end.score != score:
        raise RuntimeError("the solver's line does not score the same under the plain rules")
    rest, end = _play_out(rules, end)
    result: Result = "won" if end.score >= GOOD else "lost" if search.bound < GOOD else "unknown"
    return Solution(
        result=result,
        score=end.score,
        moves=(*line, *rest),
        seconds=seconds,
        optimal=end.score >= search.bound,
        nodes=search.budget.nodes,
    )


def solve(rules: Slide, position: Position, limit: Limit) -> Solution:
    return finish(solving(rules, position, limit))


def warm_up(rules: Slide) -> None:
    nearness(True), nearness(False)
    finish(Search(rules, rules.start(rules.cards), Limit(seconds=None, nodes=10)).run())


def _play_out(rules: Slide, position: Position) -> tuple[list[str], Position]:
    """With nothing more to gain, use up the stock so that the hand ends."""
    moves: list[str] = []
    while not position.is_over and len(moves) < LEVELS:
        for move in reversed(rules.legal(position)):
            after = rules.play(position, move).position
            if len(after.stock) < len(position.stock):
                break
        moves.append(move)
        position = after
    return moves, position
