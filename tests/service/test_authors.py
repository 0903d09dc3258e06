"""Only the player's own moves count for or against them, and a review is of one named line."""

import json

import pytest

from tests.helpers import case_tree, random_game, record_of
from tests.service.hands import Hand
from tests.store.keeping import SAMPLES

PERFECT = case_tree("slide-perfect")
WON_AT = next(depth for depth, step in enumerate(PERFECT.steps()) if PERFECT.rules.is_win(step.position))
CARELESS = random_game("slide", 3, 20)


def played(hand, moves, author="player"):
    for move in moves:
        assert hand.send("play", move=move, author=author, elapsed=hand.state["elapsed"] + 1000).status_code == 200
    return hand


def statistics(client):
    return client.get("/api/statistics/slide").json()


def row(client):
    return client.get("/api/history/slide").json()["games"][0]


def exported(client, kind):
    return [line for line in map(json.loads, client.get("/api/export").text.splitlines()) if line.get("kind") == kind]


def test_a_win_that_watch_improves_is_not_clean_and_the_best_score_stays_the_player_s(client):
    hand = played(Hand(client, seed=PERFECT.seed), PERFECT.moves()[:WON_AT])
    own = hand.state["score"]
    assert row(client)["win_kind"] == "clean"
    played(hand, PERFECT.moves()[WON_AT:], "watch")
    assert (row(client)["win_kind"], row(client)["score"], own < 819) == ("help", 819, True)
    assert [statistics(client)[key] for key in ("bestScore", "bestTime")] == [own, WON_AT * 1000]


def test_the_solver_s_win_sets_no_best_even_if_the_player_redoes_it_and_makes_the_last_move(client):
    hand = played(Hand(client, seed=PERFECT.seed), PERFECT.moves()[: WON_AT - 1], "solver")
    end = hand.state["node"]
    hand.send("restart")
    played(hand, ["T1" if PERFECT.moves()[0] != "T1" else "T2"]).send("goto", node=end)
    played(hand, PERFECT.moves()[WON_AT - 1 :])
    assert [statistics(client)[key] for key in ("won", "bestScore", "bestTime")] == [1, None, None]
    assert hand.search("summary")[0] | {"course": None} == {
        "own": PERFECT.depth - WON_AT + 1,
        "bests": [],
        "course": None,
    }


def test_a_move_that_the_player_makes_again_by_hand_is_theirs(client):
    hand = played(Hand(client, seed="1"), ["L1", "L2"], "hint")
    hand.send("restart")
    assert played(hand, ["L1"]).state["author"] == "player"
    hand.send("undo")
    played(hand, ["L1"], "solver")
    assert exported(client, "game")[0]["authors"] == "ph"


@pytest.mark.soak
def test_a_review_mistakes_and_progress_hold_only_the_player_s_own_errors(client):
    moves, half = CARELESS.moves(), 10
    hand = played(Hand(client, seed=CARELESS.seed), moves)
    all_own = hand.search("coach", aim=500)[-1]
    assert {error["move"] > half for error in all_own["errors"]} == {False, True}
    assert len(exported(client, "mistake")) > 0
    client.delete(hand.path)
    assert exported(client, "mistake") == []

    hand = played(played(Hand(client, seed=CARELESS.seed), moves[:half]), moves[half:], "solver")
    review = hand.search("coach", aim=500)[-1]
    own = [error for error in all_own["errors"] if error["move"] <= half]
    assert (review["errors"], review["others"], review["values"]) == (own, [], all_own["values"])
    assert review["summary"].startswith(f"10 of the {len(moves)} moves count as yours.")
    assert review["accuracy"] != all_own["accuracy"]
    assert len(exported(client, "mistake")) == sum(error["grade"] != "inaccuracy" for error in own)
    Hand(client, new=True, leaving=hand.state["id"])
    client.post("/api/progress/slide", json={})
    skill = client.get("/api/progress/slide").json()
    assert (skill["accuracy"]["now"], skill["score"]) == (review["accuracy"], None)
    assert sum(kind["count"] for kind in skill["kinds"]) == sum(bool(error["tip"]) for error in own)


def test_a_game_that_was_mostly_played_for_the_player_is_no_part_of_their_progress(client):
    hand = played(played(Hand(client, seed=CARELESS.seed), CARELESS.moves()[:7]), CARELESS.moves()[7:], "watch")
    Hand(client, new=True, leaving=hand.state["id"])
    assert client.get("/api/progress/slide").json()["waiting"] == 0


def test_a_record_s_errors_are_shown_but_are_not_the_player_s(client):
    review = Hand(client, record=record_of(CARELESS)).search("coach")[-1]
    assert (review["errors"], {*review["authors"]}, len(review["others"]) > 0) == ([], {"record"}, True)
    assert ("you" in review["summary"].lower(), exported(client, "mistake")) == (False, [])


def test_a_review_is_of_the_line_on_the_table_or_of_the_one_that_is_named(client):
    hand = played(Hand(client, seed=CARELESS.seed), CARELESS.moves()[:4])
    first = hand.state["node"]
    hand.send("goto", node=0)
    played(hand, ["T1" if CARELESS.moves()[0] != "T1" else "T2"])
    assert len(hand.search("coach", aim=500)[-1]["played"]) == 1
    assert hand.search("coach", end=first)[-1]["nodes"] == [0, 1, 2, 3, 4]
    hand.send("goto", node=2)
    assert hand.state["line"] == first
    for kind in ("coach", "review"):
        assert hand.search(kind)[-1]["nodes"] == [0, 1, 2, 3, 4]
    refused = client.post(f"{hand.path}/coach", json={"revision": hand.state["revision"], "end": 99})
    assert (refused.status_code, "no such position" in refused.text) == (400, True)


def test_a_row_of_history_names_the_line_that_made_its_score(client):
    hand = played(Hand(client, seed=PERFECT.seed), PERFECT.moves()[:-1])
    best = hand.state
    hand.send("goto", node=3)
    played(hand, ["T1" if PERFECT.moves()[3] != "T1" else "T2"]).send("restart")
    played(hand, PERFECT.moves()[:1])
    assert (row(client)["score"], row(client)["end"]) == (best["score"], best["node"])


def test_the_player_s_own_challenge_makes_no_rival_on_any_device(client):
    hand = played(Hand(client, seed="1"), ["L1", "L2"])
    link = "#challenge=" + client.post(f"{hand.path}/challenge", json={"name": "Me"}).json()["code"]
    state = client.post("/api/challenges", content=link).json()
    assert (state["challengers"], state["moves"], "your own challenge" in state["note"]) == ([], 2, True)
    assert [line["event"] for line in exported(client, "moment")] == ["sent"]


@pytest.mark.parametrize("version", [1, 2])
def test_an_export_of_an_earlier_version_opens_whole_with_its_unaided_moves_the_player_s(client, version):
    assert client.post("/api/import", content=(SAMPLES / f"export-{version}.jsonl").read_bytes()).json()["added"] == 3
    assert [{*game["authors"]} for game in exported(client, "game")] == [{"r"}, {"p"}, {"p"}]
    assert [statistics(client)[key] for key in ("bestScore", "bestTime")] == [819, 141_000]


def test_a_mistake_that_an_earlier_version_kept_goes_with_its_game(client):
    client.post("/api/import", content=(SAMPLES / "synced-2.jsonl").read_bytes())
    ids = {game["seed"]: game["id"] for game in exported(client, "game") if game["game"] == "slide" and game["started"]}
    [own] = [posed for posed in client.post("/api/practice/slide", json={"session": True}).json() if posed["played"]][
        :1
    ]
    assert own["own"] is False
    client.delete(f"/api/games/{ids['1']}")
    assert len(exported(client, "mistake")) > 0
    client.delete(f"/api/games/{ids['lost']}")
    assert exported(client, "mistake") == []


def test_a_puzzle_s_hint_counts_until_its_next_answer(client):
    [posed] = client.post("/api/practice/slide", json={}).json()
    path = f"/api/practice/slide/{posed['id']}"

    def hint(asking):
        assert client.post(f"{path}/clue", json={"moves": [], "asking": asking}).status_code == 200

    def solve(asking):
        return client.post(f"{path}/answer", json={"asking": asking, "outcome": "solved"}).json()["hinted"]

    hint("left")
    assert (solve("back"), solve("back")) == (True, True)
    hint("back")
    assert solve("later") is False
    assert [line["score"] for line in exported(client, "answer")] == [0.5, 1]
