"""Other programs' deals and saves."""

import pickle
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import catalog
from solitaire.core.errors import RecordError, SeedError
from solitaire.core.records import write_record
from solitaire.spider.formats.positions import seen_record
from tests.helpers import case_tree, random_game
from tests.spider.foreign import before_lifting, kpat_save, windows_save, windows_xml

WON = case_tree("spider4-won")
TABLES = [step.position for step in WON.steps()]
KPAT, WINDOWS = kpat_save(TABLES[:12]).decode(), windows_xml(TABLES[-60])


def faces(position):
    columns = [[position.deck[card] for card in cards] for cards in position.columns]
    return columns, position.down, position.deck[position.dealt :], sorted(position.deck[r[0]] for r in position.runs)


def test_kpats_first_deal():
    tree = catalog.kpat_deal("spider4", 1)
    assert " ".join(str(tree.position.last(column)) for column in range(10)) == "7C 3S 2H 4S 9D 9S 7H 3H 8D 9C"
    assert " ".join(map(str, tree.deck[54:64])) == "KC QC 7D 5C 4D AH TD 4H 6D TD"
    assert catalog.kpat_deal("spider2", "2,147,483,647").kpat == 2**31 - 1


@pytest.mark.parametrize("number", ["0", "-1", str(2**31), "1.5", "", "seven", "9" * 5000])
def test_kpat_has_no_such_deal(number):
    with pytest.raises(SeedError, match="numbered from 1 to 2147483647"):
        catalog.kpat_deal("spider4", number)


def test_pysols_smaller_games_are_its_four_suit_deal_with_suits_merged():
    four, two, one = (" ".join(map(str, catalog.deal(f"spider{n}", "pysol:14934").deck)) for n in (4, 2, 1))
    assert two == four.replace("C", "S").replace("D", "H")
    assert one == two.replace("H", "S")


@pytest.mark.parametrize("apart", [False, True], ids=["runs leave with the move", "runs leave in a state of their own"])
def test_a_kpat_save_gives_every_move_of_a_won_game(apart):
    tables = []
    for step in WON.steps():
        lifts = any(event.kind == "lifted" for event in step.events)
        tables += [before_lifting(step), step.position] if apart and lifts else [step.position]
    assert len(tables) > len(TABLES) or not apart
    tree = catalog.read(kpat_save(tables))
    assert (tree.deck, tree.moves(), tree.kpat, tree.note) == (WON.deck, WON.moves(), None, None)


@given(st.sampled_from(["spider4", "spider2", "spider1"]), st.integers(0, 10**6), st.integers(0, 60), st.data())
def test_a_kpat_save_keeps_the_players_place_and_the_redo_line(game, seed, length, data):
    played = random_game(game, seed, length)
    place = data.draw(st.integers(0, played.depth))
    tree = catalog.read(kpat_save([step.position for step in played.steps()], place))
    assert (tree.rules.id, tree.depth, [node.step.move for node in tree.line[1:]]) == (game, place, played.moves())


def test_a_kpat_save_has_its_number_only_if_that_gives_its_cards():
    opening = [catalog.kpat_deal("spider2", 7).position]
    assert [catalog.read(kpat_save(opening, **{"deal-number": n})).kpat for n in ("7", "8", "")] == [7, None, None]


def test_a_deal_over_an_empty_column_opens_as_a_position_or_ends_redo():
    at = next(at for at, table in enumerate(TABLES) if table.stock and not all(table.columns))
    table = TABLES[at]
    columns = tuple((*cards, card) for cards, card in zip(table.columns, table.stock, strict=False))
    tables = [*TABLES[: at + 1], table._replace(columns=columns, dealt=table.dealt + 10)]
    tree = catalog.read(kpat_save(tables))
    assert (faces(tree.position), tree.moves(), tree.unknown) == (faces(tables[-1]), [], 0)
    assert re.fullmatch(f"KPat's move {at + 1} .*cannot deal while column.* opens as a position.*", tree.note)
    tree = catalog.read(kpat_save(tables, at - 1))
    assert (tree.depth, len(tree.line), tree.note.endswith("Redo stops before it.")) == (at - 1, at + 1, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_kpat_save_may_be_pasted_or_saved_again(encoding):
    text = "\r\n" + KPAT.replace("><", ">\r\n\t<")
    assert catalog.read(text).moves() == catalog.read(text.encode(encoding)).moves() == WON.moves()[:11]


def test_a_windows_save_is_a_deal_or_a_position_with_every_card_known():
    assert write_record(catalog.read(windows_save(windows_xml(TABLES[0])))).startswith("game: spider4\ndeck: ")
    for table in TABLES[::20]:
        tree = catalog.read(windows_save(windows_xml(table)))
        assert (faces(tree.position), tree.unknown) == (faces(table), 0)


@pytest.mark.parametrize(("game", "suits"), [("spider2", "SH"), ("spider2", "DC"), ("spider1", "S"), ("spider1", "H")])
def test_a_windows_save_takes_its_game_from_its_cards(game, suits):
    played = random_game(game, 1, 9)
    assert seen_record(catalog.read(windows_save(windows_xml(played.position, suits)))) == seen_record(played)


ENTITIES = '<!DOCTYPE a [<!ENTITY b "bbbb"><!ENTITY c "&b;&b;&b;">]>'
REFUSED = [
    ("is of 'klondike'; of KPat's games only Spider", KPAT.replace('"spider"', '"klondike"')),
    ("Spider with 3 suits", KPAT.replace('options="4"', 'options="3"')),
    ("'dealer' file of an old KPat", '<!DOCTYPE kpat>\n<dealer id="17" number="1"/>'),
    ("KPat save: its XML has a document type", KPAT.replace("<kpat-game", f"{ENTITIES}<kpat-game")),
    ("KPat save: it is damaged or cut short at line 2", KPAT[:5000]),
    ("KPat save holds no cards", '<kpat-game game-type="spider" game-type-options="4"/>'),
    ("'joker of .*' is not a card", KPAT.replace('"king"', '"joker"', 1)),
    ("KPat save: .*a third Q", KPAT.replace('"king"', '"queen"', 1)),
    ("no place '0' in a pile 'stack10'", KPAT.replace("stack9", "stack10")),
    ("limit of 1,000,000 bytes", KPAT + " " * 1_000_000),
    ("limit of 1,000,000 bytes", windows_save(WINDOWS + " " * 500_000)),
    ("Windows save: its XML has a document type", windows_save(ENTITIES + WINDOWS)),
    ("Windows save: it is damaged or cut short", windows_save(WINDOWS)[:3000]),
    ("Windows save: it is damaged or cut short", b"RGMH\0"),
    ("Windows save is not of Spider", windows_save(WINDOWS.replace("Stack10", "Waste"))),
    ("Windows save: .* is not a card", windows_save(WINDOWS.replace("<Type>", "<Type>99", 1))),
    *(("PySolFC's saves .* game number", pickle.dumps("PySolFC", protocol)) for protocol in (1, 2, 4)),
    ("what can be opened is .* KPat or of Windows", "AS 2S 3S\n4S 5S"),
    ("what can be opened is .* KPat or of Windows", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    ("what can be opened is .* KPat or of Windows", "<html><p>Spider</p></html>"),
]


@pytest.mark.parametrize(("cause", "data"), REFUSED, ids=[cause for cause, _ in REFUSED])
def test_a_file_that_cannot_be_opened_is_told_why(cause, data):
    with pytest.raises(RecordError, match=cause):
        catalog.read(data)


@st.composite
def damaged(draw, text):
    """With some of its tags and values dropped, or put in place of others."""
    parts = re.findall(r'"[^"]*"|<card [^>]*>|<\w+>|</\w+>|[^<"]+|.', text)
    places = st.integers(0, len(parts) - 1)
    for at, other in draw(st.lists(st.tuples(places, st.none() | places), min_size=1, max_size=4)):
        parts[at] = "" if other is None else parts[other]
    return "".join(parts)


@given(damaged(KPAT) | damaged(WINDOWS).map(windows_save) | st.binary().map(b"RGMH\0".__add__))
def test_a_damaged_save_is_refused_or_gives_a_sound_game(data):
    tree = None
    with suppress(RecordError):
        tree = catalog.read(data)
    if tree:
        assert sorted(tree.deck) == sorted(tree.rules.cards)
        assert faces(catalog.read(write_record(tree)).position) == faces(tree.position)
