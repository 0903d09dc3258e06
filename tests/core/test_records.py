from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import Game, RecordError, SeedError, UnknownGameError
from tests.helpers import case, long_record

CLEAN = "game: spider4\nseed: 1\nmoves: 3-6 3-9 4-9 7-6 5-7 8-3 7-8x2 8-2x3 deal\n"
MOVES = "3-6 3-9 4-9 7-6 5-7 8-3 7-8x2 8-2x3 deal"
DECK = " ".join(Game.from_seed("spider4", 1).record(with_deck=True).split("deck:")[1].split())
SYMBOLS = DECK.translate(str.maketrans({"S": "♠", "H": "♥\ufe0f", "D": "♢", "C": "♣", "T": "10"}))

FORMS = {
    "keys in any order and case": f"MOVES : {MOVES.upper()}\n  Seed:#1\nGame  :  SPIDER4",
    "title, comments, blank lines": f"My best game!\n\n# moves: 1-2\n{CLEAN}\n# 9-9\n",
    "unknown keys": f"From: me\n{CLEAN}played on: 2026-12-25 10:30\nhttps://example.org/",
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "Windows line ends and a mark": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": b"\xfe\xff" + CLEAN.encode("utf-16-be"),
    "Windows-1252": ("Café\n" + CLEAN.replace("-", " – ").replace("x", "×")).encode("cp1252"),
    "commas and semicolons": CLEAN.replace(MOVES, MOVES.replace(" ", ",", 3).replace(" ", " ; ")),
    "Unicode spaces": CLEAN.replace(" ", "\u00a0", 3).replace(" ", "\u3000", 3).replace(" ", "\u2009"),
    "counts left out or x1": CLEAN.replace("x2", "").replace("x3", " × 3").replace("3-6", "3-6x1"),
    "moves run on": CLEAN.replace("moves: ", "moves:\n").replace(" 5-7", "\n\n5-7"),
    "sign-off": CLEAN + "\nDeal with it!\nCheers, Me\n",
    "deck alone": f"game: spider4\nseed:\ndeck: {DECK.lower()}\n\nAs ever\nmoves: {MOVES}",
    "a link to the position": f"http://127.0.0.1:8819/spider4#record={quote(CLEAN)}",
    "a link in a sentence": f"Look (https://example.org/spider4#record={quote(CLEAN)}). Any ideas?",
    "a record beside a link to another": f"{CLEAN}link: https://example.org/slide#record=game%3Aslide%0Aseed%3A2",
    "deck with symbols": f"{CLEAN}deck: {SYMBOLS}",
}


def test_a_link_to_a_deal_reads_as_that_deal():
    for link, record in {
        "https://example.org/cards/slide-gaps/?seed=caf%C3%A9+noir!\n": "game: slide-gaps\nseed: café noir!",
        "http://127.0.0.1:8819/spider2?kpat=7": "game: spider2\nkpat: 7",
    }.items():
        assert Game.from_record(link).record() == Game.from_record(record).record()


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_file(form):
    assert Game.from_record(FORMS[form]).show() == Game.from_record(CLEAN).show()


# Detectors that guess take several of these for Asian encodings, or for pictures.
@pytest.mark.parametrize("seed", ["é", "€5", "Zoë", "œuf", "Šárka", "ÿ", "~{ab~}", "<meta charset=koi8-r>é"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_short_record_gives_the_same_deal_in_every_encoding(seed, encoding):
    record = f"{seed}\ngame: slide\nseed: {seed}".encode(encoding)
    assert Game.from_record(record).seed == Game.from_seed("slide", seed).seed


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("", "no 'game:' line"),
        ("game:\nseed: 1", "no 'game:' line"),
        ('{"format":"solitaire","version":2,"settings":{}}\n', "an export of many games, not a record; import it"),
        ("game: poker\nseed: 1", "unknown game 'poker'"),
        ("game: slide", "neither 'seed:' nor 'deck:'"),
        (CLEAN + "seed: 1", "line 4: 'seed:' is given twice"),
        (CLEAN.replace("moves", "move"), "line 3: the unknown key 'move' holds moves"),
        (CLEAN.replace("moves: ", "move:\n"), "line 3: the unknown key 'move' holds moves"),
        (CLEAN.replace("moves: ", ""), "line 3: these moves stand outside"),
        (CLEAN.replace("3-9", "3~9"), "move 2: '3~9' is not a Spider move"),
        (CLEAN.replace("3-9", "\x1b[2J"), r"move 2: '\\x1b\[2J'"),
        (CLEAN.replace("3-6", "1-2"), r"move 1 \(1-2\): \w+[♠♥♦♣] cannot go on \w+[♠♥♦♣]"),
        (CLEAN.replace("x2", "x1"), r"move 7 \(7-8x1\)"),
        (f"game: spider4\ndeck: {DECK.replace('6S', '5S', 1)}", "deck: three 5♠ and one 6♠"),
        (f"game: spider4\ndeck: {DECK[3:]}", "deck: 103 cards, and spider4 needs 104"),
        (f"game: spider4\ndeck: ZZ {DECK}", "card 1, 'ZZ', is not a card"),
        (f"game: spider4\nseed: 2\ndeck: {DECK}", "but the seed gives"),
        ("game: slide\nseed: pysol:1", "only in Spider"),
        (b"", "no 'game:' line"),
        (b"\x89PNG\0\0", "not text"),
        (CLEAN.encode("utf-16-le"), "not text"),
        (CLEAN.encode("utf-16")[:-1], "not text"),
        ("game: slide\nseed: 、".encode("shift_jis"), "not text"),
        (b"#" * 1_000_001, "larger than the limit of 1,000,000 bytes"),
        (CLEAN + " 1-2" * 50_000, "the limit is 50,000"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_wrong_record_gets_one_line_that_names_the_cause(record, message, caplog):
    with pytest.raises(RecordError, match=message) as caught:
        Game.from_record(record)
    assert str(caught.value).isprintable()
    assert not caplog.text


def test_a_record_at_the_move_limit_is_read():
    assert len(Game.from_record(long_record(50_000)).moves) == 50_000


PIECES = [
    "game:",
    "seed:",
    "deck:",
    "moves:",
    "spider4",
    "slide",
    "pysol:",
    "1",
    "3-6",
    "x",
    "deal",
    "L1",
    "P11",
]
PIECES += ["\n", "\r", " ", "#", ":", ",", "♠", "AS", "–", "\0", "\ud800", "9" * 5000, "٣", CLEAN]


@settings(max_examples=600)
@given(st.binary() | st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).map("".join))
def test_fuzzed_records_are_read_whole_or_refused_in_one_line(record):
    try:
        game = Game.from_record(record)
    except RecordError as error:
        assert str(error).isprintable()
    else:
        assert Game.from_record(game.record()).show() == game.show()


@given(st.text(min_size=1, max_size=8))
def test_any_seed_survives_its_record(seed):
    try:
        game = Game.from_seed("slide", seed)
    except SeedError as error:
        assert "seed" in str(error)
    else:
        assert Game.from_record(game.record()).show() == game.show()


def test_a_seed_that_normalises_differently_twice_is_written_as_a_deck():
    game = Game.from_seed("slide", "J\u030c")
    assert Game.from_record(game.record()).show() == game.show()


def test_seeds_are_normalised():
    assert Game.from_seed("slide", " ## ＡBc ").seed == "abc"
    assert Game.from_seed("slide", "#" * 9 + "x" * 64).seed == "x" * 64


@pytest.mark.parametrize("seed", ["", "# ", "x" * 65, "a\tb", "pysol:0", "pysol:x", "pysol:" + "1" * 21, "pysol:"])
def test_bad_seeds_are_refused(seed):
    with pytest.raises(SeedError):
        Game.from_seed("spider4", seed)


def test_one_seed_gives_the_same_ranks_in_all_spider_games():
    decks = [Game.from_seed(g, "x").record(with_deck=True).split("deck:")[1] for g in ("spider4", "spider2", "spider1")]
    assert len({"".join(card[0] for card in deck.split()) for deck in decks}) == 1


def test_unknown_games_are_refused():
    with pytest.raises(UnknownGameError, match="spider4, spider2"):
        Game.from_seed("klondike")


def test_new_skips_opening_sets_and_a_typed_seed_does_not(monkeypatch):
    spoiled = Game.from_record(case("slide-opening-set")).seed
    monkeypatch.setattr("solitaire.catalog.random_seed", iter([spoiled, "1"]).__next__)
    assert Game.from_seed("slide").seed == "1"
    assert Game.from_seed("slide", spoiled).score > 0
