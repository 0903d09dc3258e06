"""What the solver has found out about a deal, and the verdict on a position that follows from it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from solitaire.core.rules import position_after
from solitaire.search.coaching import Moves
from solitaire.search.definition import GameDefinition
from solitaire.search.results import Limit, Solution
from solitaire.search.slices import Sliced

NO_BOUND = 10**9
_KEPT = 96


class Known(NamedTuple):
    """What is known of a position: the best payoff found, its line from the deal, and a proven bound."""

    payoff: int
    line: Moves
    bound: int


@dataclass
class Findings:
    """The payoff of each line found and the proven bounds, both keyed by moves from the opening."""

    lines: dict[Moves, int] = field(default_factory=dict)
    bounds: dict[Moves, int] = field(default_factory=dict)

    def searching(self, definition: GameDefinition[Any], moves: Moves, position: Any, limit: Limit) -> Sliced[int]:
        """Run the solver on the position that `moves` lead to. Returns the payoff of its line."""
        solution = yield from definition.engine.solving(position, limit)
        payoff = definition.engine.payoff(position_after(definition.rules, position, solution.moves))
        proven = is_proof(solution)
        self.merge(Findings({moves + solution.moves: payoff} if payoff else {}, {moves: payoff} if proven else {}))
        return payoff

    def merge(self, other: "Findings") -> None:
        self.lines |= other.lines
        self.bounds |= other.bounds
        for table in (self.lines, self.bounds):
            while len(table) > _KEPT:
                # The first entry stays: it is usually the best line of the whole deal.
                del table[list(table)[1]]

    def along(self, moves: Moves) -> list[Known]:
        """What is known after each number of these moves, from none to all."""
        best: list[tuple[int, Moves]] = [(0, ())] * (len(moves) + 1)
        for line, payoff in self.lines.items():
            at = _shared(line, moves)
            best[at] = max(best[at], (payoff, line), key=_priority)
        for at in range(len(moves) - 1, -1, -1):
            best[at] = max(best[at], best[at + 1], key=_priority)
        proofs = {len(prefix): bound for prefix, bound in self.bounds.items() if moves[: len(prefix)] == prefix}
        known, bound = [], NO_BOUND
        for at, (payoff, line) in enumerate(best):
            bound = min(bound, proofs.get(at, NO_BOUND))
            known.append(Known(payoff, line, bound))
        return known


def is_proof(solution: Solution) -> bool:
    """Whether nothing better than its line exists."""
    return solution.optimal or (solution.result == "lost" and not solution.moves)


def last_with_best(known: list[Known]) -> int | None:
    """The greatest number of moves after which the deal's best found result was still found."""
    best = known[0].payoff
    return max(at for at, there in enumerate(known) if there.payoff == best) if best else None


def _priority(entry: tuple[int, Moves]) -> tuple[int, int]:
    return entry[0], -len(entry[1])


def _shared(a: Moves, b: Moves) -> int:
    return next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


@dataclass(frozen=True)
class Verdict:
    payoff: int
    """The best payoff found: 1 for a win in Spider, the score in Super Slide."""
    proven: bool
    """Whether it is proven that nothing better exists."""
    line: Moves
    """The moves from here that reach it."""
    best: int
    """The best payoff found from the opening."""
    rewind: int | None
    """The last move count at which `best` was still found, if that is not here."""


def verdict(definition: GameDefinition[Any], findings: Findings, moves: Moves, position: Any) -> Verdict:
    known = findings.along(moves)
    here, last = known[-1], last_with_best(known)
    payoff = max(here.payoff, definition.engine.payoff(position))
    return Verdict(
        payoff=payoff,
        proven=payoff >= min(here.bound, definition.engine.ceiling(position)),
        line=here.line[len(moves) :],
        best=max(known[0].payoff, payoff),
        rewind=last if known[0].payoff > payoff else None,
    )
