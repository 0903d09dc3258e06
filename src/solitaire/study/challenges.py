"""Two games on one deal."""

from collections.abc import Sequence
from typing import Any

from solitaire.core.rules import Step
from solitaire.search.definition import GameDefinition


def parting(definition: GameDefinition[Any], ours: Sequence[Step[Any]], theirs: Sequence[Step[Any]]) -> tuple[int, int]:
    """The moves that each had made at the last position that both reached.

    Lines that make the same moves in another order meet again, so they have not parted. Two wins end on the same bare
    position by any road, so a game's last position counts only if the one before it is shared too.
    """
    # A view names each card by its place in the deck, so twins that have changed places make another position.
    mine, yours = ([repr(definition.presenter.view(step.position)) for step in line] for line in (ours, theirs))
    if definition.rules.status(ours[-1].position) != "playing" and mine[-1] == yours[-1] and mine[-2:] != yours[-2:]:
        mine.pop()
    reached = {position: moves for moves, position in enumerate(yours)}
    return next((moves, reached[mine[moves]]) for moves in reversed(range(len(mine))) if mine[moves] in reached)
