"""Makes the Spider advisor's networks from nothing, by self-play and temporal-difference learning.

    python -m tuning.network FOLDER --jobs 2

Each round plays some games, and meanwhile fits the network to the round before and to a few earlier ones. The folder
keeps all that is needed to go on after an interruption. Neither that nor the number of jobs changes the weights.
"""

import argparse
import pickle
import time
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from solitaire.spider.advisor import networks
from solitaire.spider.advisor.workspace import new_planner
from solitaire.spider.kernels.selfplay import MOST_WIDENING
from tuning.learning import Learner, fit, move_average, new_learner, quantised, save
from tuning.recipe import RECIPE, TrainingStage
from tuning.selfplay import Rollouts, joined, judge_positions, play_games, returns

_GAMES_A_JOB = 25


def train(folder: Path, recipe: Sequence[TrainingStage], seed: int, jobs: int) -> None:
    (folder / "rounds").mkdir(parents=True, exist_ok=True)
    rounds = [stage._replace(rounds=1) for stage in recipe for _ in range(stage.rounds)]
    learner = new_learner(np.random.default_rng(seed), None)
    with ThreadPoolExecutor(jobs) as pool:
        for number in range(_resume(folder, seed, rounds, learner), len(rounds)):
            stage, started = rounds[number], time.process_time()
            first = [each.suits for each in rounds].index(stage.suits)
            if 0 < number == first:
                learner = new_learner(np.random.default_rng(seed), quantised(learner.average))
            # Older games were played too poorly to learn from.
            memory = [_games_file(folder, earlier) for earlier in range((first + number) // 2, number)]
            played = _round(pool, learner, stage, memory, seed * 10**10 + number * 10**5)
            _games_file(folder, number).write_bytes(pickle.dumps(played))
            save(folder / networks.FILES[stage.suits], quantised(learner.average))
            _keep(folder, seed, rounds[: number + 1], learner)
            _games_file(folder, (first + number) // 2 - 1).unlink(missing_ok=True)
            won, spent = _share_won(learner, stage, played), time.process_time() - started
            print(f"round {number + 1} of {len(rounds)}, spider{stage.suits}: won {won:.3f}, {spent:.0f} s", flush=True)


def _round(pool: Executor, learner: Learner, stage: TrainingStage, memory: list[Path], seed: int) -> Rollouts:
    play, numbers = partial(_play, quantised(learner.average), stage), range(seed, seed + stage.games)
    learning = pool.submit(_learn, learner, stage, memory, np.random.default_rng(seed))
    parts = pool.map(play, (numbers[at : at + _GAMES_A_JOB] for at in range(0, stage.games, _GAMES_A_JOB)))
    learning.result()
    return joined(list(parts))


def _play(weights: networks.Weights, stage: TrainingStage, numbers: range) -> Rollouts:
    planner = new_planner(weights, stage.suits, stage.width * MOST_WIDENING)
    return play_games(planner, numbers, stage.suits, stage.width, stage.sure, stage.astray)


def _learn(learner: Learner, stage: TrainingStage, memory: list[Path], chance: np.random.Generator) -> None:
    if not memory:
        return
    files = [memory[-1], *(memory[at] for at in chance.integers(len(memory), size=stage.reuse - 1))]
    games = joined([pickle.loads(file.read_bytes()) for file in files])
    planner = new_planner(quantised(learner.weights), stage.suits, 1)
    targets = returns(games, judge_positions(planner, games.positions), stage.decay, stage.consolation)
    fit(learner, planner, games.positions, targets, chance.permutation(len(targets)), stage.rate, stage.prior)
    move_average(learner, stage.pace)


def _share_won(learner: Learner, stage: TrainingStage, played: Rollouts) -> float:
    """The share of a round's games that was won, less luck. One that was cut short counts for the network's chance."""
    chances = judge_positions(new_planner(quantised(learner.average), stage.suits, 1), played.positions)
    steps = played.games["steps"]
    return float(returns(played, chances, 1)[steps.cumsum() - steps].mean())


def _games_file(folder: Path, number: int) -> Path:
    return folder / "rounds" / f"{number}.pickle"


def _keep(folder: Path, seed: int, done: list[TrainingStage], learner: Learner) -> None:
    (folder / "state.part").write_bytes(pickle.dumps((seed, done, learner)))
    (folder / "state.part").replace(folder / "state.pickle")


def _resume(folder: Path, seed: int, rounds: list[TrainingStage], learner: Learner) -> int:
    """Restore the learner from the folder, and return the number of rounds done."""
    if not (folder / "state.pickle").exists():
        return 0
    kept_seed, done, kept = pickle.loads((folder / "state.pickle").read_bytes())
    if (kept_seed, done) != (seed, rounds[: len(done)]):
        raise SystemExit(f"{folder} holds a run with another seed or recipe")
    for part, saved in zip(learner, kept, strict=True):
        part[:] = saved
    return len(done)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    train(options.folder, RECIPE, options.seed, options.jobs)


if __name__ == "__main__":
    main()
