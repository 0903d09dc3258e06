"""Fits the lines that turn a network's log-odds into the real advisor's chance, and rewrites their file.

    python -m tuning.calibration spider4 --deals 800

Every position where a plan began counts, in games like those of `benchmarks.calibration`, on other seeds.
"""

import json
from collections.abc import Sequence
from functools import partial

import numpy as np

from benchmarks.calibration import parse_options, play_on
from benchmarks.luck import lucks
from benchmarks.saved import each_seed
from solitaire import catalog
from solitaire.core.rules import Step
from solitaire.search.jit import Array
from solitaire.spider.advisor import analysis
from solitaire.spider.advisor.calibration import LINES
from solitaire.spider.kernels.network import NAT
from solitaire.spider.masked import masked_position
from solitaire.spider.rules import COLUMNS, Position, Spider, is_progress
from solitaire.spider.seen import see

_SMOOTHING = 30.0
"""The pull of each line towards its neighbours, and towards a slope of 1. The positions of one game tell much the same
story, so it is strong."""


def observe(game: str, source: str | None, seed: int) -> list[tuple[int, float, float]]:
    rules, tree, first = play_on(game, seed, source)
    return observations(rules, tree.steps()[first:])


def observations(rules: Spider, steps: Sequence[Step[Position]]) -> list[tuple[int, float, float]]:
    """For each position: the deals left, the network's log-odds, and the result less the luck still to come."""
    won, luck, seen = rules.is_win(steps[-1].position), lucks(rules, steps), []
    for at, step in enumerate(steps):
        if at == 0 or step.move == "deal" or is_progress(step):
            masked = masked_position(rules, see(step.position))
            if masked.unseen and (logit := analysis.searched_logit(masked, analysis.WIDTH)) is not None:
                seen.append((len(step.position.stock) // COLUMNS, logit / NAT, won - sum(luck[at:])))
    return seen


def fit_lines(seen: Array) -> Array:
    """Logistic regression by Newton's method: a slope and a shift for each number of deals left."""
    deals, logit, results = seen.T
    inputs = (np.eye(6)[deals.astype(int), :, None] * np.stack([logit, logit * 0 + 1], axis=1)[:, None]).reshape(-1, 12)
    changes = np.kron(np.diff(np.eye(6), axis=0), np.eye(2))
    lines = np.tile([1.0, 0.0], 6)
    pull, straight = _SMOOTHING * changes.T @ changes, np.diag(_SMOOTHING * lines)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ lines))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + pull + straight
        slope = inputs.T @ (chances - results) + pull @ lines + straight @ (lines - 1)
        lines -= np.linalg.solve(curvature, slope)
    return lines.reshape(6, 2)


def write_lines(suits: str, lines: Array) -> None:
    known = json.loads(LINES.read_text()) | {suits: lines.round(2).tolist()}
    LINES.write_text("{\n" + ",\n".join(f' "{name}": {json.dumps(rows)}' for name, rows in known.items()) + "\n}\n")


def main() -> None:
    options = parse_options(__doc__, 700_001)
    warm_up = catalog.DEFINITIONS[options.game].engine.warm_up
    games = each_seed(
        partial(observe, options.game, options.source), options.seeds, options.jobs, warm_up, options.save
    )
    write_lines(
        options.game.removeprefix("spider"), fit_lines(np.array([row for rows in games.values() for row in rows]))
    )


if __name__ == "__main__":
    main()
