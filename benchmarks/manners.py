"""What Spider's hints give up for short steps and short wins: python -m benchmarks.manners spider4 --deals 200

Two versions part early in almost every game, so counting wins needs many thousands of deals to see one point. Here each
plan of a hinted game is set against the plan that pays nothing for depth or haste, and both are judged afresh. The
differences add up to the wins that a game gives up, as far as the network can tell.
"""

import argparse
from functools import partial
from pathlib import Path

from benchmarks.common import estimate, row
from benchmarks.saved import each_seed
from solitaire import catalog
from solitaire.search.coaching import Depth
from solitaire.search.slices import finish
from solitaire.spider.advisor.hints import plan_moves
from solitaire.spider.advisor.workspace import FREE
from solitaire.spider.rules import Spider


def costs(game: str, seed: int) -> list[float]:
    """For each plan of the hinted game, the chance that it gives up."""
    tree, coach = catalog.deal(game, str(seed)), catalog.DEFINITIONS[game].engine.coach()
    rules, found = tree.rules, list[float]()
    assert isinstance(rules, Spider)
    while plan := plan_moves(rules, seen := coach.see(tree.position), 1):
        free = plan_moves(rules, seen, 1, FREE)
        if coach.equivalence_key(seen, free) == coach.equivalence_key(seen, plan):
            found.append(0)
        else:
            theirs, ours = (finish(coach.value_after(seen, line, Depth.AFRESH)) for line in (free, plan))
            found.append(theirs - ours)
        tree.play(plan)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game for game in catalog.DEFINITIONS if game.startswith("spider")])
    parser.add_argument("--first", type=int, default=200_001, help="the first seed")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--save", type=Path)
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.deals)
    warm_up = catalog.DEFINITIONS[options.game].engine.warm_up
    games = each_seed(partial(costs, options.game), seeds, options.jobs, warm_up, options.save).values()
    row("plans that differ", f"{sum(cost != 0 for game in games for cost in game) / sum(map(len, games)):.0%}")
    row("wins given up", estimate([sum(game) for game in games]))


if __name__ == "__main__":
    main()
