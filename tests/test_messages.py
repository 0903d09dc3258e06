"""Messages are extracted from both languages, and a translation reaches Python and the page."""

import json

import pytest

from scripts import messages
from solitaire.core import language
from solitaire.core.challenges import ChallengeError, find_code
from solitaire.core.language import gettext, ngettext, speaking

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "{count} move"
msgid_plural "{count} moves"
msgstr[0] "jeden ruch"
msgstr[1] "{count} ruchy"
msgstr[2] "{count} ruchów"

msgctxt "result"
msgid "Won"
msgstr "Wygrana"

#, fuzzy
msgid "Hello, {name}."
msgstr "Cześć."
"""


@pytest.fixture
def project(tmp_path):
    for name, text in {
        "src/solitaire/a.py": 'ngettext("{count} move", "{count} moves", 2)\ngettext("Hello, {name}.", name=1)\n',
        "src/solitaire/web/a.js": 'class A { #b = `${pgettext("result", "Won")}` }\n'
        'ngettext("{count} move", "{count} moves", 2);',
        "translations/pl.po": POLISH,
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def test_a_translation_is_compiled_for_both_with_its_plural_forms(project, monkeypatch, request):
    made = {path.name: content for path, content in messages.outputs(project)}
    forms = {"one": "jeden ruch", "few": "{count} ruchy", "many": "{count} ruchów"}
    assert json.loads(made["pl.json"]) == {"{count} move": forms, "result\x04Won": "Wygrana"}
    (project / "pl.mo").write_bytes(made["pl.mo"])
    monkeypatch.setattr(language, "CATALOGS", project)
    language.languages.cache_clear()
    request.addfinalizer(language.languages.cache_clear)
    with speaking("pl"):
        counted = [ngettext("{count} move", "{count} moves", count) for count in (1, 22, 25)]
        assert (counted, gettext("Hello, {name}.", name="{x}")) == (
            ["jeden ruch", "22 ruchy", "25 ruchów"],
            "Hello, {x}.",
        )
    assert ngettext("{count} move", "{count} moves", 1_000) == "1,000 moves"


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("translations/pl.po", POLISH.replace("{count} ruchy", "{liczba} ruchy"), "does not have the places"),
        ("translations/pl.po", POLISH.replace("{count} ruchów", ""), "needs 3 forms"),
        ("src/solitaire/b.py", "gettext(words)", "not a plain string"),
        ("src/solitaire/web/b.js", "gettext(words);", "not a plain string"),
    ],
    ids=["place", "plural", "python", "page"],
)
def test_what_would_go_wrong_in_front_of_a_player_is_refused(project, file, text, cause):
    (project / file).write_text(text, encoding="utf-8")
    with pytest.raises(messages.MessageError, match=cause):
        list(messages.outputs(project))


@pytest.mark.parametrize(
    ("tag", "words"), [("en-XA", "⟦this is not a challenge link⟧"), ("../x", "this is not a challenge link")]
)
def test_a_language_without_a_catalog_is_english(tag, words):
    with speaking(tag), pytest.raises(ChallengeError) as refusal:
        find_code("hello")
    assert str(refusal.value) == words
