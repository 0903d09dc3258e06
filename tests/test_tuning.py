"""The tuning scripts still run against today's kernels."""

import numpy as np
import pytest

from benchmarks.luck import lucks
from solitaire import catalog
from solitaire.core.rules import Step
from solitaire.search.terms import read_terms
from solitaire.spider.advisor import networks
from solitaire.spider.advisor.workspace import new_planner
from solitaire.spider.kernels.selfplay import MOST_WIDENING
from solitaire.spider.rules import is_progress
from tests.tables import MUCH_TO_DO
from tuning.calibration import fit_lines
from tuning.learning import fit, new_learner
from tuning.network import train
from tuning.recipe import TrainingStage
from tuning.selfplay import WON, judge_positions, play_games

pytestmark = pytest.mark.soak


@pytest.mark.parametrize(
    "name",
    [
        "spider-solver",
        pytest.param("spider-shortest", marks=pytest.mark.full),
        pytest.param("spider-advisor", marks=pytest.mark.full),
        "slide-solver",
    ],
)
def test_the_shipped_weights_beat_untuned_ones(name):
    """Those have the right signs, but are all of one size."""
    from tuning.objectives import OBJECTIVES

    path, make_objective = OBJECTIVES[name]
    objective, shipped = make_objective(1), read_terms(path)
    size = np.mean(np.abs(list(shipped.values())))
    assert objective(shipped) > objective({term: float(np.sign(weight) * size) for term, weight in shipped.items()})


def recipe(rounds, suits=1):
    return [TrainingStage(suits, rounds, rate=6e-4, prior=0.03, pace=0.5, games=100, width=2, reuse=3)]


@pytest.mark.full
def test_training_goes_on_as_if_never_interrupted_whatever_the_jobs(tmp_path, capsys):
    whole, parts = tmp_path / "whole", tmp_path / "parts"
    stages = recipe(3, suits=2) + recipe(4)
    train(whole, stages, seed=1, jobs=2)
    for so_far in (recipe(2, suits=2), recipe(3, suits=2) + recipe(3), stages):
        train(parts, so_far, seed=1, jobs=1)
    assert capsys.readouterr().out.count("won") == 2 * 7
    two, one = ([networks.load(folder / networks.FILES[suits]) for folder in (whole, parts)] for suits in (2, 1))
    assert all(map(np.array_equal, *two))
    assert all(map(np.array_equal, *one))
    assert not np.array_equal(two[0].rows, one[0].rows)
    for other, seed in ((stages, 2), (recipe(8), 1)):
        with pytest.raises(SystemExit, match="another seed or recipe"):
            train(parts, other, seed, jobs=1)


@pytest.mark.full
def test_training_from_nothing_learns(tmp_path):
    train(tmp_path, recipe(12), seed=1, jobs=1)
    planner = new_planner(networks.load(tmp_path / networks.FILES[1]), 1, 2 * MOST_WIDENING)
    played = play_games(planner, range(100), 1, 2, sure=12)
    # So few rounds carry the result back only to the last plans of a game.
    chances = judge_positions(planner, played.positions[played.games["steps"].cumsum() - 2])
    won = played.games["result"] == WON
    assert chances[won].mean() > chances[~won].mean() + 0.1


def test_the_learner_and_the_kernel_are_the_same_network():
    """If they are, the kernel's own chances leave the learner nothing to learn, and any others do."""
    planner = new_planner(networks.shipped(), 4, 2 * MOST_WIDENING)
    tables = play_games(planner, range(20), 4, 2, sure=3).positions[:512]
    chances = judge_positions(planner, tables)

    def slope(targets):
        learner = new_learner(np.random.default_rng(1), networks.shipped())
        fit(learner, planner, tables, targets.astype(np.float32), np.arange(512), rate=0, prior=0)
        return np.linalg.norm(learner.mean.view(np.float32))

    assert slope(chances) < slope(chances + 0.02) / 10


def test_calibration_finds_the_lines_that_made_its_results():
    dice = np.random.default_rng(1)
    deals, odds = dice.integers(0, 6, 60_000), dice.normal(0, 1.5, 60_000)
    won = dice.random(60_000) < 1 / (1 + np.exp(-(0.8 * odds + 0.2 * deals)))
    lines = fit_lines(np.stack([deals, odds, won], axis=1))
    assert lines == pytest.approx(np.array([[0.8, 0.2 * left] for left in range(6)]), abs=0.07)


def test_luck_has_a_mean_of_nought():
    """Over every card that could have turned up."""
    tree = catalog.read(MUCH_TO_DO)
    rules, start = tree.rules, tree.position
    step = next(step for move in rules.legal(start) if is_progress(step := rules.play(start, move)))
    turned, found = step.events[-1].cards[0], []
    face_down = [card for cards, down in zip(start.columns, start.down, strict=True) for card in cards[:down]]
    for card in [*face_down, *start.stock]:
        deck = list(start.deck)
        deck[card], deck[turned] = deck[turned], deck[card]
        before = start._replace(deck=tuple(deck))
        found += lucks(rules, [Step("", before, ()), rules.play(before, step.move)])
    assert abs(np.mean(found)) < 0.001 < 0.01 < np.std(found)
