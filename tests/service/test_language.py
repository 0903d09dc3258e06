"""Each answer is in the language of its own request, whichever the game or the search before it was in."""

import json
import re

import pytest

from solitaire import catalog
from solitaire.core.language import speaking
from tests.helpers import random_game
from tests.service.hands import Hand
from tests.tables import MUCH_TO_DO

PSEUDO = "?language=en-XA"


def escaped(text):
    """The words of a text that are in no message."""
    while (less := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
        text = less
    return re.findall(r"[^\W\d]+", text)


def plain(text):
    return re.sub("[⟦⟧]", "", text)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("records", "game: spider4\nseed: 1\nmoves: 1-1"),
        ("records", "game: slide\nseed: 1\nmoves: L9"),
        ("records", "game: spider4\ndeck: 9H"),
        ("records", "game: spider4\n1: ?? 9H\n1: 8H"),
        ("records", "game: spider4\n1: ?? 9H zz\n2: 8H"),
        ("records", "<kpat-game"),
        ("records", "hello"),
        ("import", "hello"),
        ("import", '{"format": "solitaire-export", "version": "x"}'),
    ],
)
def test_a_refusal_of_a_text_is_wholly_translated(client, path, body):
    refusal = client.post(f"/api/{path}{PSEUDO}", content=body.encode()).json()["error"]
    assert (refusal[0], escaped(refusal)) == ("⟦", [])


@pytest.mark.parametrize("game", ["spider2", "slide"])
def test_titles_and_speech_are_translated(game):
    definition, steps = catalog.DEFINITIONS[game], random_game(game, "1", 60).steps()
    with speaking("en-XA"):
        told = " ".join([definition.title, *map(definition.presenter.narrate, steps)])
    assert (len(steps) > 10, escaped(told)) == (True, [])


def test_a_records_note_is_not_kept_for_a_reader_of_another_language(client):
    record = b"game: spider4\nseed: 1\nI wonder about the 9H here"
    made, again = (client.post(f"/api/records{query}", content=record).json() for query in (PSEUDO, ""))
    assert (escaped(made["note"]), again["note"]) == ([], plain(made["note"]))
    assert "⟦" not in json.dumps(again, ensure_ascii=False)


def last_in_both(client, path, body):
    """A stream's last line in the pseudo-language, and then in English."""
    texts = (client.post(path + query, json=body).text for query in (PSEUDO, ""))
    return [json.loads(text.splitlines()[-1]) for text in texts]


@pytest.mark.parametrize("game", ["spider1", "slide"])
def test_a_hint_that_was_cached_in_one_language_is_told_in_the_next(client, game):
    hand = Hand(client, record=f"game: {game}\nseed: 1")
    made, again = last_in_both(client, f"{hand.path}/hint", {"revision": hand.state["revision"]})
    assert (made["reason"][0], escaped(made["reason"]), again["reason"]) == ("⟦", [], plain(made["reason"]))


def test_hindsight_is_told_anew_from_what_was_found(client):
    moves = " ".join(random_game("slide", "1", 200).moves())
    hand = Hand(client, record=f"game: slide\nseed: 1\nmoves: {moves}")
    made, again = last_in_both(client, f"{hand.path}/review", {"revision": hand.state["revision"]})
    told = [" ".join(f"{drop['why']} {drop['judgement'] or ''}" for drop in one["drops"]) for one in (made, again)]
    assert (told[0][0], escaped(told[0]), told[1]) == ("⟦", [], plain(told[0]))


def test_an_own_mistake_is_stored_without_words_and_set_in_the_readers_language(client):
    hand = Hand(client, record=MUCH_TO_DO).play("deal", "deal")
    client.post(f"{hand.path}/coach{PSEUDO}", json={"revision": hand.state["revision"]})
    export = client.get(f"/api/export{PSEUDO}").text
    [mistake, *_] = (line for line in map(json.loads, export.splitlines()) if line.get("kind") == "mistake")
    path = f"/api/practice/{mistake['game']}/{mistake['id']}/ruling"
    made, again = last_in_both(client, path, {"moves": ["deal"]})
    assert ("⟦" in export, made["why"][0], escaped(made["why"]), again["why"]) == (False, "⟦", [], plain(made["why"]))


# A browser holds only the catalog of its own page.
@pytest.mark.parametrize("start", ["bare"], indirect=True)
def test_a_table_pasted_into_the_editor_may_have_the_languages_letters_but_a_seed_stays_as_it_is(client):
    def check(text, language):
        return client.post(f"/api/positions/check?game=spider4&language={language}", content=text).json()

    table = "1: ?? Kh {}h\n2: ?? {}s\ndeals: 5"
    assert check(table.format("D", "B"), "de")["columns"][:2] == [["??", "KH", "QH"], ["??", "JS"]]
    assert "'Dh' is not a card" in check(table.format("D", "B"), "en")["error"]
    assert check("game: spider4\nseed: Bh", "de")["columns"] == check("game: spider4\nseed: Bh", "en")["columns"]
