"""Progress in the course travels with the rest of a player's data."""

import io
import sqlite3
from contextlib import closing

from solitaire.store import moments
from solitaire.store.archive import ExportFile
from solitaire.store.course import keep_drills, keep_place, read_progress
from solitaire.store.export import Export
from solitaire.store.losses import what_is_lost
from solitaire.store.salvage import salvage
from tests.store.keeping import ME, exported, imported


def progress(games):
    return read_progress(games.database, ME, "spider", "spider4")


def test_two_copies_merge_as_a_union_with_the_later_place_in_the_model_game(games, other):
    keep_drills(games.database, ME, "spider", "turn", ["a", "b"], finished=True)
    keep_drills(games.database, ME, "spider", "suit", ["c"], finished=False)
    keep_place(games.database, ME, "spider4", "abc", 9, finished=True)
    keep_drills(other.database, ME, "spider", "suit", ["d"], finished=False)
    keep_drills(other.database, ME, "slide", "kings", ["e"], finished=True)
    keep_place(other.database, ME, "spider4", "abc", 3, finished=False)
    for _ in range(2):
        imported(other, exported(games))
        imported(games, exported(other))
        assert progress(games) == ({"turn"}, {"turn": {"a", "b"}, "suit": {"c", "d"}}, True, {"abc": 3})
        assert exported(games) == exported(other)
    assert read_progress(games.database, "another", "spider", "spider4") == (set(), {}, False, {})


def test_a_backup_with_a_finished_lesson_is_not_replaced_by_one_without(games, other):
    keep_drills(games.database, ME, "spider", "turn", [], finished=True)

    def lost(old, new):
        return what_is_lost(*(ExportFile(io.BytesIO(exported(one))) for one in (old, new)))

    assert lost(games, other) == "finished lessons that the database lacks"
    assert lost(other, games) is None


def test_progress_is_salvaged_from_a_file_that_has_lost_its_first_page(games, other):
    keep_drills(games.database, ME, "spider", "turn", ["a"], finished=True)
    data = games.database.path.read_bytes()
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.row_factory = sqlite3.Row
        salvage(data[:100] + bytes(3996) + data[4096:], db)
        imported(other, "".join(Export(db, ME)).encode())
    assert progress(other) == progress(games) == ({"turn"}, {"turn": {"a"}}, False, {})


def test_old_answers_make_way_and_their_lesson_stays_finished(games, monkeypatch):
    monkeypatch.setattr(moments, "_MOST_KEPT", 2)
    keep_drills(games.database, ME, "spider", "turn", ["a"], finished=True)
    keep_drills(games.database, ME, "spider", "suit", ["b", "c"], finished=False)
    assert progress(games)[:2] == ({"turn"}, {"suit": {"b", "c"}})
