"""The shipped networks, and the inputs that they were trained on, change only on purpose."""

import pytest

from solitaire import catalog
from solitaire.spider import advisor, planner
from solitaire.spider.kernels.value import new_judge
from solitaire.spider.seen import see
from solitaire.spider.weights import network


@pytest.mark.parametrize(("suits", "merit"), [(4, -0.980), (2, 0.597), (1, 2.634)])
def test_the_best_plan_of_an_opening_keeps_its_merit(suits, merit):
    judge = new_judge(*network(suits))
    judge.unseen[:14] = [suits, *[7] * 13]
    _, merits = planner._search(advisor._stand_in(see(catalog.deal(f"spider{suits}", "1").position)), judge, 8)
    assert merits.max() == pytest.approx(merit, abs=1e-3)
