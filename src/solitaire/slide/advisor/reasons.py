"""Why the Super Slide advisor plays a move, in one true sentence."""

from collections.abc import Sequence

from solitaire.core.cards import number_word, rank_name
from solitaire.core.rules import Step
from solitaire.slide.notation import COLUMNS, ROWS
from solitaire.slide.rules import SET_SIZE, Position


def explain(start: Position, steps: Sequence[Step[Position]]) -> tuple[str, ...]:
    """A reason for each step of a plan."""
    goal = steps[-1].position.set_ranks[len(start.sets) :]
    befores = [start, *(step.position for step in steps)]
    reasons = []
    for i, step in enumerate(steps):
        left = len(steps) - i - 1
        aim = f"; the {rank_name(goal[0])}s make a set {_later(left)}" if goal and left else ""
        reasons.append(f"{_deed(befores[i], step)}{aim}.")
    return tuple(reasons)


def _later(moves: int) -> str:
    return "on the next move" if moves == 1 else f"{number_word(moves)} moves later"


def _deed(before: Position, step: Step[Position]) -> str:
    after, alive = step.position, step.position.alive()
    made = [(after.deck[e.cards[0]].rank, e.value) for e in step.events if e.kind == "scored"]
    if made:
        return "Makes " + " and ".join(f"the set of {rank_name(r)}s for {r} × {v // r} = {v}" for r, v in made)
    if max(before.alive().values()) < SET_SIZE:
        return "Plays out the stock, since no rank can make a set now"
    for kind, cards, _ in step.events:
        rank = after.deck[cards[0]].rank
        if kind == "recycled":
            why = "you need later" if alive[rank] == SET_SIZE else "keeps the stock from shrinking"
            return f"Recycles the {rank_name(rank)}, which {why}"
        if kind == "discarded":
            return _discard(rank, alive[rank], rank in before.set_ranks)
    paired = (r for r, left in alive.items() if left >= SET_SIZE and _pairs(after, r) > _pairs(before, r))
    if rank := next(paired, 0):
        return f"Brings two {rank_name(rank)}s into one line"
    return f"Puts the {rank_name(before.deck[before.stock[0]].rank)} on the grid without losing a card"


def _discard(rank: int, left: int, scored: bool) -> str:
    name = rank_name(rank)
    if scored:
        return f"Discards the spare {name}, whose set is already made"
    if left == SET_SIZE:
        return f"Discards one {name}, which leaves three for the set"
    if left == SET_SIZE - 1:
        return f"Gives up the {name}s, as the best line found does without them"
    return f"Discards the {name}, which can no longer make a set"


def _pairs(position: Position, rank: int) -> int:
    holds = [card is not None and position.deck[card].rank == rank for card in position.grid]
    return sum(sum(holds[cell] for cell in line) > 1 for line in (*ROWS, *COLUMNS))
