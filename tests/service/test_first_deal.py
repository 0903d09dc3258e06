"""A game's first deal follows the settings, as New does."""

import pytest

from solitaire.service.errors import SearchFailedError
from solitaire.service.features.deals import Dealer
from solitaire.spider.difficulty import pool
from tests.service.hands import Hand

pytestmark = pytest.mark.parametrize("start", ["bare"], indirect=True)


def test_it_has_the_chosen_difficulty_and_is_then_resumed(client):
    client.patch("/api/settings", json={"difficulty": "hard"})
    first = Hand(client, "spider2").state
    assert (first["difficulty"], first["seed"] in pool("spider2", "hard")) == ("hard", True)
    assert Hand(client, "spider2").state["id"] == first["id"]


def test_it_has_a_known_win_if_that_is_asked_for(client):
    client.patch("/api/settings", json={"winnable_only": True})
    first_answer = next(line for line in Hand(client, "spider1").search("verdict") if "payoff" in line)
    assert (first_answer["payoff"], first_answer["searching"]) == (1, False)


def test_a_failed_search_gives_any_deal_and_says_so(client, monkeypatch):
    async def seed(_):
        raise SearchFailedError("a test")

    monkeypatch.setattr(Dealer, "seed", seed)
    client.patch("/api/settings", json={"difficulty": "hard"})
    state = Hand(client, "spider2").state
    assert (state["difficulty"], "this is any deal" in state["note"]) == (None, True)
