"""The chance that the advisor gives a position, against how often it then wins: python -m benchmarks.calibration GAME

The positions come in equal numbers from a greedy amateur's play, from random play and from the advisor's own. Each is
from another deal, and they are reported by fifths, from the least hopeful to the most.

With `--poorest`, each is the amateur's just after the first deal, and only the least hopeful third is played on.
"""

import argparse
import random
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import Any, TypedDict

import numpy as np

from benchmarks.amateur import amateur_game, amateur_moves
from benchmarks.common import estimate, row
from benchmarks.luck import lucks
from benchmarks.players import random_moves
from benchmarks.saved import each_seed
from solitaire import Game, catalog
from solitaire.core.tree import Tree
from solitaire.spider.advisor import analysis
from solitaire.spider.rules import Spider
from solitaire.spider.seen import see

SOURCES = ("amateur", "random", "own")
_DEALT = "amateur, after a deal"
_MOST_MOVES = {"amateur": 50, "random": 20}
"""The most moves that each source plays. After many more, nearly every position is hopeless."""


class Trial(TypedDict):
    chance: float
    won: bool
    fair: float
    """1 for a win and 0 for a loss, less the luck of the cards from that position on."""


def opening(game: str, seed: int, source: str) -> Tree[Any]:
    """The first moves of a game by this source, or none if it is the advisor."""
    if source == _DEALT:
        return amateur_game(game, seed, 1)
    tree, dice = catalog.deal(game, str(seed)), random.Random(seed)
    if source != "own":
        moves = (amateur_moves if source == "amateur" else random_moves)(tree.rules, tree.position, dice)
        tree.play(list(islice(moves, dice.randint(1, _MOST_MOVES[source]))))
    return tree


def poorest_third(game: str, seeds: range) -> list[int]:
    def chance(seed: int) -> float:
        tree = opening(game, seed, _DEALT)
        assert isinstance(tree.rules, Spider)
        return analysis.chance(tree.rules, see(tree.position))

    return sorted(sorted(seeds, key=chance)[: len(seeds) // 3])


def play_on(game: str, seed: int, source: str | None = None) -> tuple[Spider, Tree[Any], int]:
    """A game whose hints were followed to its end, and the number of moves that others made before that."""
    tree = opening(game, seed, source or SOURCES[seed % len(SOURCES)])
    rules = tree.rules
    assert isinstance(rules, Spider)
    first, played = len(tree.moves()), Game(tree)
    while hinted := played.hint().move:
        played.play(hinted)
    return rules, tree, first


def trial(game: str, source: str | None, seed: int) -> Trial:
    rules, tree, first = play_on(game, seed, source)
    steps, won = tree.steps(), rules.is_win(tree.position)
    # The position is picked by what came before it alone, or the pick would tell of the result.
    deals = random.Random(seed).randrange(6)
    at = first or next((at for at, step in enumerate(steps) if step.position.dealt == 54 + 10 * deals), len(steps) - 1)
    return Trial(
        chance=analysis.chance(rules, see(steps[at].position)), won=won, fair=won - sum(lucks(rules, steps[at:]))
    )


def parse_options(description: str, first: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=("spider4", "spider2", "spider1"))
    parser.add_argument("--first", type=int, default=first, help="the first seed")
    parser.add_argument("--deals", type=int, default=1_000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--save", type=Path, help="a run that is saved goes on from where it was interrupted")
    parser.add_argument("--poorest", action="store_true", help="use the poorest third of an amateur's positions")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.deals)
    options.seeds, options.source = (poorest_third(options.game, seeds), _DEALT) if options.poorest else (seeds, None)
    return options


def report(trials: list[Trial]) -> None:
    ranked = sorted(trials, key=lambda one: one["chance"])
    row("positions", "chance given", "won", "won, less luck")
    for part in (*([ranked[at] for at in places] for places in np.array_split(range(len(ranked)), 5)), ranked):
        given, won = mean(one["chance"] for one in part), mean(one["won"] for one in part)
        row(len(part), f"{given:.1%}", f"{won:.1%}", estimate([one["fair"] for one in part]))


def main() -> None:
    options = parse_options(__doc__, 300_001)
    warm_up = catalog.DEFINITIONS[options.game].engine.warm_up
    work = partial(trial, options.game, options.source)
    report(list(each_seed(work, options.seeds, options.jobs, warm_up, options.save).values()))


if __name__ == "__main__":
    main()
