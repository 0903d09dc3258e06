"""The share of games won by following hints, with no undo: python -m benchmarks.advisor GAME --deals 200

The deals are fixed, so two versions can be compared deal by deal: `--save` one run, and give it to the next as
`--against`. A run that is saved goes on from where it was interrupted. Times are CPU times.
"""

import argparse
import time
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import TypedDict

from benchmarks.common import estimate, peak_megabytes, percentile, rate, row, yardstick
from benchmarks.luck import lucks
from benchmarks.saved import each_seed, read_saved
from solitaire import GAMES, Game, catalog
from solitaire.slide.rules import PERFECT
from solitaire.spider.rules import Spider


class Played(TypedDict):
    won: bool
    fair: float
    """1 for a win and 0 for a loss, less the luck of the cards."""
    perfect: bool | None
    """None if 819 is not this game's aim, or an opening set spoils it."""
    progress: int
    """Cards turned in Spider, and the score in Super Slide."""
    hints: list[float]
    searches: list[float]
    """The times of the hints that began a plan."""
    deep: int
    """The moves that lay in deep lines."""
    megabytes: float


def play(game: str, seed: int) -> Played:
    tree = catalog.deal(game, str(seed))
    played, spoiled, hints, searches = Game(tree), catalog.DEFINITIONS[game].presenter.flaw(tree.position), [], []
    deep = 0
    while True:
        started = time.process_time()
        hint = played.hint()
        hints.append(round(time.process_time() - started, 5))
        searches += hints[-1:] * (hint.step <= 1)
        if not hint.move:
            break
        deep += hint.deep
        played.play(hint.move)
    won, rules = played.status == "won", tree.rules
    return Played(
        won=won,
        fair=won - (sum(lucks(rules, tree.steps())) if isinstance(rules, Spider) else 0),
        perfect=None if spoiled or isinstance(rules, Spider) else played.score == PERFECT,
        progress=44 - sum(tree.position.down) if isinstance(rules, Spider) else played.score,
        hints=hints,
        searches=searches,
        deep=deep,
        megabytes=peak_megabytes(),
    )


def report(game: str, games: list[Played]) -> None:
    row(game, "won", rate(sum(played["won"] for played in games), len(games)))
    if perfect := [played["perfect"] for played in games if played["perfect"] is not None]:
        row(game, PERFECT, rate(sum(perfect), len(perfect)))
    row("won, less luck", estimate([played["fair"] for played in games]))
    row("median moves in a win", median([len(played["hints"]) - 1 for played in games if played["won"]] or [0]))
    moves = sum(len(played["hints"]) - 1 for played in games)
    row("moves in plans of short steps", f"{1 - sum(played['deep'] for played in games) / moves:.1%}")
    row("mean cards turned, or score", f"{mean(played['progress'] for played in games):.1f}")
    unit, seconds = yardstick(), mean(sum(played["hints"]) for played in games)
    row("CPU per game", f"{seconds:.2f} s", f"{seconds / unit:.1f} yardsticks")
    for name in ("hints", "searches"):
        times = [seconds for played in games for seconds in played[name]]
        slow = percentile(times, 0.95)
        row(name, f"95th percentile {slow * 1000:.0f} ms", f"{slow / unit:.2f} yardsticks", f"worst {max(times):.2f} s")
    row("peak memory", f"{max(played['megabytes'] for played in games):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--first", type=int, default=200_001, help="the first seed")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--save", type=Path)
    parser.add_argument("--against", type=Path)
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.deals)
    games = each_seed(
        partial(play, options.game), seeds, options.jobs, catalog.DEFINITIONS[options.game].engine.warm_up, options.save
    )
    report(options.game, list(games.values()))
    if options.against:
        other = read_saved(options.against)
        for name, label in (("won", "wins"), ("fair", "wins, less luck")):
            gains = [ours[name] - other[seed][name] for seed, ours in games.items() if seed in other]  # type: ignore[literal-required]
            row(f"paired gain in {label}", estimate(gains))


if __name__ == "__main__":
    main()
