"""Kernels compiled afresh, with every index checked."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
import json, sys
from solitaire import Game, Limit, catalog
from tests.helpers import random_game
from tests.tables import search_everything

definition, shares = catalog.DEFINITIONS[sys.argv[1]], []
definition.engine.warm_up("advisor", shares.append)
definition.engine.warm_up("solver")
for name in [name for name in catalog.DEFINITIONS if catalog.DEFINITIONS[name].family == definition.family]:
    for seed in (0, 3):
        game = Game(random_game(name, seed, 40 * seed))
        game.solve(Limit(seconds=None, nodes=100_000, shortest=True))
        while move := game.hint().move:
            game.play(move)
    for seed in range(20 if definition.family == "spider" else 0):
        search_everything(name, seed)
kernels = [k for part in ("advisor", "solver") for k in sys.modules[f"solitaire.{definition.family}.{part}"].KERNELS]
print(json.dumps([shares, [len(kernel.signatures) for kernel in kernels]]))
"""


@pytest.mark.soak
@pytest.mark.parametrize("game", [pytest.param("spider4", marks=pytest.mark.full), "slide"])
def test_kernels_stay_in_bounds_compile_once_and_tell_their_progress(game, tmp_path):
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1", "SOLITAIRE_CACHE_DIR": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", SCRIPT, game], env=environment, cwd=Path(__file__).parents[2])
    shares, signatures = json.loads(said)
    assert set(signatures) == {1}
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.2 < 0.6 < shares[-1] < 1
