"""A challenge from one player to another and back, and a finished game in brief."""

import json

import pytest

from solitaire import Game, catalog
from solitaire.core.challenges import Challenge, opening_of, read_challenge, write_challenge
from solitaire.core.records import write_record
from solitaire.core.tree import Tree
from tests.helpers import case, case_tree, random_game
from tests.service.hands import Hand
from tests.tables import LATE

LOST = case_tree("spider4-lost")
CONDUCT = {"seconds": 90, "attempt": 1, "undo": False, "help": True}
on_one_host = pytest.mark.parametrize("start", ["bare"], indirect=True)


def link(tree, name="Ana"):
    return f"#challenge={write_challenge(Challenge(tree, name, CONDUCT))}"


def accept(client, text):
    answer = client.post("/api/challenges", content=text.encode())
    assert answer.status_code == 200, answer.text
    hand = Hand.__new__(Hand)
    hand.client, hand.state = client, answer.json()
    hand.path = f"/api/games/{hand.state['id']}"
    return hand


def sent(hand, name=""):
    answer = hand.client.post(f"{hand.path}/challenge", json={"name": name})
    assert answer.status_code == 200, answer.text
    return read_challenge(answer.json()["code"], catalog.read)


def helped(client):
    games = [json.loads(line) for line in client.get("/api/export").text.splitlines()[1:-1]]
    return [attempt["used_help"] for game in games for attempt in game["attempts"]]


@pytest.mark.every_host
def test_a_friend_plays_blind_and_keeps_their_place_when_the_link_is_opened_again(start):
    hand = accept(start(), link(LOST))
    assert [hand.state[key] for key in ("seed", "moves", "canRedo", "challengers")] == [LOST.seed, 0, False, ["Ana"]]
    assert hand.client.get(f"{hand.path}/tree").json()["line"] == [0]
    hand.play("deal")
    again = accept(start(), link(LOST))
    assert [again.state[key] for key in ("id", "moves", "challengers")] == [hand.state["id"], 1, ["Ana"]]
    assert accept(again.client, link(LOST, "")).state["challengers"] == ["Ana", ""]
    assert again.client.get("/api/statistics/spider4").json()["underWay"] == 1
    refusal = again.client.post("/api/challenges", content=link(LOST)[:-20].encode())
    assert (refusal.status_code, "cut short" in refusal.json()["error"]) == (400, True)


@on_one_host
def test_an_answer_finds_the_game_that_it_answers_whatever_the_deal(client):
    deck = Tree(LOST.rules, catalog.deal("spider4", "no name").deck)
    for deal, opening in (
        (opening_of(LOST), {"seed": LOST.seed}),
        (catalog.kpat_deal("spider4", 7), {"kpat": "7"}),
        (deck, {"record": write_record(deck) + "moves: deal"}),
    ):
        hand = Hand(client, "spider4", **opening).play("deal")
        assert sent(hand).tree.deck == deal.deck
        deal.play(["deal"])
        answered = accept(client, link(deal)).state
        assert (answered["id"], answered["moves"]) == (hand.state["id"], hand.state["moves"])


@on_one_host
def test_a_parting_move_that_was_played_for_the_player_is_not_called_theirs(client):
    hand = accept(client, link(LOST))
    other = next(move for move in LOST.rules.legal(LOST.steps()[0].position) if move != LOST.moves()[0])
    hand.send("play", move=other, author="watch")
    answer = client.post(f"{hand.path}/challenges/0", json={"revision": hand.state["revision"]})
    first = json.loads(answer.text.splitlines()[0])
    assert (first["ours"]["assisted"], first["theirs"]["assisted"]) == (True, False)


@on_one_host
def test_a_challenge_says_how_its_game_was_played(client):
    hand = Hand(client, "spider4", seed="1")
    assert "play the deal first" in client.post(f"{hand.path}/challenge", json={}).json()["error"]
    hand.send("play", move="deal", elapsed=61_500)
    assert sent(hand, " Bo\n")[1:] == ("Bo", {"seconds": 61, "attempt": 1, "undo": False, "help": False})
    hand.send("restart")
    assert (sent(hand).tree.moves(), sent(hand).conduct["attempt"]) == (["deal"], 1)
    hand.play("deal", "deal").send("undo")
    assert (sent(hand).tree.depth, sent(hand).conduct) == (2, {"seconds": 0, "attempt": 2, "undo": True, "help": False})
    assert sent(Hand(client, record=case("slide-lost"))).conduct is None
    position = Hand(client, record=LATE).play("1-2")
    assert "a challenge needs every card" in client.post(f"{position.path}/challenge", json={}).json()["error"]


@on_one_host
def test_challenges_are_exported_merged_and_kept_with_a_deal_that_is_not_begun(client):
    hand = accept(client, link(LOST))
    for number in range(52):
        Hand(client, seed=str(number))
    export = client.get("/api/export").text
    client.delete(hand.path)
    hand = accept(client, link(LOST, "Bo"))
    assert hand.state["challengers"] == ["Bo"]
    assert client.post("/api/import", content=export.encode()).json()["merged"] == 1
    assert client.get(hand.path).json()["challengers"] == ["Bo", "Ana"]
    assert client.post("/api/import", content=export.encode()).json()["merged"] == 0
    other = export.replace(link(LOST)[11:], link(random_game("spider4", 1, 3))[11:])
    assert "not of this deal" in client.post("/api/import", content=other.encode()).json()["error"]


@on_one_host
def test_a_deal_keeps_30_challenges(client):
    for number in range(30):
        accept(client, link(LOST, str(number)))
    assert "30 challenges" in client.post("/api/challenges", content=link(LOST).encode()).json()["error"]
    assert len(accept(client, link(LOST, "3")).state["challengers"]) == 30


@pytest.mark.soak
@on_one_host
def test_comparing_gives_both_games_and_is_help_only_for_later_moves(client):
    theirs = random_game("spider4", 7, 0)
    theirs.play(LOST.moves()[:3])
    hand = accept(client, link(theirs)).play(*LOST.moves()[:2], "deal")
    first, *_, last = hand.search("challenges/0")
    assert (first["ours"]["course"], first["node"], first["record"]) == (None, 2, write_record(theirs))
    assert (last["ours"]["shared"], last["ours"]["parting"]["move"]) == (2, "deal")
    assert (last["theirs"]["parting"]["move"], last["theirs"]["conduct"]) == (LOST.moves()[2], CONDUCT)
    coaching = Game(theirs).coach()
    assert last["theirs"]["course"]["values"] == pytest.approx(coaching.values)
    assert last["theirs"]["course"]["accuracy"] == coaching.accuracy != last["ours"]["course"]["accuracy"]
    assert (sent(hand).conduct["help"], sent(hand.play("deal")).conduct["help"]) == (False, True)
    assert client.post(f"{hand.path}/challenges/1", json={"revision": hand.state["revision"]}).status_code == 404


@pytest.mark.soak
def test_a_summary_is_only_for_a_finished_game_and_marks_no_help(client):
    perfect = case_tree("slide-perfect")
    hand = Hand(client, seed=perfect.seed).play(*perfect.moves()[:-1])
    for kind in ("summary", "advisor"):
        answer = client.post(f"{hand.path}/{kind}", json={"revision": hand.state["revision"]})
        assert answer.json() == {"error": "this game is not over"}
    lines = [line for line in hand.play(perfect.moves()[-1]).search("summary") if "preparing" not in line]
    assert lines[0] == {"own": perfect.depth, "bests": ["first win"], "course": None}
    assert (len(lines[-1]["course"]["values"]), lines[-1]["course"]["values"][-1]) == (perfect.depth + 1, 819)
    game = Game(opening_of(perfect))
    while move := game.hint().move:
        game.play(move)
    advisor = hand.search("advisor")[-1]
    assert (advisor["score"], advisor["moves"]) == (game.score, len(game.moves))
    assert helped(client) == [False]
