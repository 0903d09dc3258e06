"""The solvers' speed and strength, on one core: python -m benchmarks.solver [PART...]"""

import argparse
import json
import random
import shlex
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.amateur import amateur_game
from benchmarks.common import peak_megabytes, percentile, rate, row, run_parts, yardstick
from benchmarks.saved import each_seed
from solitaire import GAMES, Game, Limit, SolitaireError, Solution, catalog
from solitaire.core.tree import Tree
from solitaire.search.results import Result
from solitaire.slide.rules import PERFECT
from solitaire.spider.notation import DEAL

_HARD = ("pysol:10957", "pysol:14934")
Saved = dict[str, Any]


def _deals(game: str, count: int, options: argparse.Namespace) -> list[Tree[Any]]:
    catalog.DEFINITIONS[game].engine.warm_up("solver")
    return [catalog.deal(game, str(seed)) for seed in range(options.first, options.first + count)]


def _report(name: str, solutions: Sequence[Solution], is_won: Callable[[Solution], bool], unit: float) -> None:
    won, seconds = [s for s in solutions if is_won(s)], median(s.seconds for s in solutions)
    lost = sum(s.result == "lost" for s in solutions)
    timing = f"median {seconds:.4f} s = {seconds / unit:.3f} yardsticks"
    row(
        name,
        rate(len(won), len(solutions)),
        f"{lost} proven lost",
        timing,
        f"{median(len(s.moves) for s in won)} moves",
    )


def _solve(tree: Tree[Any], seconds: float, shortest: bool = False) -> Saved:
    """Limit and time are in CPU seconds, so that other work on the machine matters less."""
    started = time.process_time()
    limit = Limit(seconds=None, shortest=shortest, cancelled=lambda: time.process_time() - started >= seconds)
    solution = Game(tree).solve(limit)
    return asdict(solution) | {"seconds": time.process_time() - started, "megabytes": peak_megabytes()}


def _solve_each(
    name: str, game: str, work: Callable[[int], Saved], seeds: range, options: argparse.Namespace
) -> dict[int, Solution]:
    if options.save:
        options.save.mkdir(parents=True, exist_ok=True)
    save = options.save and options.save / f"{name}.jsonl"
    results = each_seed(work, seeds, options.jobs, partial(_warm_up, game), save)
    row(name, f"peak memory {max(result.pop('megabytes') for result in results.values()):.0f} MB")
    return {seed: Solution(**result) for seed, result in results.items()}


def _warm_up(game: str) -> None:
    catalog.DEFINITIONS[game].engine.warm_up("solver")


def _seeds(options: argparse.Namespace, most: int) -> range:
    return range(options.first, options.first + min(options.deals, most))


def _opening(game: str, shortest: bool, seed: int) -> Saved:
    return _solve(catalog.deal(game, str(seed)), 10, shortest)


def openings(options: argparse.Namespace) -> None:
    unit = yardstick()
    row("yardstick", f"{unit:.3f} s")
    for game in options.game or GAMES:
        found = _solve_each(game, game, partial(_opening, game, False), _seeds(options, options.deals), options)
        fair = [
            s
            for seed, s in found.items()
            if not catalog.DEFINITIONS[game].presenter.flaw(catalog.deal(game, str(seed)).position)
        ]
        _report(game, fair, lambda s: s.result == "won" and s.score >= PERFECT, unit)


def _amateur_position(seconds: float, seed: int) -> Saved:
    return _solve(amateur_game("spider4", seed, 3 + seed % 2), seconds)


def amateur(options: argparse.Namespace) -> None:
    """A greedy amateur's positions, just after the third deal for even seeds and the fourth for odd ones."""
    unit = yardstick()
    row("yardstick", f"{unit:.3f} s")
    found = _solve_each("amateur", "spider4", partial(_amateur_position, 5 * unit), _seeds(options, 400), options)
    for name, remainders in (("three deals", (0,)), ("four deals", (1,)), ("both", (0, 1))):
        results = Counter(solution.result for seed, solution in found.items() if seed % 2 in remainders)
        unknown = rate(results["unknown"], results.total())
        row(f"amateur, {name}", f"{results['won']} won", f"{results['lost']} proven lost", f"unknown {unknown}")


def peer(options: argparse.Namespace) -> None:
    """Compare with another solver, which reads a record with a deck and prints `result`, `moves` and `seconds` as
    JSON."""
    if not options.peer:
        return
    ours, theirs, refused = [], [], 0
    for game in map(Game, _deals("spider4", options.peer_deals, options)):
        ours.append(game.solve())
        answer = json.loads(
            subprocess.check_output(shlex.split(options.peer), input=game.record(with_deck=True), text=True)
        )
        with suppress(SolitaireError):
            for move in answer["moves"]:
                game.play(move)
        result: Result = "won" if game.status == "won" else "unknown"
        theirs.append(Solution(result=result, score=0, moves=tuple(game.moves), seconds=answer["seconds"]))
        refused += result != answer["result"] == "won"
    row("peer lines that the rules refuse", refused)
    for name, solutions in (("ours", ours), ("peer", theirs)):
        _report(name, solutions, lambda s: s.result == "won", yardstick())


def shortest(options: argparse.Namespace) -> None:
    found = _solve_each("shortest", "spider4", partial(_opening, "spider4", True), _seeds(options, 50), options)
    _report("spider4 --shortest", list(found.values()), lambda s: s.result == "won", yardstick())


def _random_move(tree: Tree[Any], chance: random.Random) -> str:
    return chance.choice(tree.rules.legal(tree.position))


def _weak_move(tree: Tree[Any], chance: random.Random) -> str:
    """A beginner: takes whatever shows or saves a card at once, joins suits, and otherwise deals or plays anything."""
    position, legal = tree.position, tree.rules.legal(tree.position)

    def appeal(move: str) -> float:
        step = tree.rules.play(position, move)
        gain = sum(
            {"turned": 3, "lifted": 9, "scored": 9, "recycled": 1, "discarded": -1}.get(e.kind, 0) for e in step.events
        )
        if move == DEAL:
            return 0.5
        if hasattr(position, "columns"):
            gain += max(map(step.position.run_length, range(10))) > max(map(position.run_length, range(10)))
            gain += 2 * (step.position.columns.count(()) - position.columns.count(())) * (not position.stock)
        return gain + chance.random() * 0.7

    return max(legal, key=appeal)


def positions(options: argparse.Namespace) -> None:
    """Mid-game positions, with one second each. A game that ends first is taken one move before its end."""
    stages: dict[str, tuple[str, Callable[[Tree[Any]], bool]]] = {
        "spider4, two deals made": ("spider4", lambda tree: len(tree.position.stock) == 30),
        "spider4, stock spent": ("spider4", lambda tree: not tree.position.stock),
        "spider2, stock spent": ("spider2", lambda tree: not tree.position.stock),
        "slide, 15 moves": ("slide", lambda tree: tree.depth == 15),
        "slide, 35 moves": ("slide", lambda tree: tree.depth == 35),
    }
    for name, (game, reached) in stages.items():
        for style, choose in (("weak", _weak_move), ("random", _random_move)):
            results: Counter[str] = Counter()
            for tree in _deals(game, min(100, options.deals), options):
                chance = random.Random(tree.seed)
                while not reached(tree) and tree.rules.legal(tree.position):
                    tree.play([choose(tree, chance)])
                if not tree.rules.legal(tree.position):
                    tree.undo()
                solution = Game(tree).solve(Limit(seconds=1))
                results.update([solution.result, *["optimal"] * solution.optimal])
            row(f"{name}, {style} play", *(f"{results[key]} {key}" for key in ("won", "lost", "unknown", "optimal")))


def cancelling(options: argparse.Namespace) -> None:
    """How long a search runs on after it is told to stop."""
    lates = []
    for game, limit in ((Game.from_seed("spider4", _HARD[0]), 0.3), (Game.from_seed("spider4", _HARD[1]), 0.5)):
        game.solve(Limit(seconds=0.01))
        for multiple in range(1, 7):
            stop = time.perf_counter() + limit * multiple
            game.solve(Limit(cancelled=lambda stop=stop: time.perf_counter() > stop))  # type: ignore[misc]
            lates.append(time.perf_counter() - stop)
    row("cancelling", f"median {median(lates) * 1000:.0f} ms", f"worst {percentile(lates, 1) * 1000:.0f} ms")


def jobs(options: argparse.Namespace) -> None:
    """The whole command's time, start-up included, under a node limit so that both runs do the same work."""
    seeds, seconds = f"{options.first}-{options.first + options.deals - 1}", []
    for count in (1, 2):
        started = time.perf_counter()
        command = ["solve", "--seeds", seeds, "--node-limit", "1000000", "--jobs", str(count)]
        subprocess.run([sys.executable, "-m", "solitaire", *command], capture_output=True, check=True)
        seconds.append(time.perf_counter() - started)
    row("--jobs 2", f"{seconds[0]:.1f} s to {seconds[1]:.1f} s", f"{seconds[0] / seconds[1]:.2f} times as fast")


def _hard_deal(seconds: float, index: int) -> Saved:
    return _solve(catalog.deal("spider4", _HARD[index]), seconds)


def hard(options: argparse.Namespace) -> None:
    work = partial(_hard_deal, options.long)
    for index, solution in _solve_each("hard", "spider4", work, range(len(_HARD)), options).items():
        row(_HARD[index], solution.result, f"{solution.seconds:.0f} s", " ".join(solution.moves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=100_001, help="the first seed")
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--game", action="append", choices=GAMES)
    parser.add_argument("--peer", help="a command to run on the same decks")
    parser.add_argument("--peer-deals", type=int, default=100)
    parser.add_argument("--long", type=float, default=1200, help="seconds for each of the two hard deals")
    parser.add_argument("--jobs", type=int, default=1, help="processes for openings, amateur, shortest and hard")
    parser.add_argument("--save", type=Path, help="a folder for their results; a run that is cut off goes on from it")
    parts = (openings, amateur, peer, shortest, positions, cancelling, jobs, hard)
    run_parts(parser, {part.__name__: part for part in parts}, [part.__name__ for part in parts[:-1]])


if __name__ == "__main__":
    main()
