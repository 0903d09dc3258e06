"""Python's messages follow a language's numbers, lists, forms of nouns and letters for ranks."""

from contextlib import contextmanager

import pytest

from scripts import messages
from solitaire import catalog
from solitaire.core import language
from solitaire.core.card_text import Unread, spelt
from solitaire.core.court_letters import read_own_row
from solitaire.core.language import and_list, gettext, speaking
from solitaire.core.po_files import read
from solitaire.slide import names
from solitaire.spider.naming import named
from tests.translations import only

KINGS = """
msgctxt "several cards, with forms"
msgid "kings"
msgstr "króle | gen: króli"

msgctxt "several cards, with forms"
msgid "7s"
msgstr "siódemki"

msgid "Give up the {ranks}."
msgstr "{ranks} zostają. Nie trać {ranks:gen}."
"""


HEAD = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    """The context that speaks a made-up translation."""
    folder = tmp_path_factory.mktemp("translations")

    @contextmanager
    def translated(tag, text=""):
        with only(folder, **{tag: HEAD + text}), speaking(tag):
            yield folder / f"{tag}.po"

    return translated


def letters(own):
    return f'\nmsgctxt "letters of ranks"\nmsgid "A J Q K"\nmsgstr "{own}"\n'


@pytest.mark.parametrize(
    ("tag", "numbers", "listed"),
    [
        ("de", "50.000 4,5", "2, 5 und 9"),
        ("ru", "50\xa0000 4,5", "2, 5 и 9"),
        ("ja", "50,000 4.5", "2、5、9"),
    ],
)
def test_numbers_and_lists_follow_the_language(translated, tag, numbers, listed):
    with translated(tag):
        assert (gettext("{a} {b}", a=50_000, b=4.5), and_list("259")) == (numbers, listed)


def test_a_sentence_takes_the_form_that_it_asks_for_and_begins_with_a_capital(translated):
    with translated("pl", KINGS):
        told = gettext("Give up the {ranks}.", ranks=names.listed([7, 13]))
    assert told == "Siódemki i króle zostają. Nie trać siódemki i króli."


def test_a_form_that_no_noun_has_is_refused(translated):
    template = read(language.CATALOGS / "messages.pot")
    with translated("de", KINGS) as source:
        assert [*messages.faults(read(source), template)] == []
    with translated("de", KINGS.replace("{ranks:gen}", "{ranks:acc}")) as source:
        [fault] = messages.faults(read(source), template)
    assert "{ranks:acc}, which is no place" in fault


@pytest.mark.parametrize(
    ("own", "suit", "typed", "cards"),
    [
        ("A B D K", None, "2? Kh Dh bh (D♣) Qd Jd", "?? ?? KH QH JH (QC) QD JD"),
        ("A B D K", None, "KhDdBs Dh-10h", "KH QD JS QH JH TH"),
        ("A B D K", None, "9d 9 D D9 2 backs", "9D 9D 9D ?? ??"),
        ("A B D K", None, "Kh D", "KH ¿D"),
        ("A B D K", None, "DB", "¿DB"),
        ("A B D K", None, "Jh b Bh-Dh", "JH ¿b ¿Bh-Dh"),
        ("A B D K", 0, "K D B 10", "KS QS JS TS"),
        ("A V D R", None, "R♥ D♥ V♥ 9 of diamonds", "KH QH JH 9D"),
        ("A B V H", None, "Hh Vh Bh 9h", "KH QH JH 9H"),
        ("Т В Д К", None, "к♠ Д♠ Вs T♠ Т♥", "KS QS JS TS AH"),
        ("A V K P", None, "Ph Kh Vh", "KH KH JH"),
        ("A J Q K", None, "Bh", "¿Bh"),
        ("Bube Dame", None, "Bh", "¿Bh"),
    ],
)
def test_typed_cards_take_the_languages_letters_where_they_cannot_be_mistaken(translated, own, suit, typed, cards):
    with translated("de", letters(own)):
        row = read_own_row(typed, suit)
    assert " ".join(f"¿{item.word}" if isinstance(item, Unread) else spelt(*item) for item in row) == cards


def test_a_card_is_named_in_the_languages_letters_but_a_record_is_english(translated):
    tree = catalog.read(
        "game: spider4\n1: ?? 9H\n2: TS\ndeals: 5\nfinished: S H D\n3: ?? ?? ?? ?? ?? 2C\n4: ?? ?? ?? ?? ?? 3C"
    )
    tree.play(["1-2"])
    with translated("de", letters("A B D K")):
        assert "JC" in map(str, named(tree, "all:Bc"))
        with pytest.raises(ValueError, match="'Bc' is not a card"):
            catalog.read("game: spider4\n1: ?? 9H Bc\n2: TS\ndeals: 5")


def test_a_translation_with_a_place_that_cannot_be_filled_gives_way_to_the_english(translated):
    with translated("de", '\nmsgid "Give up the {ranks}."\nmsgstr "Geben Sie die {Werte} auf."\n'):
        assert gettext("Give up the {ranks}.", ranks="7s") == "Give up the 7s."
