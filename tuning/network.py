"""Trains the Spider advisor's network by self-play and temporal-difference learning.

    python -m tuning.network --out network.npz

Each round plays some games, works out targets for the most recent ones with the network as it stands, and fits the
network to those. Every round is kept in a folder beside the network, so the same command goes on after an
interruption, and ends with the same weights as if there had been none.
"""

import argparse
import pickle
import time
from pathlib import Path
from typing import Any

import numpy as np

from solitaire.spider.advisor import networks
from solitaire.spider.advisor.workspace import new_planner
from solitaire.spider.kernels.selfplay import MOST_WIDENING
from tuning.learning import fit, new_learner, quantised
from tuning.selfplay import Rollouts, joined, judge_tables, play_games, returns

_CONSOLED_GAMES = 20_000
"""A network that starts from nothing wins too seldom to learn from. For so many games, turned cards count too."""
_CONSOLATION = 0.5


def train(options: argparse.Namespace) -> None:
    folder = options.out.with_suffix(".rounds")
    folder.mkdir(exist_ok=True)
    learner = new_learner(np.random.default_rng(options.seed), options.start and networks.load(options.start))
    planner = new_planner(quantised(learner.average), options.suits, options.width * MOST_WIDENING)
    memory: list[Rollouts] = []
    for first in range(0, options.games, options.round):
        kept, started = folder / f"{first + options.round}.pickle", time.process_time()
        memory = memory[max(0, len(memory) + 1 - options.memory // options.round) :]
        if kept.exists():
            played, state = _resume(kept, options)
            memory.append(played)
            for part, saved in zip(learner, state, strict=True):
                part[:] = saved
            continue
        networks.install(quantised(learner.average), planner.network)
        base = options.seed * 10**9 + options.suits * 10**8 + first
        numbers = range(base, base + options.round)
        memory.append(play_games(planner, numbers, options.suits, options.width, options.sure, options.astray))
        recent = joined(memory)
        chances, fresh = judge_tables(planner, recent.tables), len(memory[-1].tables)
        consolation = 0 if options.start else _CONSOLATION * max(0, 1 - first / _CONSOLED_GAMES)
        targets = returns(recent, chances, options.decay, consolation)
        picks = np.resize(np.random.default_rng(base).permutation(len(targets)), options.reuse * fresh)
        fit(learner, planner, recent.tables, targets, picks, options.rate, options.prior)
        kept.with_suffix(".part").write_bytes(pickle.dumps((_recipe(options), memory[-1], tuple(learner))))
        kept.with_suffix(".part").replace(kept)
        networks.save(options.out, quantised(learner.average))
        steps = memory[-1].games["steps"]
        won = returns(memory[-1], chances[-fresh:], 1)[steps.cumsum() - steps].mean()
        print(f"{first + options.round} games: won {won:.3f}, {time.process_time() - started:.0f} s", flush=True)
    networks.save(options.out, quantised(learner.average))


def _recipe(options: argparse.Namespace) -> dict[str, str]:
    return {name: str(value) for name, value in vars(options).items() if name not in ("out", "games")}


def _resume(kept: Path, options: argparse.Namespace) -> tuple[Rollouts, Any]:
    recipe, played, state = pickle.loads(kept.read_bytes())
    if recipe != _recipe(options):
        raise SystemExit(f"{kept.parent} is from a run with other options: {recipe}")
    return played, state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--suits", type=int, choices=(4, 2, 1), default=4)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=400_000)
    parser.add_argument("--round", type=int, default=1_000, help="games in a round")
    parser.add_argument("--memory", type=int, default=40_000, help="the most recent games, which are learned from")
    parser.add_argument("--width", type=int, default=6)
    parser.add_argument("--sure", type=float, default=3.5, help="the log-odds at which most games are cut short")
    parser.add_argument("--astray", type=float, default=0.15, help="the share of games that begin with poor play")
    parser.add_argument("--decay", type=float, default=0.6, help="the λ of TD(λ)")
    parser.add_argument("--reuse", type=int, default=5, help="how often each table is learned from")
    parser.add_argument("--rate", type=float, default=6e-4)
    parser.add_argument("--prior", type=float, default=0.03, help="the pull of weights towards --start, or zero")
    train(parser.parse_args())


if __name__ == "__main__":
    main()
