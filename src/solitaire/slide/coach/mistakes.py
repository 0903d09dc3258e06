"""Which kind of mistake a move was: the difference from a better line that accounts for most of its cost."""

from typing import Literal, NamedTuple

from solitaire.slide.effects import at_edge, live_ranks
from solitaire.slide.rules import SET_SIZE
from solitaire.slide.telling import contrast
from solitaire.slide.telling.outcomes import Outcome

Kind = contrast.Kind | Literal["exposed-card", "other"]
LESSONS: dict[str, str] = {"exposed-card": "second"} | {str(kind): name for kind, name in contrast.LESSONS.items()}
"""The lesson that bears on each kind."""
_LEAST_WEIGHT = 3
"""A difference that weighs less is no reason for the stock to run out."""


class SlideMistake(NamedTuple):
    kind: Kind
    rank: int = 0


class Parting:
    """A move with the best line found after it, and a better line from the same position."""

    def __init__(self, played: Outcome, better: Outcome) -> None:
        self.played, self.better = played, better
        self.move, self.better_move = (Outcome(line.rules, line.start, line.moves[:1]) for line in (played, better))
        self.unmade = live_ranks(played.end) if played.end.is_over else []
        """The ranks that the stock ran out on. While cards are unseen, the played line is too short to tell."""
        self.later_loss = self.move.end.ceiling() - played.end.ceiling()
        """The points that the move left within reach, and that the best line found after it still missed."""


def find_mistake(parting: Parting) -> SlideMistake:
    """The weightiest difference between the two first moves.

    If more is lost later than by the move's own discard or early set, the hand was a race with the stock. Then those
    are not the reason, unless the better line makes the very rank that was lost.
    """
    found = contrast.advantages(parting.better_move, parting.move)
    for kind, rank, weight in found:
        exact = kind in ("second-discard", "early-set")
        if exact and weight < parting.later_loss and not (kind == "second-discard" and rank in parting.better.sets):
            continue
        if weight >= _LEAST_WEIGHT or not parting.unmade:
            return SlideMistake(kind, rank)
    missed = [rank for rank in parting.better.sets if rank not in parting.played.sets]
    if missed and parting.played.end.is_over:
        return _exposed_card(parting, missed[0]) or SlideMistake("missed-set", missed[0])
    if parting.unmade:
        return SlideMistake("stock-out")
    exposed = (_exposed_card(parting, rank) for rank in parting.played.ruined)
    return next(filter(None, exposed), SlideMistake("other"))


def _exposed_card(parting: Parting, rank: int) -> SlideMistake | None:
    """The move leaves more of a rank's last three cards at the edge, and the best line found after it loses one."""
    mine, best = parting.move.end, parting.better_move.end
    last_three = mine.alive()[rank] == SET_SIZE == best.alive()[rank]
    exposed = last_three and rank in parting.played.ruined and at_edge(mine, rank) > at_edge(best, rank)
    return SlideMistake("exposed-card", rank) if exposed else None
