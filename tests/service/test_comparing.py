"""The operation that sets a player's idea beside the hint."""

from tests.service.hands import Hand
from tests.tables import MUCH_TO_DO


def test_an_idea_is_help_is_not_played_and_is_told_alike_whatever_it_would_show(client):
    hand = Hand(client, record=MUCH_TO_DO)
    found = hand.search("compare", moves=["deal"])[-1]
    assert (found["outcome"], found["tip"], hand.moves()) == ("worse", "turn", [])
    assert b'"used_help":true' in client.get("/api/export").content.replace(b" ", b"")
    other = Hand(client, record=MUCH_TO_DO.replace("TC 9C 8C", "8C TC 9C"))
    assert other.search("compare", moves=["deal"])[-1] == found
    for moves, error in ([], "no move to compare"), (["deal", "deal"], "only the last move"), (["1-2"], "cannot go"):
        answer = client.post(f"{hand.path}/compare", json={"revision": hand.state["revision"], "moves": moves})
        assert (400 <= answer.status_code < 500, error in answer.text) == (True, True), answer.text
