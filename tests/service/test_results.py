"""A result is a fact, written once."""

import pytest

from tests.helpers import case_tree, random_game, record_of
from tests.service.hands import Hand

PERFECT, LOST = case_tree("slide-perfect"), random_game("slide", "lost", 999)
TODAY = "2026-03-02"


def statistics(client):
    return client.get(f"/api/statistics/slide?today={TODAY}").json()


def rows(client):
    return client.get("/api/history/slide").json()["games"]


def played(client, seed, moves):
    """At a second a move."""
    hand = Hand(client, seed=seed)
    for count, move in enumerate(moves, 1):
        assert hand.send("play", move=move, elapsed=count * 1000).status_code == 200
    return hand


def lost_deal(client, seed):
    hand = Hand(client, seed=seed).play("L1")
    Hand(client, new=True, leaving=hand.state["id"])
    return hand


def look_at(client, hand, seed):
    """Everything that can be done to a finished game without playing in it, each yielded when it is done."""
    hand.state = client.post(f"{hand.path}/open").json()
    yield "open"
    for action, node in (("undo", 0), ("redo", 0), ("goto", 3), ("restart", 0), ("redo", 0), ("goto", 20)):
        assert hand.send(action, node=node, elapsed=9_000_000).status_code == 200
        yield action
    client.put(f"{hand.path}/clock", json={"elapsed": 9_000_000, "attempt": hand.state["attempt"]})
    yield "the clock"
    Hand(client, new=True, leaving=hand.state["id"])
    yield "New"
    assert Hand(client, seed=seed).state["opened"] == "again"
    yield "its address"


@pytest.mark.parametrize("which", [0, 1], ids=["lost", "won"])
def test_looking_changes_no_result_streak_or_row(client, which):
    hands = [played(client, tree.seed, tree.moves()) for tree in (LOST, PERFECT)]
    before = statistics(client), rows(client)
    assert (before[0]["streak"], before[0]["lost"]) == (1, 1)
    assert [before[1][0][key] for key in ("win_kind", "score", "move_count")] == ["clean", 819, PERFECT.depth]
    for look in look_at(client, hands[which], (LOST, PERFECT)[which].seed):
        assert (statistics(client), rows(client)) == before, look


def test_leaving_an_opened_record_does_not_lose_it(client):
    hand = Hand(client, record=record_of(PERFECT, 5))
    before = rows(client)
    Hand(client, new=True, leaving=hand.state["id"])
    assert rows(client) == before


def test_a_loss_reopens_only_with_a_new_move_from_an_earlier_point(client):
    hand = played(client, LOST.seed, LOST.moves())
    hand.send("goto", node=1)
    hand.play(LOST.moves()[1])
    assert (hand.state["result"]["outcome"], hand.state["ticking"]) == ("lost", False)
    hand.send("goto", node=0)
    hand.play("T2" if LOST.moves()[0] == "T1" else "T1")
    assert (hand.state["result"], hand.state["ticking"], hand.state["attempt"]) == (None, True, 1)
    assert [statistics(client)[key] for key in ("lost", "underWay", "winRate")] == [0, 1, None]


@pytest.mark.every_host
def test_restart_begins_an_attempt_with_its_own_clock_whose_win_is_never_clean(client):
    hand = played(client, PERFECT.seed, PERFECT.moves()[:9])
    hand.send("restart", elapsed=500_000)
    assert [hand.state[key] for key in ("attempt", "elapsed", "ticking", "moves")] == [2, 0, False, 0]
    client.put(f"{hand.path}/clock", json={"elapsed": 500_000, "attempt": 1})
    played(client, PERFECT.seed, PERFECT.moves())
    [row] = rows(client)
    assert (row["outcome"], row["win_kind"], row["elapsed"]) == ("won", "undo", PERFECT.depth * 1000)
    assert [(attempt["outcome"], attempt["moves"]) for attempt in row["attempts"]] == [
        (None, 9),
        ("won", PERFECT.depth),
    ]


def test_going_back_after_a_restart_shows_the_old_clock(client):
    hand = played(client, PERFECT.seed, PERFECT.moves()[:9])
    before = hand.state
    hand.send("restart")
    hand.send("goto", node=before["node"])
    assert hand.state["elapsed"] >= before["elapsed"] > 0


def test_playing_a_finished_deal_again_keeps_its_first_result(client):
    played(client, PERFECT.seed, PERFECT.moves())
    [first] = rows(client)
    lost_deal(client, PERFECT.seed)
    [row] = rows(client)
    assert row | {"attempts": row["attempts"][:1]} == first
    assert [statistics(client)[key] for key in ("played", "won", "lost", "streak")] == [1, 1, 0, 1]


def test_opening_a_deal_says_whether_it_is_fresh(client):
    assert Hand(client, seed="1").state["opened"] == "dealt"
    Hand(client, seed="1").play("L1")
    assert [Hand(client, seed="1").state[key] for key in ("opened", "moves")] == ["resumed", 1]


def test_a_reset_keeps_the_calendar_and_a_backup_does_not_undo_it(client):
    lost_deal(client, "2026-03-01")
    today = Hand(client, seed=TODAY).play("L1")
    backup = client.get("/api/export").content
    client.delete("/api/statistics/slide")
    after = statistics(client)
    assert (after["played"], after["daily"]) == (0, {"2026-03-01": "lost", TODAY: "playing"})
    today.play("L2")
    before = statistics(client)
    assert (before["underWay"], before["lost"]) == (1, 0)
    client.post("/api/import", content=backup)
    assert statistics(client) == before


def test_a_bookmark_is_named_renamed_and_forgotten(client):
    hand = Hand(client, seed="1").play("L1")
    for name in ("<b>first", "later \u2028 é", None):
        assert client.put(f"{hand.path}/bookmarks", json={"node": 1, "name": name}).status_code == 204
        assert client.get(f"{hand.path}/revision").json()["bookmarks"] == ({"1": name} if name else {})
