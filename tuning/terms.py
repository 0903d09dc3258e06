"""Tunes named weights with an evolution strategy, and rewrites their file.

    python -m tuning.terms spider-solver --rounds 60

Each round tries mirrored pairs of random changes on the same fresh sample of work, and steps towards the better of
each pair.
"""

import argparse
import json

import numpy as np

from solitaire.search.terms import Terms, read_terms
from tuning.objectives import OBJECTIVES

_PAIRS = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=OBJECTIVES)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--spread", type=float, default=5.0, help="the size of a trial change")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    path, make_objective = OBJECTIVES[options.what]
    names, values = list(read_terms(path)), np.array(list(read_terms(path).values()), float)
    chance = np.random.default_rng(options.seed)

    def named(numbers: np.ndarray) -> Terms:
        return dict(zip(names, numbers.round(1).tolist(), strict=True))

    for done in range(options.rounds):
        objective = make_objective(options.seed * 10_000 + done)
        changes = chance.normal(0, options.spread, (_PAIRS, len(names)))
        scores = np.array([[objective(named(values + sign * change)) for sign in (1, -1)] for change in changes])
        gains = scores[:, 0] - scores[:, 1]
        step = 1.1 - done / options.rounds
        values += step * (gains / (np.sqrt(np.mean(gains**2)) + 1e-12)) @ changes / _PAIRS
        print(f"round {done + 1}: {scores.mean():.4f}", flush=True)
        path.write_text(json.dumps(named(values), indent=1) + "\n")


if __name__ == "__main__":
    main()
