"""The few best ends of a search that really differ, and a closer look at them."""

from typing import Annotated

import numpy as np

from solitaire.search.jit import Array, Record, helper, kernel
from solitaire.spider.kernels.beam import Beam
from solitaire.spider.kernels.features import TURN
from solitaire.spider.kernels.layout import COLUMNS
from solitaire.spider.kernels.lookahead import draw_samples, judge_samples, mean_chance, set_up
from solitaire.spider.kernels.plan import NO_PLAN, NOWHERE, Planner, best_plan
from solitaire.spider.kernels.selfplay import note_end
from solitaire.spider.kernels.snapshots import SNAPSHOT

RIVAL = np.dtype(
    [
        ("end", SNAPSHOT),
        ("index", "i4"),  # among the beam's tables
        ("odds", "i4"),
        ("merit", "i4"),
        ("chance", "i4"),  # by the last look
    ],
    align=True,
)
CANDIDATE = np.dtype([("essence", "i8"), ("index", "i4"), ("standing", "i4"), ("aim", "i4")], align=True)
"""Its aim is the column that it bares, or COLUMNS for the deal."""


@kernel
def find_rivals(
    planner: Planner,
    start: Annotated[Array, SNAPSHOT],
    width: int,
    close: int,
    sameness: int,
    candidates: Annotated[Array, CANDIDATE],
    rivals: Annotated[Array, RIVAL],
) -> int:
    """Search, and fill `rivals` with ends whose merit is `close` to the best. Returns their number.

    An end is handicapped by `sameness` for each one already chosen that has the same aim.
    """
    best = best_plan(planner, set_up(planner, start[0]), width)
    if best == NO_PLAN:
        return 0
    ends, count = planner.ends, 0
    for index in range(planner.beam.counts[0].tables):
        if ends[index].merit >= ends[best].merit - close:
            _describe(planner.beam, index, ends[index], candidates[count])
            count += 1
    for found in range(len(rivals)):
        top = 0
        for i in range(count):
            top = i if candidates[i].standing > candidates[top].standing else top
        chosen, rival = candidates[top], rivals[found]
        if chosen.standing <= NOWHERE:
            return found
        note_end(planner, chosen.index, rival.end)
        rival.index, rival.odds, rival.merit = chosen.index, ends[chosen.index].odds, ends[chosen.index].merit
        for other in candidates[:count]:
            other.standing -= sameness * (other.aim == chosen.aim)
            other.standing = NOWHERE if other.essence == chosen.essence else other.standing
    return len(rivals)


@helper
def _describe(beam: Beam, index: int, end: Record, candidate: Record) -> None:
    """Moves that baring a card does not depend on can wait until it is known. Plans that differ only in those have
    the same essence: the columns that the other moves leave."""
    candidate.index, candidate.standing, candidate.aim = index, end.merit, COLUMNS
    involved, at = (1 << COLUMNS) - 1, index
    if end.kind == TURN:
        candidate.aim = beam.trail[index].move & 15
        involved = 1 << candidate.aim
    while at:
        move = beam.trail[at].move
        touched = 1 << (move & 15) | 1 << (move >> 4 & 15)
        involved |= touched if involved & touched else 0
        at = beam.trail[at].parent
    candidate.essence = 0
    for column in range(COLUMNS):
        candidate.essence += beam.piles[beam.tables[index].columns[column]].key * (involved >> column & 1)


@kernel
def look_at(planner: Planner, rival: Annotated[Array, RIVAL], width: int, deals: int, seed: int) -> int:
    """Give `rival[0]` its mean chance over the cards that it could be shown. Returns the tables looked at."""
    count = draw_samples(planner.samples[0], rival[0].end, deals, seed)
    nodes = judge_samples(planner, rival[0].end, count, width)
    rival[0].chance = mean_chance(planner.samples[0], count)
    return nodes
