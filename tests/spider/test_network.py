"""The networks, their features and their files."""

import math
import random

import numpy as np
import pytest

from solitaire import catalog
from solitaire.core.cards import Card
from solitaire.spider.advisor import networks
from solitaire.spider.advisor.calibration import chance_of, logit_of
from solitaire.spider.advisor.planner import search
from solitaire.spider.advisor.snapshots import snapshot
from solitaire.spider.advisor.workspace import new_planner, workspace
from solitaire.spider.kernels import features
from solitaire.spider.kernels.network import CERTAIN, NAT
from solitaire.spider.masked import masked_position
from solitaire.spider.seen import see
from tests.helpers import random_game
from tuning.learning import save


def first_impression(rules, seen):
    """The log-odds that the network gives this table as the end of a plan that deals at once."""
    table = masked_position(rules, seen)
    with workspace(table.suits) as space:
        search(space, snapshot(table), 1)
        assert space.planner.leaves["kind"][0] == features.DEAL_NEXT
        return int(space.planner.leaves["logit"][0])


@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_columns_and_the_names_of_suits_do_not_matter(seed):
    tree, dice = random_game("spider4", seed, 12), random.Random(seed)
    seen, order, suits = see(tree.position), dice.sample(range(10), 10), dice.sample(range(4), 4)
    twin = seen._replace(
        face_up=tuple(tuple(Card(rank, suits[suit]) for rank, suit in seen.face_up[column]) for column in order),
        down=tuple(seen.down[column] for column in order),
    )
    assert twin != seen
    assert first_impression(tree.rules, twin) == first_impression(tree.rules, seen)


def test_a_tangled_table_is_judged_worse_than_an_opening():
    opening, tangled = catalog.deal("spider4", "1"), catalog.deal("spider4", "1")
    tangled.play(["deal"] * 3)
    assert first_impression(tangled.rules, see(tangled.position)) < first_impression(
        opening.rules, see(opening.position)
    )


@pytest.mark.parametrize("nats", [-9, -2.3, 0, 0.01, 1, 6.5])
def test_the_curve_of_whole_numbers_is_the_logistic_one(nats):
    odds = round(nats * NAT)
    assert chance_of(odds) / CERTAIN == pytest.approx(1 / (1 + math.exp(-nats)), rel=1e-3)
    assert logit_of(chance_of(odds)) == pytest.approx(odds, abs=NAT / 500)


def test_a_saved_network_loads_as_it_was(tmp_path):
    save(tmp_path / "n.npz", networks.shipped())
    assert all(map(np.array_equal, networks.load(tmp_path / "n.npz"), networks.shipped()))
    assert (tmp_path / "n.npz").stat().st_size < 1_000_000


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"version": features.VERSION + 1}, "version"),
        ({"rows": np.zeros((5, 32), np.int16)}, "rows should be"),
        ({"outputs": np.zeros(networks.SHAPES[2], np.float32)}, "outputs should be"),
    ],
)
def test_a_network_for_other_features_or_of_another_shape_is_refused(tmp_path, change, complaint):
    np.savez(tmp_path / "n.npz", **{"version": features.VERSION, **networks.shipped()._asdict(), **change})
    with pytest.raises(ValueError, match=complaint):
        networks.load(tmp_path / "n.npz")


def test_a_workspace_that_served_other_suits_searches_like_a_new_one():
    def odds(game):
        tree = catalog.deal(game, "1")
        table = masked_position(tree.rules, see(tree.position))
        with workspace(table.suits) as space:
            new = space._replace(planner=new_planner(networks.shipped(table.suits), table.suits, 8))
            return [search(one, snapshot(table), 8).candidates[["logit", "score"]].tolist() for one in (space, new)]

    for game in ("spider4", "spider1", "spider2", "spider1", "spider4"):
        used, new = odds(game)
        assert used == new
