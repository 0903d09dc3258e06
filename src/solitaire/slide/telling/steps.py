"""Cutting a plan into steps that each end with a gain."""

from collections.abc import Sequence

from solitaire.core.language import gettext
from solitaire.search.results import Stage
from solitaire.slide import names
from solitaire.slide.effects import cells_of
from solitaire.slide.rules import SET_SIZE
from solitaire.slide.telling.deeds import deed, shape_deed
from solitaire.slide.telling.outcomes import Outcome
from solitaire.slide.telling.shapes import Shape

LONGEST_STEP = 4
"""The most moves in a step that a player can be expected to find."""


def told_steps(moves: Sequence[Outcome]) -> tuple[Stage, ...]:
    """The steps of a plan, which is given move by move.

    A step ends where a rank that the plan makes comes nearer to its set than it has been, or has more of its three
    cards on the grid. It also ends where another rank first comes to one push from a set, and with the last move.
    """
    wanted, nearest = moves[-1].sets, dict(moves[0].shapes_before)
    laid = {rank: len(cells_of(moves[0].start, rank)) for rank in wanted}
    steps, begun = [], 0
    for made, move in enumerate(moves[:-1], 1):
        nearer = [rank for rank, shape in move.shapes.items() if shape > nearest[rank]]
        worth_a_step = [rank for rank in nearer if rank in wanted or move.shapes[rank] == Shape.READY]
        arrived = [rank for rank in wanted if laid[rank] < len(cells_of(move.end, rank)) <= SET_SIZE]
        nearest |= {rank: move.shapes[rank] for rank in nearer}
        laid |= {rank: laid[rank] + 1 for rank in arrived}
        if worth_a_step:
            rank = max(worth_a_step, key=lambda rank: rank in wanted)
            text = shape_deed(rank, move.shapes[rank]).order
        elif arrived:
            text = gettext("Bring one of the {ranks} from the stock to the grid.", ranks=names.several(arrived[0]))
        else:
            continue
        steps.append(Stage(text, made - begun))
        begun = made
    return (*steps, Stage(deed(moves[-1]).order, len(moves) - begun))


def is_deep(steps: Sequence[Stage]) -> bool:
    return any(step.moves > LONGEST_STEP for step in steps)
