"""The tuning scripts still run against today's kernels."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from solitaire.search.terms import read_terms
from solitaire.spider.weights import DATA

pytestmark = pytest.mark.soak


@pytest.mark.parametrize("name", ["spider-solver", "spider-shortest", "spider-advisor", "slide-solver"])
def test_the_shipped_weights_beat_their_opposites(name):
    from tuning.objectives import OBJECTIVES

    path, make_objective = OBJECTIVES[name]
    objective, shipped = make_objective(1), read_terms(path)
    assert objective(shipped) > objective({term: -weight for term, weight in shipped.items()})


def test_a_round_of_training_nudges_the_network(tmp_path):
    start, out = DATA / "network4.npz", tmp_path / "network.npz"
    options = ["--start", start, "--out", out, "--games", "250", "--report", "250", "--width", "2"]
    subprocess.run([sys.executable, "-m", "tuning.network", *options], cwd=Path(__file__).parents[1], check=True)
    with np.load(start) as before, np.load(out) as after:
        assert 0 < np.abs(after["inputs"] - before["inputs"]).max() < 0.1
