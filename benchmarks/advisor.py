"""The share of games won by following hints, with no undo: python -m benchmarks.advisor GAME --deals 200

The deals are fixed, so two versions can be compared deal by deal: `--save` one run, and give it to the next as
`--against`. Times are CPU times.
"""

import argparse
import json
import math
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.common import peak_megabytes, percentile, rate, row
from solitaire import GAMES, Game, catalog
from solitaire.slide.rules import PERFECT


class Played(NamedTuple):
    won: bool
    perfect: bool | None
    """None if 819 is not this game's aim, or an opening set spoils it."""
    progress: int
    """Cards turned in Spider, and the score in Super Slide."""
    hints: list[float]
    searches: list[float]
    """The hints that began a plan."""
    megabytes: float


def play(game: str, seed: int) -> Played:
    tree, kit = catalog.deal(game, str(seed)), catalog.KITS[game]
    played, spoiled, hints, searches = Game(tree), kit.flaw(tree.position), [], []
    while True:
        started = time.process_time()
        hint = played.hint()
        hints.append(time.process_time() - started)
        searches += hints[-1:] * (hint.step <= 1)
        if not hint.move:
            break
        played.play(hint.move)
    if kit.family == "spider":
        return Played(played.status == "won", None, 44 - sum(tree.position.down), hints, searches, peak_megabytes())
    perfect = None if spoiled else played.score == PERFECT
    return Played(played.status == "won", perfect, played.score, hints, searches, peak_megabytes())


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
    with ProcessPoolExecutor(options.jobs, initializer=catalog.KITS[options.game].warm_up) as pool:
        games = list(pool.map(partial(play, options.game), seeds))
    row(options.game, "won", rate(sum(game.won for game in games), len(games)))
    if perfect := [game.perfect for game in games if game.perfect is not None]:
        row(options.game, PERFECT, rate(sum(perfect), len(perfect)))
    row("mean cards turned, or score", f"{mean(game.progress for game in games):.1f}")
    row("CPU per game", f"{mean(sum(game.hints) for game in games):.2f} s")
    for name in ("hints", "searches"):
        times = [seconds * 1000 for game in games for seconds in getattr(game, name)]
        row(name, f"95th percentile {percentile(times, 0.95):.0f} ms", f"worst {max(times):.0f} ms")
    row("peak memory", f"{max(game.megabytes for game in games):.0f} MB")
    results = {str(seed): game[:3:2] for seed, game in zip(seeds, games, strict=True)}
    if options.save:
        options.save.write_text(json.dumps(results))
    if options.against:
        other = json.loads(options.against.read_text())
        for at, name in enumerate(("wins", "progress")):
            gains = [ours[at] - other[seed][at] for seed, ours in results.items() if seed in other]
            row(f"paired gain in {name}", f"{mean(gains):+.3f} ± {1.96 * stdev(gains) / math.sqrt(len(gains)):.3f}")


if __name__ == "__main__":
    main()
