"""Why a move in Super Slide lowered the best score. A cause is named only for the points that it is sure to cost."""

from solitaire.core.cards import rank_name
from solitaire.core.rules import Step
from solitaire.slide.rules import SET_SIZE, Position


def explain_loss(before: Position, step: Step[Position], best: Position, rest: Position) -> str:
    """Why a move cost points. `best` and `rest` are where the best lines found end, from before it and after."""
    lost, sure = best.score - rest.score, best.score - step.position.ceiling()
    if sure <= 0:
        return _difference(best, rest)
    causes = " and ".join(_causes(before, step))
    return causes if sure == lost else f"{causes}, which accounts for {sure} of the {lost} points"


def _causes(before: Position, step: Step[Position]) -> list[str]:
    """Each way in which the move lowered the ceiling, in words."""
    after, causes = step.position, []
    waiting = [rank for rank, left in after.alive().items() if left >= SET_SIZE]
    for kind, cards, _ in step.events:
        rank = after.deck[cards[0]].rank
        if kind == "discarded" and before.alive()[rank] == SET_SIZE:
            causes.append(f"second {rank_name(rank)} discarded: no set of {rank_name(rank)}s")
        if kind == "scored" and waiting and waiting[0] < rank and not after.is_over:
            causes.append(f"{rank_name(rank)}s scored before {rank_name(waiting[0])}s, so at a lower multiplier")
    return causes + ["the stock ran out"] * bool(after.is_over and waiting)


def _difference(best: Position, rest: Position) -> str:
    """How the two best lines differ, in words, for when no cause is known."""
    if missing := sorted(set(best.set_ranks) - set(rest.set_ranks)):
        *others, last = (f"{rank_name(rank)}s" for rank in missing)
        ranks = f"{', '.join(others)} or {last}" if others else last
        return f"the best line found after it makes no set of {ranks}"
    return "the best line found after it makes its sets in a worse order"
