"""Checking a draft, and playing along from it."""

from solitaire import catalog
from solitaire.spider.formats.positions import seen_record
from tests.helpers import random_game
from tests.service.hands import Hand
from tests.spider.foreign import kpat_save, windows_save, windows_xml
from tests.tables import LATE, ROW


def check(client, text):
    return client.post("/api/positions/check", content=text.encode()).json()


def ends(hand):
    return [cards[-1]["face"] if cards else "" for cards in hand.state["view"]["columns"]]


def last_id(hand, column):
    return hand.state["view"]["columns"][column - 1][-1]["id"]


def tell(hand, action, text):
    answer = hand.send(action, move=text)
    assert answer.status_code == 200, answer.text
    return hand


def test_a_half_done_draft_is_told_all_that_is_wrong(client):
    draft = check(client, "game: spider4\n1: ?? 9H 9H\n4: (2S) 9H\n5: ??\ndeals: 5")
    assert [(problem["column"], problem["text"][:22]) for problem in draft["problems"]] == [
        (4, "column 5: its last car"),
        (3, "column 4: a third 9♥"),
        (None, "48 cards too few: 6 on"),
    ]
    assert (draft["columns"][3], draft["left"]["H"][8], draft["record"]) == (["(2S)", "9H"], -1, None)
    assert check(client, LATE)["record"] == LATE
    assert check(client, "game: spider2\nseed: 5")["record"] == seen_record(catalog.deal("spider2", "5"))
    assert check(client, "game: slide\nseed: 5") == {"error": "only Spider has positions"}


def test_a_draft_hears_once_of_a_suit_that_its_pack_lacks_and_nothing_of_a_records_spelling(client):
    problems = check(client, "game: spider2\n1: 9C 8C 7D\n2: 6C 5D\ndeals: 5")["problems"]
    assert [problem["text"][:12] for problem in problems[:-1]] == ["column 1: 9♣", "column 1: 7♦"]
    (problem,) = check(client, "game: spider2\n1: ?? ?? ?? ?? ?? AS\ndeals: 2")["problems"]
    assert problem["text"].endswith("give the suit of each finished run")


def test_playing_along_asks_for_each_card_once_and_survives_a_restart(start):
    hand = Hand(start(), record=LATE).play("1-2")
    view = hand.state["view"]
    assert (view["waiting"], view["grabs"], hand.state["status"]) == ([last_id(hand, 1)], {}, "playing")
    assert view["blocked"] == "first name the card that turned up in column 1"
    assert hand.send("play", move="deal").json() == {"error": "first name the card that turned up in column 1"}
    assert hand.send("name", move="2C").json() == {"error": "that would be a third 2♣"}
    assert tell(hand, "name", "4s").state["said"] == "Turned up 4 of spades in column 1."
    hand.send("undo")
    assert hand.play("1-3").state["view"]["waiting"] == []
    assert len(hand.play("deal").state["view"]["waiting"]) == 10
    hand = Hand(start(), "spider4")
    assert ends(tell(hand, "name", ROW)) == ROW.split()
    assert hand.moves() == ["1-3", "4S", "deal", *ROW.split()]
    assert hand.client.get("/api/statistics/spider4").json()["played"] == 0
    assert [row["origin"] for row in hand.client.get("/api/history/spider4").json()["games"]] == ["position"]


def test_naming_is_done_once_however_often_it_is_sent(client):
    hand = Hand(client, record=LATE).play("deal")
    body = {"revision": hand.state["revision"], "request": "a", "action": "name", "move": "AC"}
    for _ in range(2):
        assert len(client.post(f"{hand.path}/changes", json=body).json()["view"]["waiting"]) == 9
    assert client.post(f"{hand.path}/changes", json=body | {"request": "b"}).status_code == 409


def test_a_slip_is_corrected_without_losing_the_moves_since(client):
    hand = tell(Hand(client, record=LATE).play("1-2"), "name", "4S")
    mistake = last_id(hand, 1)
    tell(hand.play("deal"), "name", ROW)
    tell(hand, "correct", f"{mistake}=4H {last_id(hand, 2)}=3H {last_id(hand, 3)}=2H")
    assert hand.moves()[:6] == ["1-2", "4H", "deal", "AC", "3H", "2H"]
    assert hand.send("correct", move="0=4S").json() == {"error": "only a card that is face up can be corrected"}
    assert Hand(client, record=LATE).state["id"] != hand.state["id"]


def test_a_correction_cuts_only_the_branches_that_it_makes_illegal(client):
    hand = tell(Hand(client, record=LATE).play("1-2"), "name", "3S")
    mistake = last_id(hand, 1)
    tell(hand.play("1-4"), "name", "KS")
    client.put(f"{hand.path}/bookmarks", json={"node": 2, "name": "cut"})
    refusal = hand.send("correct", move=f"{mistake}=5S").json()["error"]
    assert refusal == "move 2 (1-4) could not have been played: 5♠ cannot go on 4♣; undo that move first"
    hand.send("undo")
    hand.play("deal")
    client.put(f"{hand.path}/bookmarks", json={"node": 3, "name": "kept"})
    tell(hand, "correct", f"{mistake}=5S")
    tree = client.get(f"{hand.path}/tree").json()
    assert (tree["line"], tree["branches"]) == ([0, 1, 2], [])
    assert tree["bookmarks"] == [{"node": 2, "name": "kept", "moves": 2}]


def test_dealing_the_unknown_makes_a_game_of_its_own(client):
    hand = Hand(client, record=LATE).play("1-2")
    first, again, other = (client.post(f"{hand.path}/deal-unknown", json={"seed": seed}).json() for seed in "aab")
    assert first["id"] == again["id"] != other["id"]
    assert (first["moves"], first["view"]["unknown"], first["view"]["waiting"]) == (1, 0, [])
    assert client.get(hand.path).json()["view"] == hand.state["view"]


def test_a_kpat_deal_is_stored_once_and_is_not_the_seed_that_looks_like_it(client):
    hand = Hand(client, "spider4", kpat="1").play("deal")
    assert ends(hand) == ["KC", "QC", "7D", "5C", "4D", "AH", "TD", "4H", "6D", "TD"]
    assert Hand(client, "spider4", kpat=" #1").state["id"] == hand.state["id"]
    assert client.get(f"{hand.path}/record").text == "game: spider4\nkpat: 1\nmoves: deal\n"
    assert Hand(client, "spider4", seed="kpat:1").state["kpat"] is None
    assert client.post("/api/open", json={"game": "spider4", "kpat": "0"}).status_code == 400


def test_other_programs_saves_open_with_their_history(client):
    played = random_game("spider2", 3, 9)
    state = client.post("/api/records", content=kpat_save([step.position for step in played.steps()], 7)).json()
    assert (state["game"], state["moves"], state["canRedo"]) == ("spider2", 7, True)
    save = windows_save(windows_xml(played.position))
    assert client.post("/api/positions/check", content=save).json()["record"] == seen_record(played)
    state = client.post("/api/records", content=save).json()
    assert (state["origin"], state["view"]["unknown"]) == ("position", 0)


def test_typed_cards_are_read_for_the_page(client):
    def rows(game, *texts, column=True):
        return client.post("/api/positions/cards", json={"game": game, "texts": texts, "column": column}).json()

    assert rows("spider4", "2 hidden (4s) 9h 8", "9h ZZ") == [
        {"words": ["??", "??", "(4S)", "9H", "8H"], "problems": []},
        {"words": ["9H", "zz"], "problems": ["“ZZ” is not a card; write 9H, or ?? for one that is face down"]},
    ]
    assert rows("spider4", "9h 8", column=False)[0]["problems"] == ["“8” needs a suit, as in 9H"]
    assert rows("spider1", "k-j")[0]["words"] == ["KS", "QS", "JS"]
    assert rows("spider1", "k-a " * 9) == [{"words": [], "problems": ["that is 117 cards, and the pack has 104"]}]


def test_a_table_that_names_no_game_is_of_the_editors_if_its_cards_allow(client):
    def game(text, likely):
        return client.post(f"/api/positions/check?game={likely}", content=text.encode()).json()["game"]

    assert [game("1: ?? 9S", likely) for likely in ("spider1", "spider4")] == ["spider1", "spider4"]
    assert game(LATE.replace("game: spider4", ""), "spider1") == "spider4"


def test_a_stock_of_no_whole_deals_is_not_rounded(client):
    assert len(check(client, LATE.replace("deals: 2", "stock: 23"))["stock"]) == 23


def test_while_cards_wait_to_be_named_the_current_table_is_the_one_before_the_move(client):
    for moves in ("1-2", "deal AC 2H"):
        draft = check(client, f"{LATE}moves: {moves}")
        assert (draft["record"], draft["problems"]) == (LATE, [])
        assert "the table before the last move" in draft["note"]


def test_an_answer_that_is_meant_as_all_the_cards_must_be(client):
    hand = Hand(client, record=LATE).play("deal")
    assert hand.send("name", move="all:ac 2h").json() == {"error": "the table is waiting for 10 cards, not 2"}
    assert ends(tell(hand, "name", f"all:{ROW.lower()}")) == ROW.split()


def test_the_deals_left_are_worked_out_where_they_are_not_given(client):
    bare = LATE.replace("deals: 2\n", "")
    draft = check(client, bare)
    assert (draft["deals"], draft["inferred"], draft["record"]) == (2, True, LATE)
    assert check(client, LATE)["inferred"] is False
    (problem,) = check(client, bare.replace("?? TS", "TS"))["problems"]
    assert problem["text"].startswith("no number of deals left fits the 44 cards on the table")
    (problem,) = check(client, LATE.replace("deals: 2", "deals: 0"))["problems"]
    assert problem["text"].endswith("it adds up with 2 deals left")
    last_run = check(client, "game: spider1\n1: ?? KS-8S\n2: 6S-AS")
    assert (last_run["deals"], last_run["finished"], last_run["problems"]) == (0, "S" * 7, [])
