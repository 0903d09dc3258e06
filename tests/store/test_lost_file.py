"""A database file that is emptied, removed or replaced, and a disk that fills."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import httpx
import pytest

from solitaire import catalog
from solitaire.store import schema
from solitaire.store.database import FILE_NAME, Database
from solitaire.store.errors import StorageError
from solitaire.store.games import Games, count_games
from solitaire.store.journal import is_hot, journal_of
from tests.cli.running import posix
from tests.helpers import CASES, long_record
from tests.servers import Server
from tests.store.keeping import ME, exported, play_deal


def notice_on_opening(folder):
    with closing(Database(folder)) as database:
        database.check()
        return database.notice


def test_an_empty_file_is_told_of_once(tmp_path):
    (tmp_path / FILE_NAME).touch()
    assert "was empty" in notice_on_opening(tmp_path)
    assert notice_on_opening(tmp_path) is None


def test_a_file_that_went_missing_between_runs_is_told_of_once(tmp_path):
    assert notice_on_opening(tmp_path) is None
    (tmp_path / FILE_NAME).unlink()
    assert "was missing" in notice_on_opening(tmp_path)
    assert notice_on_opening(tmp_path) is None


def test_the_page_tells_of_it_even_when_a_record_was_opened_first(tmp_path):
    (folder := tmp_path / "data").mkdir()
    (folder / FILE_NAME).touch()
    with Server(folder, str(CASES / "slide-lost.txt")) as server:
        assert "The database file was empty" in httpx.get(server.address, trust_env=False, timeout=60).text


def test_a_first_run_that_failed_has_lost_nothing(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(schema, "MIGRATIONS", (("NOT SQL",),))
        notice_on_opening(tmp_path)
    assert (tmp_path / FILE_NAME).stat().st_size == 0
    assert notice_on_opening(tmp_path) is None


def test_servers_that_start_together_on_a_new_folder_have_lost_nothing(tmp_path):
    together = Barrier(4)

    def start(folder):
        together.wait()
        return notice_on_opening(folder)

    with ThreadPoolExecutor(4) as pool:
        for folder in (tmp_path / name for name in "abcde"):
            assert list(pool.map(start, [folder] * 4)) == [None] * 4
            assert {path.name for path in folder.iterdir()} == {FILE_NAME, f"{FILE_NAME}-journal"}


def test_a_file_in_memory_begins_empty_and_has_nothing_beside_it(games, tmp_path):
    games.database.on_disk = False
    games.database.path.touch()
    play_deal(games, "1", "L1")
    assert (games.database.notice, list(tmp_path.iterdir())) == (None, [games.database.path])


def test_a_file_that_is_emptied_during_play_is_told_of(games):
    play_deal(games, "1", "L1")
    games.database.path.write_bytes(b"")
    with pytest.raises(StorageError, match="was emptied"):
        games.latest(ME)
    play_deal(games, "2", "L1")
    assert "was empty" in games.database.notice


@posix
@pytest.mark.parametrize("whole_folder", [False, True])
def test_a_file_that_vanishes_during_play_is_put_back(games, tmp_path, whole_folder):
    play_deal(games, "1", "L1")
    before = exported(games)
    shutil.rmtree(tmp_path) if whole_folder else games.database.path.unlink()
    assert (exported(games), "written again" in games.database.notice) == (before, True)
    play_deal(games, "2", "L1")
    with closing(Database(tmp_path)) as again, again.transaction() as db:
        assert count_games(db, ME) == 2


@posix
def test_a_file_that_is_replaced_during_play_is_followed(games, other):
    play_deal(games, "1", "L1")
    play_deal(other, "2", "L1")
    theirs = exported(other)
    other.database.path.replace(games.database.path)
    assert (exported(games), games.database.notice) == (theirs, None)


def test_deleting_a_game_takes_no_more_of_the_disk(games, tmp_path):
    game_id = games.import_record(ME, catalog.read(long_record(5_000)))
    before = {path: (path.stat().st_ino, path.stat().st_size) for path in tmp_path.iterdir()}
    with games.database.transaction():
        games.delete(ME, game_id)
        assert {path: (path.stat().st_ino, path.stat().st_size) for path in tmp_path.iterdir()} == before
    assert {path: (path.stat().st_ino, path.stat().st_size) for path in tmp_path.iterdir()} == before
    assert journal_of(games.database.path).stat().st_size > games.database.path.stat().st_size


def test_a_crash_in_mid_write_is_rolled_back_from_the_padded_journal(games, tmp_path):
    games.import_record(ME, catalog.read(long_record(5_000)))
    before = exported(games)
    crash = """import os, pathlib, sys
from solitaire.store.database import Database
from solitaire.store.journal import pad_journal
with (database := Database(pathlib.Path(sys.argv[1]))).transaction() as db:
    db.execute("PRAGMA cache_size = 1")
    db.execute("UPDATE moves SET move = zeroblob(100)")
    pad_journal(db, database.path)
    os._exit(0)"""
    subprocess.run([sys.executable, "-c", crash, tmp_path], check=True)
    assert is_hot(journal_of(games.database.path))
    assert exported(Games(games.database)) == before
