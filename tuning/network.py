"""Trains one of the Spider advisor's value networks by self-play and temporal-difference learning.

    python -m tuning.network --suits 4 --out network4.npz

Each round plays a few hundred games, keeps their tables with TD(λ) targets, and takes Adam steps on tables drawn from
the most recent ones. Play uses a running average of the weights, which is steadier than the latest.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, repeat
from pathlib import Path

import numpy as np

from solitaire.search.jit import Array, kernel
from solitaire.spider.kernels.facts import FACTS, MAX_FACTS, PHASES
from solitaire.spider.kernels.value import HIDDEN, Judge, log_odds, new_judge
from solitaire.spider.weights import cost_tables, terms
from tuning.selfplay import NEVER, Diary, Outcome, Player

_ROUND, _BATCH = 250, 512
_MEMORY = 400_000
_PLAYED_OUT = 10
"""Tables that are all but won take the most time and teach the least, so only one game in so many goes to its end."""


@kernel
def _targets(judge: Judge, diary: Diary, plans: int, result: float, decay: float, targets: Array) -> None:
    for plan in range(plans - 1, -1, -1):
        targets[plan] = result
        odds = log_odds(judge, diary.facts[plan], diary.counts[plan], diary.phases[plan])
        result = decay * result + (1 - decay) / (1 + np.exp(-odds))


@kernel
def _gradient(judge: Judge, memory: Diary, targets: Array, picks: Array, inputs: Array, outputs: Array) -> None:
    """Of the cross-entropy, summed over the picked tables."""
    units = judge.units
    for pick in picks:
        facts, count, phase = memory.facts[pick], memory.counts[pick], memory.phases[pick]
        error = 1 / (1 + np.exp(-log_odds(judge, facts, count, phase))) - targets[pick]
        outputs[phase, HIDDEN] += error
        for unit in range(HIDDEN):
            outputs[phase, unit] += error * max(units[unit], 0)
            units[unit] = error * judge.outputs[phase, unit] * (units[unit] > 0)
        for i in range(count):
            row = inputs[facts[i]]
            for unit in range(HIDDEN):
                row[unit] += units[unit]


@kernel
def _adam(
    weights: Array, gradient: Array, mean: Array, square: Array, average: Array, rate: np.float32, prior: np.float32
) -> None:
    """Noise in rarely used weights is what spoils play, so they are pulled to zero and take small steps."""
    for i in range(len(weights)):
        gradient[i] += prior * weights[i] if i < FACTS * HIDDEN else np.float32(0)
        mean[i] += np.float32(0.1) * (gradient[i] - mean[i])
        square[i] += np.float32(0.002) * (gradient[i] * gradient[i] + np.float32(3e-3) - square[i])
        weights[i] -= rate * mean[i] / np.sqrt(square[i])
        average[i] += np.float32(0.005) * (weights[i] - average[i])
        gradient[i] = np.float32(1e-12)


def _split(flat: Array) -> tuple[Array, Array]:
    return flat[: FACTS * HIDDEN].reshape(FACTS, HIDDEN), flat[FACTS * HIDDEN :].reshape(PHASES, HIDDEN + 1)


def _first_weights(start: Path | None, chance: np.random.Generator) -> Array:
    if start:
        with np.load(start) as stored:
            return np.array([*stored["inputs"].ravel(), *stored["outputs"].ravel()], np.float32)
    weights: Array = chance.normal(0, 0.01, FACTS * HIDDEN + PHASES * (HIDDEN + 1)).astype(np.float32)
    inputs, outputs = _split(weights)
    inputs[0] = 0
    outputs[:] = [*np.resize([0.1, -0.1], HIDDEN), -2.5]
    return weights


def _play_games(player: Player, numbers: Array, options: argparse.Namespace) -> list[tuple[Outcome, Diary]]:
    games = []
    for number in numbers.tolist():
        outcome = player.play(number, options.suits, options.sure if number % _PLAYED_OUT else NEVER)
        games.append((outcome, Diary(*(part[: outcome.plans].copy() for part in player.diary))))
    return games


def train(options: argparse.Namespace) -> None:
    chance = np.random.default_rng(options.seed)
    weights = _first_weights(options.start, chance)
    average, gradient, mean, square = weights.copy(), weights * 0, weights * 0, weights * 0 + 1
    learner, teacher = new_judge(*_split(weights)), new_judge(*_split(average))
    memory = Diary(np.zeros((_MEMORY + 64, MAX_FACTS), np.uint16), *np.zeros((2, _MEMORY + 64), np.int64))
    targets, at, filled = np.zeros(_MEMORY + 64), 0, 0
    players = [Player(cost_tables(terms("advisor")), _split(average), options.width) for _ in range(options.threads)]
    results, started, pool = [], time.process_time(), ThreadPoolExecutor(options.threads)
    for first in range(0, options.games, _ROUND):
        fresh = 0
        numbers = np.array_split(options.seed * 10**8 + first + np.arange(_ROUND), options.threads)
        for (won, turned, plans), diary in chain(*pool.map(_play_games, players, numbers, repeat(options))):
            result = won or options.consolation * (turned / 44) ** 2
            _targets(teacher, diary, plans, result, options.decay, targets[at:])
            for kept, new in zip(memory, diary, strict=True):
                kept[at : at + plans] = new
            at, fresh, filled = at + plans, fresh + plans, max(filled, at + plans)
            at *= at < _MEMORY
            results.append((won, turned))
        rate = np.float32(options.rate * (1.03 - first / options.games))
        for _ in range(options.reuse * fresh // _BATCH):
            _gradient(learner, memory, targets, chance.integers(0, filled, _BATCH), *_split(gradient))
            _split(gradient)[0][0] = 0
            _adam(weights, gradient, mean, square, average, rate, np.float32(options.prior))
        if (first + _ROUND) % options.report == 0:
            won_share, turned_mean = np.mean(results, axis=0)
            seconds, results = time.process_time() - started, []
            print(f"{first + _ROUND} games, {seconds:.0f} s: won {won_share:.3f}, turned {turned_mean:.1f}", flush=True)
            inputs, outputs = _split(average.astype(np.float16))
            np.savez_compressed(options.out, inputs=inputs, outputs=outputs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--suits", type=int, choices=(4, 2, 1), default=4)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--games", type=int, default=120_000)
    parser.add_argument("--report", type=int, default=5_000, help="games between reports and saves")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--width", type=int, default=7)
    parser.add_argument("--rate", type=float, default=5e-4)
    parser.add_argument("--decay", type=float, default=0.45, help="the λ of TD(λ)")
    parser.add_argument("--reuse", type=int, default=3, help="how often each table is learned from")
    parser.add_argument("--consolation", type=float, default=0.05, help="the most that turned cards make a loss worth")
    parser.add_argument("--sure", type=float, default=4.5, help="the log-odds at which most games are cut short")
    parser.add_argument("--prior", type=float, default=0.003, help="the pull of input weights towards zero")
    parser.add_argument("--threads", type=int, default=1, help="the result does not depend on it")
    train(parser.parse_args())


if __name__ == "__main__":
    main()
