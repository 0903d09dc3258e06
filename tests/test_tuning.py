"""The tuning scripts still run against today's kernels."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from solitaire.search.terms import read_terms
from solitaire.spider.advisor import networks
from solitaire.spider.advisor.workspace import new_planner
from solitaire.spider.kernels.selfplay import MOST_WIDENING
from tuning.learning import fit, new_learner
from tuning.selfplay import WON, judge_tables, play_games

pytestmark = pytest.mark.soak


@pytest.mark.parametrize("name", ["spider-solver", "spider-shortest", "spider-advisor", "slide-solver"])
def test_the_shipped_weights_beat_their_opposites(name):
    from tuning.objectives import OBJECTIVES

    path, make_objective = OBJECTIVES[name]
    objective, shipped = make_objective(1), read_terms(path)
    assert objective(shipped) > objective({term: -weight for term, weight in shipped.items()})


def train(out, games, *more):
    options = ["--out", out, "--games", str(games), "--round", "100", "--memory", "200", "--width", "2", *more]
    command = [sys.executable, "-m", "tuning.network", "--suits", "1", *options]
    return subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)


def test_training_from_nothing_learns_and_goes_on_as_if_never_interrupted(tmp_path):
    whole, parts = tmp_path / "whole.npz", tmp_path / "parts.npz"
    assert train(whole, 400).stdout.count("games: won") == 4
    train(parts, 300)
    assert train(parts, 400).stdout.count("games: won") == 1
    assert all(map(np.array_equal, networks.load(whole), networks.load(parts)))
    assert "other options" in train(parts, 500, "--seed", "2").stderr

    planner = new_planner(networks.load(whole), 1, 2 * MOST_WIDENING)
    played = play_games(planner, range(100), 1, 2, sure=12)
    chances = judge_tables(planner, played.tables)
    won = np.repeat(played.games["result"] == WON, played.games["steps"])
    assert chances[won].mean() > chances[~won].mean() + 0.1


def test_the_learner_and_the_kernel_are_the_same_network():
    """If they are, the kernel's own chances leave the learner nothing to learn, and any others do."""
    planner = new_planner(networks.shipped(4), 4, 2 * MOST_WIDENING)
    tables = play_games(planner, range(20), 4, 2, sure=3).tables[:512]
    chances = judge_tables(planner, tables)

    def slope(targets):
        learner = new_learner(np.random.default_rng(1), networks.shipped(4))
        fit(learner, planner, tables, targets.astype(np.float32), np.arange(512), rate=0, prior=0)
        return np.linalg.norm(learner.mean.view(np.float32))

    assert slope(chances) < slope(chances + 0.02) / 10
