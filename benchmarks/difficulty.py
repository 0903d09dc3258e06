"""The real advisor's wins on fresh deals of each difficulty: python -m benchmarks.difficulty spider4 --deals 200

No seed here is in the shipped pool, or was used to set the bounds. A saved run goes on where it was interrupted.
"""

import argparse
import math
import time
from functools import partial
from pathlib import Path
from statistics import mean
from typing import get_args

from benchmarks.common import rate, row
from benchmarks.saved import each_seed
from solitaire import Game, catalog
from solitaire.core.difficulty import Difficulty


def play(game: str, played: list[Difficulty], seed: int) -> tuple[Difficulty, bool | None, float]:
    """The deal's difficulty, whether following hints wins it if such deals are `played`, and the rating's time."""
    deal, started = Game.from_seed(game, seed), time.process_time()
    difficulty, seconds = deal.rate().difficulty, time.process_time() - started
    if difficulty not in played:
        return difficulty, None, seconds
    while move := deal.hint().move:
        deal.play(move)
    return difficulty, deal.status == "won", seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "game", choices=[game for game, definition in catalog.DEFINITIONS.items() if definition.family == "spider"]
    )
    parser.add_argument("--first", type=int, default=300_001, help="the first seed")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--medium", action="store_true", help="play the medium deals too")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--save", type=Path)
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.deals)
    work = partial(play, options.game, [name for name in get_args(Difficulty) if options.medium or name != "medium"])
    deals = each_seed(
        work, seeds, options.jobs, catalog.DEFINITIONS[options.game].engine.warm_up, options.save
    ).values()
    shares = {}
    for name in get_args(Difficulty):
        results = [won for difficulty, won, _ in deals if difficulty == name]
        wins = [won for won in results if won is not None]
        row(name, f"{len(results)} of {len(deals)} deals", f"won {rate(sum(wins), len(wins))}" if wins else "unplayed")
        if wins:
            shares[name] = mean(wins), mean(wins) * (1 - mean(wins)) / len(wins)
    if shares.keys() >= {"easy", "hard"}:
        (easy, one), (hard, other) = shares["easy"], shares["hard"]
        row("easy less hard", f"{100 * (easy - hard):.0f} ± {196 * math.sqrt(one + other):.0f} points")
    row("CPU per rating", f"{mean(seconds for _, _, seconds in deals):.2f} s")


if __name__ == "__main__":
    main()
