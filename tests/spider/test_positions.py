"""Games that start from a table."""

import random
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import Game, IllegalMoveError, RecordError, UnknownCardsError, catalog
from solitaire.core.records import write_record
from solitaire.core.tree import Tree
from solitaire.spider.formats.positions import seen_record
from tests.helpers import case_tree
from tests.lost_games import TYPED_ENDGAME
from tests.tables import LATE, ROW, copy_of, play_along, random_position

GAMES, SEEDS = st.sampled_from(["spider4", "spider2", "spider1"]), st.integers(0, 10**6)
RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"

SPELLINGS = {
    "column": lambda text: text.replace("\n4:", "\nColumn 4 :").replace("\n5:", "\ncol 5:").replace("\n6:", "\nCOL6:"),
    "unknown cards": lambda text: text.replace("?? ??", "? xx"),
    "deals left": lambda text: text.replace("deals", "Deals left"),
    "stock": lambda text: text.replace("deals: 2", "stock:" + " ??" * 20),
    "cards": lambda text: text.replace("TS", "10 ♠").replace("KH QH JH TH", "kh, qh; J♥ 10h"),
    "suits together": lambda text: text.replace("S D D", "dsd"),
    "suits by name": lambda text: text.replace("S D D", "diamonds, spades, ♦"),
    "any order": lambda text: "\n".join(reversed(text.splitlines())),
    "a message": lambda text: f"Stuck here, any ideas?\r\n\r\n{text}\nThanks!".encode("utf-16"),
    "a note": lambda text: f"{text}last move: 9H",
    "a link": lambda text: f"See https://cards.example/spider4#record={quote(text)}.",
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_position_is_read_as_people_write_it(spelling):
    assert Game.from_record(SPELLINGS[spelling](LATE)).record() == LATE


FAULTS = [
    ("4: ?? 5C 4C", "4: ?? 9H 9H", "column 4: a third 9♥"),
    ("?? TS", "?? TD", "column 2: a third 10♦, counting the finished runs"),
    ("spider4", "spider2", "finished: 2 runs of diamonds, and spider2 has none"),
    ("?? TS", "TS ??", "column 2: its last card must be face up"),
    ("?? 5C 4C", "5C [2S] 4C", "column 4: a face-down card lies on 5♣"),
    ("10: ??", "10: ?? ??", "column 10: 6 cards are face down"),
    ("?? TS", "?? 1S", "column 2: '1S' is not a card"),
    ("?? TS", "TS", "1 card too few: 44 on the table, 20 in the stock and 39 in finished runs make 103"),
    ("deals: 2", "deals: 3", "10 cards too many: .*; it adds up with 2 deals left$"),
    ("deals: 2", "deals: 6", "deals: '6' is not a number from 0 to 5"),
    ("deals: 2", "stock: AS 2S", "stock: 2 cards"),
    ("deals: 2", "deals: 2\n11: AS", "line 13: there is no column 11"),
    ("deals: 2", "deals: 2\ncol 2: AS", "line 13: 'column 2:' is given twice"),
    ("4: ??", "Here: ??", "line 5: these cards are in no column"),
    ("2C 2C JC", "2C\n2C JC", "line 12: these cards are in no column"),
    ("S D D", "S D X", "finished: 'X' is not a suit"),
    ("S D D", "S D D\nmoves: 1-2 deal", r"move 1 \(1-2\): it must be followed by the card that turned up in column 1"),
    ("S D D", "S D D\nmoves: 1-2 2C", r"move 1 \(1-2\): that would be a third 2♣"),
    ("S D D", "S D D\nmoves: 1-2 4S 5S", r"move 1 \(1-2\): 5♠ follows it, but it shows no such card"),
]


@pytest.mark.parametrize(("old", "new", "cause"), FAULTS, ids=[cause for *_, cause in FAULTS])
def test_an_impossible_position_gets_its_cause_and_place(old, new, cause):
    with pytest.raises(RecordError, match=f"^{cause}"):
        Game.from_record(LATE.replace(old, new))


def test_finished_runs_may_be_left_out_only_where_the_seen_cards_settle_them():
    assert Game.from_record(LATE.replace("finished: S D D", "")).record() == LATE
    with pytest.raises(RecordError, match="give the suit of each finished run, as in 'finished: S"):
        Game.from_record("game: spider2\n1: ?? ?? ?? ?? ?? AS\n2: ?? ?? ?? ?? ?? 3S\n3: 2S\n4: ?? ?? 4S\ndeals: 1")


def test_the_score_starts_from_the_position_and_a_whole_run_leaves_at_once():
    game = Game.from_record(f"game: spider1\n1: ?? {RUN}\n2: ?? AS\ndeals: 1\nfinished: SSSSSS")
    assert (game.score, game.show()["move_count"], game.show()["waiting"], game.legal_moves()) == (1200, 0, [1], [])
    assert game.hint().reason == "Name the card that turned up in column 1."
    game.name("2S")
    assert Game.from_record(game.record()).play("2-1") == "2-1"
    assert Game.from_record(f"game: spider1\n5: {RUN} {RUN}\nfinished: SSSSSS").status == "won"


def test_a_whole_run_cannot_be_buried_by_typing_or_by_correcting():
    text = "game: spider1\n1: {} 5S\n2: ?? ?? 5S\ndeals: 2\n3: ?? 9S\nfinished: SSSSS"
    with pytest.raises(RecordError, match="column 1: a whole run lies under 5♠"):
        Game.from_record(text.format(RUN))
    game = Game.from_record(text.format(RUN.replace("AS", "2S")))
    with pytest.raises(IllegalMoveError, match="a whole run would then have lain under 5♠"):
        game.correct({(1, 13): "AS"})


def test_the_last_unknown_cards_are_deduced_and_the_solver_then_works():
    game = Game.from_record(f"game: spider1\n1: ?? ?? 3S\n2: {RUN[:-9]}\nfinished: SSSSSSS")
    with pytest.raises(UnknownCardsError, match="this position has 2 unknown ones"):
        game.solve()
    game.play("1-2")
    game.name("AS")
    assert (game.unknown, game.solve().result) == (0, "won")


def test_a_card_that_undo_hid_gives_way_to_a_correction():
    game = Game.from_record(f"{LATE}moves: 1-2 4S")
    game.undo()
    game.correct({(2, 2): "4S"})
    game.play("deal")
    game.name(ROW)
    assert game.unknown == Game.from_record(LATE).unknown - 10


def test_a_card_that_undo_hid_gives_way_to_one_that_the_player_is_sure_of():
    game = Game.from_record(TYPED_ENDGAME.replace("9: QS\n10: 4H", "9: 4H\n10: QS") + "\nmoves: 2-8 5S")
    game.undo()
    game.play("4-1")
    with pytest.raises(ValueError, match="5♠"):
        game.name("all:5S")
    game.name("sure:5S")
    game.play("2-8")
    game.name("2H")
    assert "2: 2H" in game.position()


def test_the_unknown_cards_are_dealt_from_what_the_pack_has_left():
    records = set()
    for seed in "aab":
        game = Game.from_record(LATE)
        game.deal_unknown(seed)
        assert (game.unknown, game.position()) == (0, LATE)
        records.add(Game.from_record(game.record()).record())
    assert len(records) == 2


@pytest.mark.soak
@given(GAMES, SEEDS)
def test_a_copy_that_plays_along_is_the_same_game_and_can_be_written_at_any_move(game, seed):
    tree, chance = random_position(game, seed), random.Random(seed)
    copy = copy_of(tree)
    while tree.depth < 12 and (legal := copy.legal_moves()):
        assert legal == tree.rules.legal(tree.position)
        move = chance.choice(legal)
        waiting = Game.from_record(copy.record())
        waiting.play(move)
        assert Game.from_record(waiting.record()).show() == waiting.show()
        play_along(tree, copy, move)
        assert copy.position() == seen_record(tree)
    assert copy.score == 500 - tree.depth + 100 * len(tree.position.runs)
    again = catalog.read(write_record(tree))
    assert (again.deck, again.moves()) == (tree.deck, tree.moves())


def test_a_whole_won_game_can_be_played_along():
    won = case_tree("spider4-won")
    tree = Tree(won.rules, won.deck)
    copy = copy_of(tree)
    for move in won.moves():
        play_along(tree, copy, move)
    again = Game.from_record(copy.record())
    assert (again.status, again.moves, again.score) == ("won", won.moves(), Game(won).score)


@pytest.mark.soak
@pytest.mark.parametrize("game", ["spider4", "spider1"])
def test_a_copy_gets_the_hints_of_the_dealt_game_to_the_end(game):
    tree = catalog.deal(game, "3")
    tree.play(["deal"])
    copy = copy_of(tree)
    while (hint := copy.hint()).move:
        assert hint == Game(tree).hint()
        play_along(tree, copy, hint.move)
    assert tree.depth > 30


WORDS = [
    "??",
    "(4H)",
    "9H",
    "AS",
    "deal",
    "1-2",
    "\n",
    "\n7:",
    "\nstock:",
    "\ndeals:",
    "\nfinished:",
    "S",
    "5",
    "(",
    "",
]


@given(st.lists(st.tuples(st.integers(0, 75), st.sampled_from(WORDS) | st.text(max_size=3)), max_size=3))
def test_a_mistyped_position_is_read_whole_or_refused_in_one_line(slips):
    words = f"{LATE}moves: 1-2 4S deal {ROW}".replace("\n", " \n").split(" ")
    for at, word in slips:
        words[at] = word
    try:
        game = Game.from_record(" ".join(words))
    except RecordError as error:
        assert len(str(error).splitlines()) == 1
        return
    assert Game.from_record(game.record()).show() == game.show()
    with suppress(IllegalMoveError):
        game.deal_unknown(1)
    assert sorted(catalog.read(game.record()).deck) == sorted(catalog.RULES[game.game].cards)
