"""Fits the weights by which the visible differences between two Spider lines are ranked, and rewrites their file.

    python -m tuning.contrast

The lines are the advisor's candidates, the obvious moves and some at random, along games that stray from its plans now
and then. Each line's merits are fitted to the network's view of it, against the other lines from the same position.
"""

import argparse
import json
import random
from collections.abc import Iterator

import numpy as np

from benchmarks.common import row
from solitaire import catalog
from solitaire.core.rules import replay
from solitaire.search.coaching import Moves
from solitaire.search.jit import Array
from solitaire.spider.advisor import analysis
from solitaire.spider.masked import MaskedPosition, masked_position
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import Spider, deal_refusal, is_progress
from solitaire.spider.seen import see
from solitaire.spider.telling.contrast import MERITS, WEIGHTS, Ending
from solitaire.spider.telling.outcomes import LineOutcome
from solitaire.spider.telling.reasons import at_once

_WIDTH, _STRAYING, _DECIDED = 16, 0.2, 3.0
"""The width of the searches, how often a game takes a line at random, and the log-odds past which it stops."""
_AIMLESS = 10


def aimless(masked: MaskedPosition, best: Moves, dice: random.Random) -> list[Moves]:
    """A part of the best line, a few moves at random, and then a card turned or the deal, if either can follow.

    Good lines alone would hide what a merit is worth, since each makes up for one lack with something else.
    """
    rules, position, line = masked.rules, masked.position, list[str]()
    for planned in [*best[: dice.randrange(len(best))], *[None] * dice.randrange(3)]:
        step = rules.play(position, planned or dice.choice(rules.legal(position)))
        if step.move == DEAL or is_progress(step) or rules.status(step.position) != "playing":
            break
        position = step.position
        line.append(step.move)
    ends = [step.move for step in at_once(masked._replace(position=position))] + [DEAL] * (not deal_refusal(position))
    return [(*line, dice.choice(ends))] if ends else []


def choices(game: str, seed: int) -> Iterator[Array]:
    """For each position of a game, a row for each line: whether it deals, its log-odds, and its merits."""
    tree, dice = catalog.deal(game, str(seed)), random.Random(seed)
    rules = tree.rules
    assert isinstance(rules, Spider)
    while lines := analysis.best_lines(rules, seen := see(tree.position), _WIDTH):
        masked, rows = masked_position(rules, seen), []
        lines += [*analysis.short_lines(rules, seen, 3, _WIDTH), *((step.move,) for step in at_once(masked))]
        lines += [line for _ in range(_AIMLESS) for line in aimless(masked, lines[0], dice)]
        for line in dict.fromkeys(lines):
            outcome = LineOutcome(masked.position, replay(rules, masked.position, line))
            ending = Ending(masked, outcome)
            logit = analysis.glance(masked, outcome.steps)
            rows.append([outcome.deals, logit, *(merit.amount(ending) for merit in MERITS.values())])
        if abs(rows[0][1]) > _DECIDED or not masked.unseen:
            return
        yield np.array(rows)
        tree.play(dice.choice(lines[:4]) if dice.random() < _STRAYING else lines[0])


def fit(groups: list[Array]) -> tuple[Array, float]:
    """Least squares within each group, with no weight below 0. Also gives the share of the variance explained."""
    centred = np.concatenate([rows - rows.mean(axis=0) for rows in groups if len(rows) > 1])
    logits, merits = centred[:, 1], centred[:, 2:]
    kept = np.ones(len(MERITS), bool)
    while (weights := np.linalg.lstsq(merits * kept, logits, rcond=None)[0] * kept).min() < 0:
        kept[weights.argmin()] = False
    return weights, 1 - (logits - merits @ weights).var() / logits.var()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    seeds = range(700_001, 700_001 + parser.parse_args().deals)
    fitted: dict[str, dict[str, dict[str, float]]] = {}
    for suits in "421":
        groups = [rows for seed in seeds for rows in choices(f"spider{suits}", seed)]
        for kind, chosen in (("turn", groups), ("deal", [rows[rows[:, 0] == 1] for rows in groups])):
            weights, explained = fit(chosen)
            fitted.setdefault(suits, {})[kind] = dict(zip(MERITS, abs(weights).round(3).tolist(), strict=True))
            row(suits, kind, f"{sum(map(len, chosen))} lines", f"{explained:.0%} of the variance explained")
    WEIGHTS.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
