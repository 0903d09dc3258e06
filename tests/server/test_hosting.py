"""What the server adds to the application: pages, worker processes and a disk."""

import pytest

from solitaire import GAMES
from tests.service.hands import Hand


def test_home_leads_to_the_game_last_played(client):
    assert " data-front " in client.get("/").text
    Hand(client, "slide-gaps")
    assert client.get("/").headers["location"] == "/slide-gaps"


def test_a_failed_search_does_not_take_play_down(serve):
    site, browser = serve()
    hand = Hand(browser(), seed="1")
    hint = hand.search("hint")[-1]
    process, pipe = site.app.searches.quick.worker._process
    send = pipe.send
    pipe.send = lambda job: (process.kill(), process.join(), send(job))
    assert "search failed" in hand.search("hint")[-1]["error"]
    assert hand.search("hint")[-1] == hint
    assert hand.play(hint["move"]).state["moves"] == 1


def test_a_move_that_was_not_saved_says_so(serve):
    site, browser = serve()
    hand = Hand(browser(), seed="1")
    with site.app.database.transaction(write=False) as db:
        db.execute("PRAGMA query_only = ON")
    answer = hand.send("play", move="L1")
    assert (answer.status_code, answer.json()["error"], hand.moves()) == (507, "the data folder is read-only", [])


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_help_page(client, game):
    assert "Rulings" in client.get(f"/{game}/help").text
