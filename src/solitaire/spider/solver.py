"""The Spider solver, which knows every card.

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
from solitaire.search.results import Budget, Limit, Outlook, Result, Solution
from solitaire.search.threads import share_work
from solitaire.spider.kernels import prove
from solitaire.spider.kernels import solve as seek
from solitaire.spider.kernels.beam import new_beam
from solitaire.spider.kernels.tables import lay_out
from solitaire.spider.notation import DEAL
from solitaire.spider.packing import line_to, stock_rows, table_rows
from solitaire.spider.rules import Position, Spider
from solitaire.spider.weights import cost_tables, terms

Line = tuple[str, ...]

_FIRST_WIDTH, _GROWING = 64, 8
_SHORTENING_WIDTH, _FRESH_STARTS = 600, 24
_BEAM_TABLES = 3_000_000
_PROOF_TABLES = (12_000, 1_000_000)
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

    def run(self) -> None:
        proof = self.prove(any_progress=False)
        share_work(self.budget, lambda leader: self._take_turn(proof if leader else iter(())))

    def beam(self, weights: Array, width: int, patience: int, opening: Line = ()) -> None:
        """One beam search that begins with these moves, for a line no longer than the best so far."""
        # The more threads, the less room each has, so that memory is bounded whatever the limit.
        width = min(width, _BEAM_TABLES // self.budget.threads // _TABLES_PER_WIDTH)
        start = position_after(self._rules, self._position, opening)
        beam = new_beam(weights, stock_rows(start), seek.STRATA, width, width * _TABLES_PER_WIDTH)
        free = lay_out(weights, beam.piles, beam.tables, table_rows(start), len(beam.stock), len(start.runs))
        outcome, counted = seek.PAUSED, 0
        while outcome == seek.PAUSED and not self.budget.spent:
            longest = len(self.line) - len(opening) if self.line else _LONGEST
            outcome = seek.seek_win(beam, free, width, patience, longest, self.budget.slice(_SLICE))
            tables = int(beam.counts["tables"][0])
            self.budget.nodes += tables - counted
            counted = tables
        if outcome >= 0:
            self._found(opening + _line(beam.trail, outcome))

    def prove(self, any_progress: bool) -> Iterator[None]:
        """The complete search, a slice at a time. Most proofs are small, so it starts with little room."""
        weights, start = _weights("solver"), self._position
        for capacity in _PROOF_TABLES:
            proof = prove.new_proof(weights, stock_rows(start), capacity)
            lay_out(weights, proof.piles, proof.tables, table_rows(start), len(proof.stock), len(start.runs))
            nodes = 100
            while (outcome := prove.explore(proof, any_progress, self.budget.slice(nodes))) == prove.PAUSED:
                self.budget.nodes += nodes
                nodes = min(2 * nodes, _SLICE)
                yield
            if outcome == prove.IMPOSSIBLE:
                self.lost = self.budget.stopped = True
            elif outcome >= 0:
                line = _line(proof.trail, outcome)
                if not (any_progress or self.line):
                    self._straighten(line)
                self._found(line)
            if outcome != prove.OUT_OF_ROOM:
                return

    def _straighten(self, line: Line) -> None:
        """The complete search wanders. A beam does not, and can usually take over from some point along its line."""
        self.line = line
        for eighths in range(1, 8):
            if self.line is line:
                self.beam(_weights("solver"), 2 * _FIRST_WIDTH, _PATIENCE, line[: len(line) * eighths // 8])

    def _take_turn(self, proof: Iterator[None]) -> None:
        """A beam, and then the proof's share. With stock left a proof is rare, so that share is small."""
        before = self.budget.nodes
        self._attempt(next(self._attempts))
        share = _PROOF_SHARE_WITH_STOCK if self._position.stock else _PROOF_SHARE
        until = self.budget.nodes + (self.budget.nodes - before) * share
        while not (self.line or self.budget.spent or next(proof, True)) and self.budget.nodes < until:
            pass

    def _attempt(self, number: int) -> None:
        """Beams are chaotic, and a wider one is not always better. So each weighs things a little differently."""
        chance = random.Random(number)
        if line := self.line:
            cut = chance.randrange(3 * len(line) // 4 + 1) if number > _FRESH_STARTS and number % 3 else 0
            self.beam(_jittered("shortest", chance, _JITTER), _SHORTENING_WIDTH, _PATIENCE, line[:cut])
            return
        width = int(_FIRST_WIDTH * 1.5 ** (number if number < _GROWING else chance.uniform(_GROWING - 5, _GROWING + 2)))
        weights = _jittered("solver", chance, _JITTER * min(number / 6, 2)) if number else _weights("solver")
        self.beam(weights, width, _PATIENCE + min(number, 10))

    def _found(self, line: Line) -> None:
        if self.line is None or len(line) <= len(self.line):
            self.line = line
        if not self.budget.limit.shortest or len(line) == 1:
            self.budget.stopped = True


def solve(rules: Spider, position: Position, limit: Limit) -> Solution:
    if rules.is_win(position):
        return Solution(result="won", score=rules.score(position))
    search = Search(rules, position, limit)
    search.run()
    end = position_after(rules, position, search.line or ())
    if search.line and not rules.is_win(end):
        raise RuntimeError("the solver's line does not win under the plain rules")
    result: Result = "won" if search.line else "lost" if search.lost else "unknown"
    seconds, nodes = search.budget.seconds, search.budget.nodes
    return Solution(result=result, score=rules.score(end), moves=search.line or (), seconds=seconds, nodes=nodes)


def seek_progress(rules: Spider, position: Position, limit: Limit) -> Search:
    """With the stock spent, the complete search for any way to turn a card or finish a run."""
    search = Search(rules, position, limit)
    for _ in search.prove(any_progress=True):
        if search.budget.spent:
            break
    return search


def outlook(rules: Spider, position: Position, limit: Limit) -> Outlook:
    """With the stock spent: is the win certain, or is no progress possible?"""
    if position.stock or rules.status(position) != "playing":
        return Outlook()
    if not any(position.down) and (win := solve(rules, position, limit).moves):
        return Outlook(finish=win)
    return Outlook(dead_end=seek_progress(rules, position, limit).lost)


def warm_up(rules: Spider) -> None:
    search = Search(rules, rules.start(rules.cards), Limit(seconds=None, nodes=200))
    search.beam(_weights("solver"), 1, 1)
    next(search.prove(any_progress=False), None)
