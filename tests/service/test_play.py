import errno
from contextlib import closing

import pytest

from solitaire import GAMES
from solitaire.service.scheduler.searches import Searches
from tests.helpers import case, case_tree
from tests.service.hands import Hand
from tests.service.hosts import BareHost, Client

PERFECT, LOST = case_tree("slide-perfect"), case_tree("slide-lost")


def numbers(client, *keys):
    statistics = client.get("/api/statistics/slide").json()
    return [statistics[key] for key in keys]


def test_a_restarted_host_resumes_each_game_with_its_history(start):
    hand = Hand(start(), seed="1").play("L1", "L2", "L3")
    hand.send("undo", elapsed=4200)
    again = Hand(start())
    assert again.state == hand.state | {"opened": "resumed", "said": ""}
    again.send("redo")
    assert (again.moves(), again.state["elapsed"]) == (["L1", "L2", "L3"], 4200)


@pytest.mark.parametrize(("move", "cause"), [("P11", "already holds"), ("Z9", "not a Super Slide move")])
def test_a_bad_move_gets_a_message_and_changes_nothing(client, move, cause):
    hand = Hand(client, seed="1")
    answer = hand.send("play", move=move)
    assert (answer.status_code, cause in answer.json()["error"]) == (400, True)
    assert client.get(hand.path).json() | {"opened": "dealt"} == hand.state


def test_a_retried_request_is_played_once(client):
    hand = Hand(client, seed="1")
    for _ in range(2):
        assert hand.send("play", move="L1", revision=0, request="a").status_code == 200
    assert hand.moves() == ["L1"]


def test_a_second_tab_cannot_play_over_the_first(start):
    first, second = (Hand(start(), seed="1") for _ in range(2))
    first.play("L1")
    refused = second.send("play", move="T2", request="b")
    assert refused.status_code == 409
    second.state = refused.json()["state"]
    second.play("T2")
    assert first.moves() == second.moves() == ["L1", "T2"]


def test_a_search_for_a_position_since_left_is_refused(client):
    hand = Hand(client, seed="1").play("L1")
    assert client.post(f"{hand.path}/verdict", json={"revision": 0}).status_code == 409


def test_a_deal_counts_once_from_its_first_move_however_it_is_replayed(client):
    hand = Hand(client, seed=PERFECT.seed)
    assert numbers(client, "played") == [0]
    hand.play(*PERFECT.moves())
    hand.send("undo"), hand.send("redo")
    again = Hand(client, seed=PERFECT.seed)
    assert again.state["moves"] == 0
    again.play(*PERFECT.moves())
    assert numbers(client, "played", "won", "wins", "bestScore") == [1, 1, {"clean": 1, "undo": 0, "help": 0}, 819]


def test_new_on_an_unwon_game_is_a_loss_and_a_later_win_is_a_retry(client):
    hand = Hand(client, seed=PERFECT.seed).play(*PERFECT.moves()[:3])
    fresh = Hand(client, new=True, leaving=hand.state["id"])
    assert numbers(client, "played", "lost") == [1, 1]
    fresh.play("L1")
    assert client.post(f"{hand.path}/back").json()["result"]["outcome"] == "lost"
    hand.play(*PERFECT.moves()[3:])
    assert numbers(client, "played", "won", "lost", "wonOnRetry", "streak") == [2, 0, 0, 1, 0]


@pytest.mark.parametrize("way", ["button", "move"])
def test_going_back_before_any_move_in_the_new_deal_cancels_the_loss_for_good(client, way):
    hand = Hand(client, seed=PERFECT.seed).play(*PERFECT.moves()[:3])
    Hand(client, new=True, leaving=Hand(client, new=True, leaving=hand.state["id"]).state["id"])
    with_the_loss = client.get("/api/export").content
    client.post(f"{hand.path}/open")
    assert numbers(client, "lost") == [1]
    if way == "button":
        hand.state = client.post(f"{hand.path}/back").json()
        assert (hand.state["ticking"], numbers(client, "lost", "underWay")) == (True, [0, 1])
    hand.play(*PERFECT.moves()[3:])
    client.post("/api/import", content=with_the_loss)
    assert numbers(client, "played", "won", "lost", "wonOnRetry") == [1, 1, 0, 0]
    assert [len(game["attempts"]) for game in client.get("/api/history/slide").json()["games"]] == [1]


def test_going_back_on_a_full_disk_shows_the_game_and_can_cancel_the_loss_later(tmp_path, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Searches, "warm_up", lambda *_: None)
    with closing(Client(BareHost(tmp_path))) as client:
        hand = Hand(client, seed=PERFECT.seed).play(*PERFECT.moves()[:3])
        Hand(client, new=True, leaving=hand.state["id"])
        with monkeypatch.context() as disk:
            disk.setattr("solitaire.store.database.pad_journal", no_room)
            answer = client.post(f"{hand.path}/back")
        assert answer.status_code == 200
        assert (answer.json()["moves"], answer.json()["result"]["outcome"]) == (3, "lost")
        assert numbers(client, "lost") == [1]
        assert client.post(f"{hand.path}/back").json()["result"] is None
        assert numbers(client, "lost", "underWay") == [0, 1]


@pytest.mark.parametrize(("aid", "kind"), [("undo", "undo"), ("hint", "help"), ("verdict", "help"), ("think", "clean")])
def test_wins_are_told_apart_and_count_from_300(client, aid, kind):
    hand = Hand(client, seed=PERFECT.seed).play(PERFECT.moves()[0])
    if aid == "undo":
        hand.send("undo"), hand.send("redo")
    else:
        assert "error" not in hand.search(aid)[-1]
    while hand.state["score"] < 300:
        hand.play(PERFECT.moves()[hand.state["moves"]])
    assert (hand.state["status"], numbers(client, "wins")[0][kind]) == ("playing", 1)


def test_an_imported_game_is_listed_but_not_counted(client):
    Hand(client, record=case("slide-perfect").encode("utf-16"))
    assert numbers(client, "played") == [0]
    assert [game["outcome"] for game in client.get("/api/history/slide").json()["games"]] == ["imported"]


def test_reset_keeps_the_history_and_delete_does_not(client):
    hand = Hand(client, seed=LOST.seed).play(*LOST.moves())
    assert numbers(client, "lost") == [1]
    client.delete("/api/statistics/slide")
    assert (numbers(client, "played"), client.get("/api/history/slide").json()["total"]) == ([0], 1)
    client.delete(hand.path)
    assert (client.get(hand.path).status_code, client.get("/api/history/slide").json()["total"]) == (404, 0)


def test_new_can_give_only_deals_with_a_known_win(client):
    client.patch("/api/settings", json={"winnable_only": True})
    first_answer = next(line for line in Hand(client, "spider4", new=True).search("verdict") if "payoff" in line)
    assert (first_answer["payoff"], first_answer["searching"], len(first_answer["line"]) > 90) == (1, False, True)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_legal_tutorial(client, game):
    assert len(client.get(f"/api/lessons/{game}").json()) == (5 if game == "spider1" else 6)
