"""Chosen deals, and finished games that are coached in the background."""

import json
from collections import Counter

import pytest

from solitaire import Game
from solitaire.service.scheduler.searches import Searches
from solitaire.spider import difficulty
from solitaire.spider.difficulty import pool
from tests.helpers import random_game
from tests.service.hands import Hand


def give_up(client, tree):
    """Play a game's moves, and leave it for another deal."""
    hand = Hand(client, tree.rules.id, seed=tree.seed).play(*tree.moves())
    Hand(client, tree.rules.id, seed="another", leaving=hand.state["id"])
    return hand


def catch_up(client, game, **backlog):
    lines = map(json.loads, client.post(f"/api/progress/{game}", json=backlog).text.splitlines())
    return [line["left"] for line in lines if "preparing" not in line]


def game_lines(client):
    return {
        line["seed"]: line for line in map(json.loads, client.get("/api/export").text.splitlines()) if "seed" in line
    }


def test_finished_games_are_coached_once_without_a_mark_and_their_figures_are_exported(client):
    trees = [random_game("spider1", seed, 12) for seed in (1, 2)]
    hands = [give_up(client, tree) for tree in (*trees, random_game("spider1", 3, 2))]
    Hand(client, "spider1", seed="4").play(*random_game("spider1", 4, 12).moves())
    before = client.get("/api/progress/spider1").json()
    assert (before["coached"], before["waiting"], before["accuracy"], before["kinds"]) == (0, 2, None, [])

    assert (catch_up(client, "spider1"), catch_up(client, "spider1")) == ([1, 0], [])
    skill, reviews = client.get("/api/progress/spider1").json(), [Game(tree).coach() for tree in trees]
    assert (skill["coached"], skill["waiting"], skill["score"]) == (2, 0, None)
    assert skill["accuracy"]["points"][0]["mean"] == reviews[0].accuracy
    assert skill["turned"]["now"] == sum(44 - sum(tree.position.down) for tree in trees) / 2
    kinds = Counter(error.kind for review in reviews for error in review.errors if error.tip)
    assert {kind["kind"]: kind["count"] for kind in skill["kinds"]} == kinds
    assert not any(attempt["used_help"] for line in game_lines(client).values() for attempt in line["attempts"])

    backup = client.get("/api/export").content
    for hand in hands:
        client.delete(hand.path)
    assert client.get("/api/progress/spider1").json()["coached"] == 0
    assert client.post("/api/import", content=backup).json()["added"] == 3
    assert client.post("/api/import", content=backup).json()["merged"] == 0
    assert client.get("/api/progress/spider1").json() == skill
    client.delete("/api/statistics/spider1")
    assert client.get("/api/progress/spider1").json()["coached"] == 0


@pytest.mark.every_host
def test_new_gives_each_shipped_deal_once_and_the_statistics_keep_them_apart(client):
    hand = Hand(client, "spider4", seed="1").play("deal")
    client.patch("/api/settings", json={"difficulty": "hard"})
    seeds = []
    for _ in range(15):
        hand = Hand(client, "spider4", new=True, leaving=hand.state["id"]).play("deal")
        seeds.append(hand.state["seed"])
    assert (len({*seeds} & {*pool("spider4", "hard")}), hand.state["difficulty"]) == (15, "hard")
    assert Hand(client, "spider4", seed="2").state["difficulty"] is None
    assert Hand(client, "slide", new=True).state["difficulty"] is None

    backup = client.get("/api/export").content
    client.delete(hand.path)
    client.post("/api/import", content=backup)
    played = [client.get(f"/api/statistics/spider4?{query}").json()["played"] for query in ("", "difficulty=hard")]
    history = client.get("/api/history/spider4").json()
    assert (played, history["difficulties"], history["games"][0]["difficulty"]) == ([1, 15], ["hard"], "hard")


@pytest.mark.parametrize("start", ["bare"], indirect=True)
def test_a_deal_is_rated_on_the_spot_when_none_is_left(client, monkeypatch):
    monkeypatch.setattr(difficulty, "pool", lambda *_: ("used",))
    monkeypatch.setattr(Searches, "stock_up", lambda *_: None)
    client.patch("/api/settings", json={"difficulty": "easy"})
    first, second = (Hand(client, "spider1", new=True).state for _ in range(2))
    assert (first["seed"], second["difficulty"]) == ("used", "easy")
    assert Game.from_seed("spider1", int(second["seed"])).rate().difficulty == "easy"
