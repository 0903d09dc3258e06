"""What each set of named weights is tuned for. Higher is better, and no deal is one that a benchmark reports."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from solitaire import catalog
from solitaire.search.results import Limit
from solitaire.search.slices import finish
from solitaire.search.terms import Terms
from solitaire.slide import solver as slide_solver
from solitaire.slide import weights as slide_weights
from solitaire.spider.advisor.calibration import chance_of
from solitaire.spider.advisor.networks import shipped
from solitaire.spider.advisor.planner import search
from solitaire.spider.advisor.workspace import Workspace, new_planner
from solitaire.spider.kernels.candidates import POOL_ENTRY
from solitaire.spider.kernels.features import TO_MOVE
from solitaire.spider.kernels.network import CERTAIN
from solitaire.spider.kernels.selfplay import MOST_WIDENING
from solitaire.spider.rules import Spider
from solitaire.spider.solver import Search
from solitaire.spider.weights import DATA, cost_tables
from tuning.selfplay import play_games

Objective = Callable[[Terms], float]
_SPIDER = Spider("spider4", "SHDCSHDC")
_UNLIMITED = Limit(seconds=None)


def _spider_lines(sample: int, deals: int, width: int, to_beat: int) -> Objective:
    """The mean of the moves saved below `to_beat` by one beam."""
    positions = [catalog.deal("spider4", f"tune {sample} {i}").position for i in range(deals)]

    def objective(trial: Terms) -> float:
        weights, saved = cost_tables(trial), 0
        for position in positions:
            search = Search(_SPIDER, position, _UNLIMITED)
            search.line = ("",) * to_beat
            finish(search.beam(weights, width, patience=14))
            saved += to_beat - len(search.line)
        return saved / deals

    return objective


def spider_solver(sample: int) -> Objective:
    """Rewards one narrow beam for winning at all, and less for a shorter win."""
    return _spider_lines(sample, deals=20, width=40, to_beat=340)


def spider_shortest(sample: int) -> Objective:
    return _spider_lines(sample, deals=5, width=200, to_beat=146)


def spider_advisor(sample: int) -> Objective:
    """These weights only steer the search, so they are judged by the winning chances of the plans that it finds."""
    width, planner = 8, new_planner(shipped(), 4, 8 * MOST_WIDENING)
    space = Workspace(planner, np.empty(len(planner.leaves), POOL_ENTRY), suits=4)
    positions = play_games(
        planner, range(10**12 + sample * 100, 10**12 + sample * 100 + 30), 4, width, sure=3.5
    ).positions
    starts = positions[positions["kind"] == TO_MOVE]

    def objective(trial: Terms) -> float:
        planner.beam.weights[:] = cost_tables(trial)
        found = (search(space, start, width).candidates["logit"][:1] for start in starts.reshape(-1, 1))
        return sum(chance_of(int(logit)) for best in found for logit in best) / CERTAIN / len(starts)

    return objective


def slide_solver_lines(sample: int) -> Objective:
    """Perfect scores by one narrow beam, the shorter the better."""
    trees = [catalog.deal(("slide", "slide-gaps")[i % 4 == 0], f"tune {sample} {i}") for i in range(30)]

    def objective(trial: Terms) -> float:
        weights, total = slide_weights.priority_weights(trial, slide_solver.STRICT), 0.0
        for tree in trees:
            search = slide_solver.Search(tree.rules, tree.position, _UNLIMITED)  # type: ignore[arg-type]
            finish(search.beam(weights, 6, search.bound - 1))
            total += 1 - len(search.best[1]) / 400 if search.best[1] else 0
        return total / len(trees)

    return objective


OBJECTIVES: dict[str, tuple[Path, Callable[[int], Objective]]] = {
    "spider-solver": (DATA / "solver.json", spider_solver),
    "spider-shortest": (DATA / "shortest.json", spider_shortest),
    "spider-advisor": (DATA / "advisor.json", spider_advisor),
    "slide-solver": (slide_weights.DATA / "solver.json", slide_solver_lines),
}
