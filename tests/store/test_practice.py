"""Own mistakes and answers to puzzles travel with the rest of a player's data."""

import json

import pytest

from solitaire.core.puzzles import Answer, OwnMistake
from solitaire.store import practice
from solitaire.store.errors import ArchiveError
from solitaire.store.practice import keep_rows, read_practice
from tests.store.keeping import ME, exported, imported

MISTAKE = OwnMistake("slide", "own-0123456789ab", 1000.0, "game: slide\nseed: 1\n", "L1", "T2", "broken-pair", 31.5)
ANSWERS = [Answer("slide", f"a{number}", 2000.0 + number, MISTAKE.id, 0, 0.5) for number in range(3)]


def test_two_copies_merge_and_a_second_import_changes_nothing(games, other):
    keep_rows(games.database, ME, [MISTAKE, *ANSWERS[:2]])
    keep_rows(other.database, ME, ANSWERS[1:])
    for _ in range(2):
        imported(other, exported(games))
        assert read_practice(other.database, ME, "slide") == ([MISTAKE], ANSWERS)
    assert read_practice(other.database, "another", "slide") == read_practice(other.database, ME, "spider4") == ([], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"played": "P11"}, "already holds"),
        ({"better": "T2 T3"}, "only its last move may show a card"),
        ({"better": ""}, "needs a move"),
        ({"game": "spider4"}, "another game"),
        ({"record": "game: slide"}, "neither 'seed:'"),
        ({"cost": -1}, "cost"),
    ],
)
def test_a_wrong_mistake_is_named_and_nothing_is_imported(games, other, change, cause):
    keep_rows(games.database, ME, [MISTAKE, *ANSWERS])
    head, mistake, *rest = exported(games).decode().splitlines()
    with pytest.raises(ArchiveError, match=f"line 2: .*{cause}"):
        imported(other, "\n".join([head, json.dumps(json.loads(mistake) | change), *rest]).encode())
    assert read_practice(other.database, ME, "slide") == ([], [])


def test_a_damaged_row_is_left_out_of_an_export_and_named(games, other):
    keep_rows(games.database, ME, [MISTAKE._replace(played="nonsense"), *ANSWERS])
    file = exported(games)
    assert MISTAKE.id in json.loads(file.splitlines()[-1])["skipped"][0]
    imported(other, file)
    assert read_practice(other.database, ME, "slide") == ([], ANSWERS)


def test_the_oldest_rows_make_way(games, monkeypatch):
    monkeypatch.setitem(practice.MOST_KEPT, Answer, 2)
    for answer in ANSWERS:
        keep_rows(games.database, ME, [answer])
    assert read_practice(games.database, ME, "slide")[1] == ANSWERS[1:]
