"""The coach's operations."""

import json

import pytest

from solitaire import Game
from tests.service.hands import Hand
from tests.tables import IDLE_DEALS, LATE, MUCH_TO_DO


def ask(hand, kind, **more):
    return hand.client.post(f"{hand.path}/{kind}", json={"revision": hand.state["revision"]} | more)


def lines(answer):
    assert answer.status_code == 200, answer.text
    return [line for line in map(json.loads, answer.text.splitlines()) if "preparing" not in line]


def frames(hand, *moves, node=0):
    return hand.client.post(f"{hand.path}/frames", json={"node": node, "moves": moves})


def helped(hand):
    return b'"used_help":true' in hand.client.get("/api/export").content.replace(b" ", b"")


def test_a_review_streams_is_kept_and_is_made_anew_when_the_game_goes_on(start):
    hand = Hand(start(), record=MUCH_TO_DO).play("deal", "deal")
    assert not helped(hand)
    first, *_, last = lines(ask(hand, "coach"))
    assert helped(hand)
    assert (first["progress"] < 1, last["progress"], len(first["values"])) == (True, 1, 3)
    native = Game.from_record(IDLE_DEALS).coach()
    assert (last["costs"], last["errors"][0]["why"]) == (list(native.costs), native.errors[0].why)
    assert last["marks"] == [{"at": 1, "kind": "dealt"}, {"at": 2, "kind": "dealt"}]
    hand.client.close()
    hand.client = start()
    assert lines(ask(hand, "coach")) == [last]
    *_, longer = lines(ask(hand.play("deal"), "coach"))
    assert longer["costs"][:2] == last["costs"] != longer["costs"]


@pytest.mark.every_host
def test_a_move_is_judged_and_plans_are_shown_without_playing_or_turning_a_card(client):
    hand = Hand(client, record=MUCH_TO_DO)
    (analysis,) = lines(ask(hand, "analyse"))
    *_, judged = lines(ask(hand, "judge", node=0, moves=["deal"]))
    assert judged["kind"] == "early-deal"
    assert judged["better"]["value"] == pytest.approx(analysis["value"], abs=0.1)
    shown = frames(hand, *judged["better"]["moves"]).json()
    assert [step["shows"] for step in shown["steps"]][-1]

    def faces(view):
        return sorted(card["face"] for column in view["columns"] for card in column if card["face"])

    assert faces(shown["steps"][-1]["view"]) == faces(shown["view"])
    assert hand.moves() == []
    for refused in (frames(hand, "deal", "deal"), frames(hand, node=9), ask(hand, "judge", node=0)):
        assert 400 <= refused.status_code < 500


def test_a_card_that_waits_for_its_name_stops_plans_but_not_the_review(client):
    hand = Hand(client, record=LATE).play("1-2")
    assert "first name" in ask(hand, "analyse").text
    assert lines(ask(hand, "coach"))[-1]["luck"] == [0]


def test_a_kept_review_is_told_in_the_readers_language_with_no_new_search(client):
    hand = Hand(client, record=MUCH_TO_DO).play("deal", "deal")
    *_, made = lines(ask(hand, "coach?language=en-XA"))
    (kept,) = lines(ask(hand, "coach"))
    assert (kept["costs"], made["summary"][0]) == (made["costs"], "⟦")
    assert kept["takeaways"][0]["why"] == made["takeaways"][0]["why"].replace("⟦", "").replace("⟧", "")
    assert [len(moves) for moves in kept["better_moves"]] == [len(one["better"]) for one in kept["takeaways"]]
