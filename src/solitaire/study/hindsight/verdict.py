"""The answer to "can this still be won?", from what has been found so far."""

from dataclasses import dataclass
from typing import Any

from solitaire.search.coaching import Moves
from solitaire.search.definition import GameDefinition
from solitaire.study.hindsight.findings import Findings, last_with_best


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
