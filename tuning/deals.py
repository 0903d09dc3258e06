"""Rates deals, and rewrites one game's part of the shipped pool.

    python -m tuning.deals spider4 --save ratings.jsonl

It also prints how many deals were won how often, from which the bounds between difficulties are set. Run it again
whenever the advisor's network or the bounds change.
"""

import argparse
import json
from collections import Counter
from functools import partial
from pathlib import Path
from typing import cast, get_args

from benchmarks.common import row
from benchmarks.saved import each_seed
from solitaire import catalog
from solitaire.core.difficulty import Difficulty
from solitaire.search.slices import finish
from solitaire.spider.difficulty import POOL, WIDTHS, SpiderRater

_FIRST, _STRIDE = 123_456_789, 87_719
"""The seeds have nine digits, like those that New picks."""


def observe(game: str, seed: int) -> tuple[int, bool]:
    """How many plays won, and whether the deal is known to be winnable."""
    rater, deck = _rater(game), catalog.RULES[game].shuffle(str(seed))
    wins = round(finish(rater.rating(deck)).wins * rater.plays)
    return wins, wins > 0 or finish(rater.solvable(deck))


def _rater(game: str) -> SpiderRater:
    return cast(SpiderRater, catalog.rater_of(game))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game for game, definition in catalog.DEFINITIONS.items() if definition.rater])
    parser.add_argument("--deals", type=int, default=600, help="how many to rate, up to 9,000")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--save", type=Path)
    options = parser.parse_args()
    definition, seeds = catalog.DEFINITIONS[options.game], range(_FIRST, 10**9, _STRIDE)[: options.deals]
    deals = each_seed(partial(observe, options.game), seeds, options.jobs, definition.engine.warm_up, options.save)
    counts = Counter(wins for wins, _ in deals.values())
    row("deals by wins", *(f"{wins}: {counts[wins]}" for wins in range(len(WIDTHS) + 1)))
    chosen: dict[Difficulty, list[str]] = {difficulty: [] for difficulty in get_args(Difficulty)}
    for seed, (wins, winnable) in deals.items():
        if winnable:
            chosen[_rater(options.game).difficulty_of(wins)].append(str(seed))
    row(*(f"{len(found)} {difficulty}" for difficulty, found in chosen.items()))
    pools = json.loads(POOL.read_text()) if POOL.exists() else {}
    pools[options.game] = {difficulty: " ".join(found) for difficulty, found in chosen.items()}
    POOL.write_text(json.dumps(pools, indent=2) + "\n")


if __name__ == "__main__":
    main()
