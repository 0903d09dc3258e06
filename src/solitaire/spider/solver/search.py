"""The search for a win.

Beam searches of growing width look for a win. Between them the complete search gets its share of the work: it
proves losses, and finds the narrow wins that a beam drops. To shorten a win, more beams start from the opening and
then from points along the best line.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import count

from solitaire.core.rules import position_after
from solitaire.search.jit import Array
from solitaire.search.results import Budget, Limit
from solitaire.search.slices import Sliced, finish
from solitaire.search.threads import share_work
from solitaire.spider.kernels import prove
from solitaire.spider.kernels import solve as seek
from solitaire.spider.kernels.beam import new_beam
from solitaire.spider.kernels.layout import EXHAUSTED, FOUND, OUT_OF_ROOM, PAUSED
from solitaire.spider.kernels.tables import lay_out
from solitaire.spider.notation import DEAL
from solitaire.spider.packing import line_to, stock_rows, table_rows
from solitaire.spider.rules import Position, Spider
from solitaire.spider.weights import cost_tables, terms

Line = tuple[str, ...]

_FIRST_WIDTH, _GROWING = 64, 8
_SHORTENING_WIDTH, _FRESH_STARTS = 600, 24
_BEAM_TABLES_PER_MEGABYTE, _SMALL_PROOF = 10_000, 12_000
_PROOF_SHARE, _PROOF_SHARE_WITH_STOCK = 24, 1 / 12
"""Its nodes for each of a beam's."""
_TABLES_PER_WIDTH = 1000
_PATIENCE = 14
_LONGEST = 1000
_SLICE = 20_000
_JITTER = 5.0
KERNELS = (lay_out, seek.seek_win, prove.explore)


@cache
def _weights(name: str) -> Array:
    return cost_tables(terms(name))


def _jittered(name: str, chance: random.Random, spread: float) -> Array:
    return cost_tables({term: value + chance.gauss(0, spread) for term, value in terms(name).items()})


def _line(trail: Array, index: int) -> Line:
    return tuple(DEAL if move is None else str(move) for move in line_to(trail, index))


class Search:
    """One deal's search. Threads share it, each taking the next attempt."""

    def __init__(self, rules: Spider, position: Position, limit: Limit) -> None:
        self.budget = Budget(limit)
        self.line: Line | None = None
        self.lost = False
        self._rules, self._position = rules, position
        self._attempts = count()
        self._beam_tables = limit.megabytes * _BEAM_TABLES_PER_MEGABYTE

    def run(self) -> Sliced[None]:
        proof = self.prove(any_progress=False)
        return self.budget.timing(
            share_work(self.budget, lambda leader: self._take_turn(proof if leader else iter(())))
        )

    def beam(self, weights: Array, width: int, patience: int, opening: Line = ()) -> Sliced[None]:
        """One beam search that begins with these moves, for a line no longer than the best so far."""
        # The more threads, the less room each has, so that memory is bounded whatever the limit.
        width = min(width, self._beam_tables // self.budget.threads // _TABLES_PER_WIDTH)
        start = position_after(self._rules, self._position, opening)
        beam = new_beam(weights, stock_rows(start), seek.STRATA, width, width * _TABLES_PER_WIDTH)
        free = lay_out(weights, beam.piles, beam.tables, table_rows(start), len(beam.stock), len(start.runs))
        outcome, counted = PAUSED, 0
        while outcome == PAUSED and not self.budget.spent:
            longest = len(self.line) - len(opening) if self.line else _LONGEST
            outcome = seek.seek_win(beam, free, width, patience, longest, self.budget.slice(_SLICE))
            tables = int(beam.counts["tables"][0])
            self.budget.nodes += tables - counted
            counted = tables
            yield
        if outcome == FOUND:
            self._found(opening + _line(beam.trail, int(beam.counts["goal"][0])))

    def prove(self, any_progress: bool) -> Sliced[None]:
        """The complete search, a slice at a time. Most proofs are small, so it starts with little room."""
        weights, start = _weights("solver"), self._position
        for capacity in (_SMALL_PROOF, self._beam_tables // 3):
            proof = prove.new_proof(weights, stock_rows(start), capacity)
            lay_out(weights, proof.piles, proof.tables, table_rows(start), len(proof.stock), len(start.runs))
            nodes = 100
            while (outcome := prove.explore(proof, any_progress, self.budget.slice(nodes))) == PAUSED:
                self.budget.nodes += nodes
                nodes = min(2 * nodes, _SLICE)
                yield
            if outcome == EXHAUSTED:
                self.lost = self.budget.stopped = True
            elif outcome == FOUND:
                self.line = self.line or _line(proof.trail, int(proof.counts["goal"][0]))
            if outcome != OUT_OF_ROOM:
                return

    def warm_up(self) -> None:
        finish(self.beam(_weights("solver"), 1, 1))
        next(self.prove(any_progress=False), None)

    def _straighten(self, line: Line) -> Sliced[None]:
        """The complete search wanders. A beam does not, and can usually take over from some point along its line."""
        for eighths in range(1, 8):
            if self.line is line:
                yield from self.beam(_weights("solver"), 2 * _FIRST_WIDTH, _PATIENCE, line[: len(line) * eighths // 8])
        self._found(line)

    def _take_turn(self, proof: Iterator[None]) -> Sliced[None]:
        """A beam, and then the proof's share. With stock left a proof is rare, so that share is small."""
        before = self.budget.nodes
        yield from self._attempt(next(self._attempts))
        had_line = self.line is not None
        share = _PROOF_SHARE_WITH_STOCK if self._position.stock else _PROOF_SHARE
        until = self.budget.nodes + (self.budget.nodes - before) * share
        while not (self.line or self.budget.spent or next(proof, True)):
            yield
            if self.budget.nodes >= until:
                break
        if self.line and not had_line:
            yield from self._straighten(self.line)

    def _attempt(self, number: int) -> Sliced[None]:
        """Beams are chaotic, and a wider one is not always better. So each weighs things a little differently."""
        chance = random.Random(number)
        if line := self.line:
            cut = chance.randrange(3 * len(line) // 4 + 1) if number > _FRESH_STARTS and number % 3 else 0
            yield from self.beam(_jittered("shortest", chance, _JITTER), _SHORTENING_WIDTH, _PATIENCE, line[:cut])
            return
        width = int(_FIRST_WIDTH * 1.5 ** (number if number < _GROWING else chance.uniform(_GROWING - 5, _GROWING + 2)))
        weights = _jittered("solver", chance, _JITTER * min(number / 6, 2)) if number else _weights("solver")
        yield from self.beam(weights, width, _PATIENCE + min(number, 10))

    def _found(self, line: Line) -> None:
        if self.line is None or len(line) <= len(self.line):
            self.line = line
        if not self.budget.limit.shortest or len(line) == 1:
            self.budget.stopped = True
