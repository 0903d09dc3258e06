"""Whether the coach is true, and how quick: python -m benchmarks.coach GAME PART --deals 100

A run that is saved goes on from where it was interrupted, and each part needs its own file. Times are CPU times.
"""

import argparse
import math
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean, median, stdev
from typing import Any, TypedDict, TypeVar

from benchmarks.common import rate, row, run_parts, yardstick
from benchmarks.luck import lucks
from benchmarks.players import LONGEST, PLAYERS, follow_hints, reshuffled, wayward_game, whole_game
from benchmarks.saved import each_seed
from solitaire import GAMES, Game, catalog
from solitaire.core.tree import Tree
from solitaire.search.results import Aim
from solitaire.spider.rules import Spider
from solitaire.study.coach.results import Takeaway
from solitaire.study.coach.review import GameReviewer
from solitaire.study.coach.takeaways import MOST_TAKEAWAYS

T = TypeVar("T")


class Mended(TypedDict):
    """What a game's first takeaway claimed, and what its line gained over the move played."""

    claimed: float
    gained: float
    fair: float
    """The gain, less the luck of the cards."""


class Taught(TypedDict):
    """An amateur's game. `worst` is the most that one move cost."""

    lost: bool
    takeaways: int
    worst: float
    accuracy: float
    mended: Mended | None


class Trial(TypedDict):
    """The coach's figures for one deal, as played by each player."""

    accuracy: dict[str, float]
    luck: dict[str, float]
    kinds: dict[str, list[str]]
    """The kind of each mistake and blunder."""


def trial(game: str, seed: int) -> Trial:
    trees = {player: whole_game(game, seed, player) for player in PLAYERS}
    reviews = {player: Game(tree).coach() for player, tree in trees.items()}
    return Trial(
        accuracy={player: review.accuracy for player, review in reviews.items()},
        luck={player: sum(review.luck) for player, review in reviews.items()},
        kinds={
            player: [error.kind for error in review.errors if error.grade != "inaccuracy"]
            for player, review in reviews.items()
        },
    )


def teach(player: str, game: str, seed: int, *, mending: bool) -> Taught:
    tree = whole_game(game, seed, player)
    review = Game(tree).coach()
    return Taught(
        lost=not tree.rules.is_win(tree.position),
        takeaways=len(review.takeaways),
        worst=max((moment.cost for moment in (*review.errors, *review.leaks)), default=0),
        accuracy=review.accuracy,
        mended=mend(tree, review.takeaways[0], seed) if mending and review.takeaways else None,
    )


def mend(tree: Tree[Any], takeaway: Takeaway, seed: int) -> Mended:
    """Hints take over after the move played and after the takeaway's line, on one new order of the hidden cards."""

    def result(line: Sequence[str]) -> tuple[float, float]:
        played = reshuffled(tree, takeaway.move - 1, random.Random(seed))
        played.play(line)
        follow_hints(played)
        payoff = catalog.DEFINITIONS[tree.rules.id].engine.payoff(played.position)
        steps = played.steps()[takeaway.move - 1 :]
        return payoff, payoff - (sum(lucks(tree.rules, steps)) if isinstance(tree.rules, Spider) else 0)

    better, mine = result(takeaway.better), result([tree.moves()[takeaway.move - 1]])
    return Mended(claimed=takeaway.cost, gained=better[0] - mine[0], fair=better[1] - mine[1])


def takeaways(options: argparse.Namespace, *, mending: bool = False) -> None:
    """How many of an amateur's lost games have a takeaway, and with `mending` what the first one gains."""
    games = _each(partial(teach, options.player, mending=mending), options)
    lost = [each for each in games if each["lost"]]
    row(f"{options.player}: lost games", rate(len(lost), len(games)))
    if lost:
        row("with a takeaway", rate(sum(each["takeaways"] > 0 for each in lost), len(lost)))
        row("with three", rate(sum(each["takeaways"] == MOST_TAKEAWAYS for each in lost), len(lost)))
    accuracy = median(each["accuracy"] for each in games)
    row("costliest move", _points(options, [each["worst"] for each in games]), f"median accuracy {accuracy:.0f}")
    if mended := [each["mended"] for each in games if each["mended"]]:
        row(f"first takeaways of {len(mended)} games", "claimed", _points(options, [one["claimed"] for one in mended]))
        row("gained by mending them", _points(options, [one["gained"] for one in mended]))
        row("gained, less luck", _points(options, [one["fair"] for one in mended]))


def players(options: argparse.Namespace) -> None:
    trials = _each(trial, options)
    row("advisor's games with a mistake", rate(sum(bool(each["kinds"]["advisor"]) for each in trials), len(trials)))
    accuracies = [each["accuracy"] for each in trials]
    for high, low in (("advisor", "amateur"), ("amateur", "random")):
        row(f"{high} over {low}", rate(sum(each[high] > each[low] for each in accuracies), len(trials)))
    for player in PLAYERS:
        accuracy = median(each[player] for each in accuracies)
        luck = _points(options, [each["luck"][player] for each in trials])
        row(player, f"median accuracy {accuracy:.0f}", f"luck {luck}")
    if kinds := Counter(kind for each in trials for kind in each["kinds"]["amateur"]):
        row("amateur's mistakes with a kind", rate(kinds.total() - kinds["other"], kinds.total()), dict(kinds))


def speed(options: argparse.Namespace) -> None:
    """Time the coach's reviews. The games are played in another process, so that no plan is cached."""
    engine, graphs, reviews, lengths = catalog.DEFINITIONS[options.game].engine, [], [], []
    with ProcessPoolExecutor(1) as pool:
        records = list(pool.map(partial(_wayward_record, options.game), _seeds(options)))
    engine.warm_up()
    for tree in map(catalog.read, records):
        started = time.process_time()
        times = [time.process_time() - started for found in GameReviewer(engine, tree.steps()).slices() if found]
        graphs.append(times[0] * LONGEST / tree.depth)
        reviews.append(times[-1] * LONGEST / tree.depth)
        lengths.append(tree.depth)
    unit = yardstick()
    row(
        f"{len(lengths)} games of {min(lengths)} to {max(lengths)} moves, scaled to {LONGEST}",
        f"yardstick {unit:.2f} s",
    )
    for name, times in (("graph", graphs), ("review", reviews)):
        row(name, f"median {median(times) / unit:.1f} yardsticks", f"worst {max(times) / unit:.1f}")


def aims(options: argparse.Namespace) -> None:
    """How often Super Slide's hints reach a lower aim."""
    scores, lengths = zip(*_each(partial(_aimed, options.aim), options), strict=True)
    row(f"{options.aim} or more", rate(sum(score >= options.aim for score in scores), len(scores)))
    row(f"median score {median(scores):.0f}", f"median moves {median(lengths):.0f}")


def _aimed(aim: Aim, game: str, seed: int) -> tuple[int, int]:
    follow_hints(tree := catalog.deal(game, str(seed)), aim)
    return Game(tree).score, tree.depth


def _each(work: Callable[[str, int], T], options: argparse.Namespace) -> list[T]:
    warm_up = catalog.DEFINITIONS[options.game].engine.warm_up
    return list(each_seed(partial(work, options.game), _seeds(options), options.jobs, warm_up, options.save).values())


def _points(options: argparse.Namespace, values: list[float]) -> str:
    """The mean of the values in the game's points, with its 95% interval."""
    unit = catalog.DEFINITIONS[options.game].engine.coach().scale.points
    return f"{unit * mean(values):.1f} ± {1.96 * unit * stdev(values) / math.sqrt(len(values)):.1f}"


def _wayward_record(game: str, seed: int) -> str:
    return Game(wayward_game(game, seed)).record()


def _seeds(options: argparse.Namespace) -> range:
    return range(options.first, options.first + options.deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--first", type=int, default=200_001, help="the first seed")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--aim", type=int, default=500)
    parser.add_argument("--player", choices=("amateur", "careful"), default="amateur")
    parser.add_argument("--save", type=Path)
    mending = partial(takeaways, mending=True)
    run_parts(
        parser,
        {"takeaways": takeaways, "mending": mending, "players": players, "speed": speed, "aims": aims},
        usual=["players"],
    )


if __name__ == "__main__":
    main()
