"""The Spider solver, which knows every card.

Beam searches of growing width look for a win. Between them the complete search gets its share of the work: it
proves losses, and finds the narrow wins that a beam drops.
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

_FIRST_WIDTH, _WIDEST = 24, 6144
_BEAM_TABLES = 3_000_000
_PROOF_TABLES = (12_000, 380_000, 1_500_000)
_TABLES_PER_WIDTH = 900
_PATIENCE = 14
_LONGEST = 1000
_SLICE = 20_000
_JITTER = 5.0


@cache
def _weights(name: str) -> Array:
    return cost_tables(terms(name))


class Search:
    """One deal's search. Threads share it, each taking the next attempt."""

    def __init__(self, position: Position, limit: Limit) -> None:
        self.budget = Budget(limit)
        self.line: Line | None = None
        self.lost = False
        self._runs = len(position.runs)
        self._cards, self._stock = table_rows(position), stock_rows(position)
        self._attempts = count()

    def run(self) -> None:
        proof = self.prove(any_progress=False)
        share_work(self.budget, lambda leader: self._take_turn(proof if leader else iter(())))

    def beam(self, weights: Array, width: int, patience: int) -> None:
        """One beam search, for a line shorter than any found so far."""
        # The more threads, the less room each has, so that memory is bounded whatever the limit.
        room = _BEAM_TABLES // self.budget.threads
        width = min(width, _WIDEST // self.budget.threads)
        beam = new_beam(weights, self._stock, seek.STRATA, width, min(width * _TABLES_PER_WIDTH, room))
        free = lay_out(weights, beam.piles, beam.tables, self._cards, len(self._stock), self._runs)
        outcome, counted = seek.PAUSED, 0
        while outcome == seek.PAUSED and not self.budget.spent:
            longest = len(self.line) - 1 if self.line else _LONGEST
            outcome = seek.seek_win(beam, free, width, patience, longest, self.budget.slice(_SLICE))
            tables = int(beam.counts["tables"][0])
            self.budget.nodes += tables - counted
            counted = tables
        if outcome >= 0:
            self._found(beam.trail, outcome)

    def prove(self, any_progress: bool) -> Iterator[None]:
        """The complete search, a slice at a time. Most proofs are small, so it starts with little room."""
        weights = _weights("solver")
        for capacity in _PROOF_TABLES:
            proof = prove.new_proof(weights, self._stock, capacity)
            lay_out(weights, proof.piles, proof.tables, self._cards, len(self._stock), self._runs)
            nodes = 100
            while (outcome := prove.explore(proof, any_progress, self.budget.slice(nodes))) == prove.PAUSED:
                self.budget.nodes += nodes
                nodes = min(2 * nodes, _SLICE // 4)
                yield
            if outcome == prove.IMPOSSIBLE:
                self.lost = self.budget.stopped = True
            elif outcome >= 0:
                self._found(proof.trail, outcome)
            if outcome != prove.OUT_OF_ROOM:
                return

    def _take_turn(self, proof: Iterator[None]) -> None:
        """A beam, and then the proof's share. With stock left a proof is rare, so that share is small."""
        before = self.budget.nodes
        self._attempt(next(self._attempts))
        until = self.budget.nodes + (self.budget.nodes - before) // (40 if len(self._stock) else 1)
        while not (self.line or self.budget.spent or next(proof, True)) and self.budget.nodes < until:
            pass

    def _attempt(self, number: int) -> None:
        """Each attempt is wider than the last, and weighs things a little differently."""
        name = "shortest" if self.line else "solver"
        width = min(int(_FIRST_WIDTH * 1.6 ** min(number + 6 * bool(self.line), 30)), _WIDEST)
        weights = _weights(name)
        if number > 1:
            chance, spread = random.Random(number), _JITTER / 4 if self.line else _JITTER * min(number / 8, 2)
            weights = cost_tables({term: value + chance.gauss(0, spread) for term, value in terms(name).items()})
        self.beam(weights, width, _PATIENCE + min(number, 20))

    def _found(self, trail: Array, index: int) -> None:
        line = tuple(DEAL if move is None else str(move) for move in line_to(trail, index))
        if self.line is None or len(line) < len(self.line):
            self.line = line
        if not self.budget.limit.shortest or len(line) == 1:
            self.budget.stopped = True


def solve(rules: Spider, position: Position, limit: Limit) -> Solution:
    if rules.is_win(position):
        return Solution(result="won", score=rules.score(position))
    search = Search(position, limit)
    search.run()
    end = position_after(rules, position, search.line or ())
    if search.line and not rules.is_win(end):
        raise RuntimeError("the solver's line does not win under the plain rules")
    result: Result = "won" if search.line else "lost" if search.lost else "unknown"
    return Solution(result=result, score=rules.score(end), moves=search.line or (), seconds=search.budget.seconds)


def seek_progress(position: Position, limit: Limit) -> Search:
    """With the stock spent, the complete search for any way to turn a card or finish a run."""
    search = Search(position, limit)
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
    return Outlook(dead_end=seek_progress(position, limit).lost)


def warm_up(rules: Spider) -> None:
    search = Search(rules.start(rules.cards), Limit(seconds=None, nodes=200))
    search.beam(_weights("solver"), 1, 1)
    next(search.prove(any_progress=False), None)
