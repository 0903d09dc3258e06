"""A way back is found, taken and followed through the service. No test depends on the engine's particular moves."""

import json
from contextlib import closing

from solitaire.service.app import App, Limits
from solitaire.service.rpc.router import dispatch
from solitaire.service.scheduler.searches import Searches
from solitaire.store.database import Database
from tests.helpers import case_tree, record_of
from tests.lost_games import ENDGAME_LOSS, TYPED_ENDGAME, cards_that_came
from tests.service.hands import Hand
from tests.service.hosts import HeldWorker

LOST_HAND = case_tree("slide-lost")


def answer(hand, kind, **more):
    return [line for line in hand.search(kind, **more) if "preparing" not in line][-1]


def take(hand, way):
    assert hand.client.put(f"{hand.path}/rescued").status_code == 204
    moves = hand.state["moves"]
    assert hand.send("goto", node=way["node"]).json()["moves"] == moves - way["back"]


def name_cards(hand):
    while hand.state["view"].get("waiting"):
        assert hand.send("name", move=f"all:{cards_that_came(hand.state['view'])}").status_code == 200


def follow_hints(hand, **aim):
    for _ in range(500):
        name_cards(hand)
        if hand.state["status"] == "won" and hand.state["score"] >= aim.get("aim", 0):
            return
        hint = answer(hand, "hint", **aim)
        if hint["back"]:
            take(hand, hint)
        else:
            assert hand.send("play", move=hint["move"], author="hint").status_code == 200, hint
    raise AssertionError("the hints never won")


def lost_typed_table(client):
    hand = Hand(client, record=TYPED_ENDGAME)
    for move in ENDGAME_LOSS:
        name_cards(hand.play(move))
    assert hand.state["status"] == "lost"
    return hand


def statistics(client):
    return client.get("/api/statistics/slide").json()


def test_a_typed_table_is_rescued_to_a_win_while_its_cards_are_named(client):
    hand = lost_typed_table(client)
    way = answer(hand, "rescue")
    assert 0 < way["back"] <= len(ENDGAME_LOSS)
    assert [listed["move"] for listed in way["line"]] == way["moves"]
    assert "?" not in "".join(listed["shorthand"] + listed["text"] for listed in way["line"])
    take(hand, way)
    assert answer(hand, "hint")["move"] == way["moves"][0]
    follow_hints(hand)
    assert hand.state["rescued"]


def test_a_lost_hand_is_rescued_to_its_aim_with_help_and_its_loss_goes_as_with_undo(client):
    hand = Hand(client, seed=LOST_HAND.seed).play(*LOST_HAND.moves())
    end, way = hand.state["node"], answer(hand, "rescue", aim=500)
    take(hand, way)
    assert statistics(client)["lost"] == 1
    follow_hints(hand, aim=500)
    found = statistics(client)
    assert (found["lost"], found["wins"]["clean"], found["wins"]["undo"], bool(found["wins"]["help"])) == (
        0,
        0,
        0,
        True,
    )
    assert end in [branch["node"] for branch in client.get(f"{hand.path}/tree").json()["branches"]]


def test_hints_go_back_only_once_a_way_back_has_been_taken(client):
    hand = lost_typed_table(client)
    way = answer(hand, "rescue")
    before = answer(hand, "hint")
    assert (before["move"], before["back"], before["awaits"]) == (None, 0, False)
    client.put(f"{hand.path}/rescued")
    after = answer(hand, "hint")
    assert (after["move"], after["back"], after["node"]) == (None, way["back"], way["node"])


def test_a_card_must_be_named_before_a_way_back_is_sought(client):
    hand = Hand(client, record=TYPED_ENDGAME).play("deal")
    refusal = client.post(f"{hand.path}/rescue", json={"revision": hand.state["revision"]})
    assert "first name" in refusal.json()["error"]
    assert (answer(hand, "hint")["awaits"], answer(hand, "prospect")["hopeless"]) == (True, False)


def test_a_rescue_is_kept_through_a_restart_and_a_sync_but_not_for_a_deal_that_was_deleted(start):
    client = start()
    hand, other = Hand(client, seed="1").play("L1"), Hand(client, seed="2").play("L1")
    client.put(f"{hand.path}/rescued")
    backup = client.get("/api/export").content
    client.close()
    client = start()
    assert [client.get(one.path).json()["rescued"] for one in (hand, other)] == [True, False]
    client.delete(hand.path)
    # Dealt anew it has another id, as it would on another device.
    again = Hand(client, seed="1").play("L2")
    assert not again.state["rescued"]
    assert client.post("/api/import", content=backup).json()["merged"] == 1
    assert client.get(again.path).json()["rescued"]


def test_a_hopeless_game_is_noticed_without_counting_as_help(client):
    fresh, doomed = Hand(client, "spider1", seed="1"), Hand(client, record=record_of(case_tree("spider4-lost"), -1))
    assert [answer(hand, "prospect")["hopeless"] for hand in (fresh, doomed)] == [False, True]
    assert '"used_help":true' not in client.get("/api/export").text


def test_a_hint_and_a_move_do_not_wait_for_a_rescue(tmp_path, monkeypatch):
    monkeypatch.setattr(Searches, "warm_up", lambda *_: None)
    with closing(App(Database(tmp_path), HeldWorker, Limits())) as app:

        def post(path, body):
            call = dispatch(app, "POST", path, body.encode(), lambda: None)
            assert call.advance().status == 200
            return call

        state = json.loads(post("/records", record_of(LOST_HAND, 20)).advance())
        path, at = f"/games/{state['id']}", {"revision": state["revision"]}
        rescue, hint = (post(f"{path}/{kind}", json.dumps(at)) for kind in ("rescue", "hint"))
        while app.searches.quick.worker.turns:
            app.searches.quick.worker.work()
        assert json.loads([*iter(hint.advance, None)][-1])["move"]
        post(f"{path}/changes", json.dumps(at | {"action": "undo"}))
        assert not rescue.done
        rescue.cancel()
        assert app.searches.long.worker.interrupted
