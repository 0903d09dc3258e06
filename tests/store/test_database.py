"""The database under faults."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from solitaire import catalog
from solitaire.store.database import FILE_NAME, Database
from solitaire.store.errors import StorageError
from solitaire.store.games import LOCAL_OWNER, Games
from tests.helpers import long_record

SAMPLES = Path(__file__).parent / "samples"
ME = LOCAL_OWNER


@pytest.fixture
def games(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Games(database)


def play(games, game_id, *moves):
    with games.open(ME, game_id) as saved:
        for move in moves:
            saved.undo() if move == "undo" else saved.play([move])
        return saved.tree.moves()


def test_a_database_from_a_newer_release_is_refused_untouched(games):
    with closing(sqlite3.connect(games.database.path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = games.database.path.read_bytes()
    with pytest.raises(StorageError, match="newer release"):
        games.database.check()
    assert games.database.path.read_bytes() == before


DAMAGES = {
    "not a database": lambda data: b"junk" * 999,
    "pages": lambda data: data[:4096] + b"\xff" * 9000 + data[13096:],
    "cut short": lambda data: data[:-5000],
    "a schema that is not UTF-8": lambda data: data.replace(b"CREATE TABLE moves", b"CREATE \xff\xfeBLE moves"),
    "a column's name": lambda data: data.replace(b"revision INTEGER", b"revisiom INTEGER"),
    "unsupported file format": lambda data: data[:47] + b"\x09" + data[48:],
    "a lost version": lambda data: data[:60] + bytes(4) + data[64:],
}


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_a_damaged_database_is_set_aside(games, tmp_path, damage):
    damaged = damage((SAMPLES / "version-1.sqlite3").read_bytes())
    (tmp_path / FILE_NAME).write_bytes(damaged)
    assert play(games, games.start(ME, catalog.deal("slide", "1")), "L1") == ["L1"]
    [aside] = tmp_path.glob("damaged-*.sqlite3")
    assert aside.read_bytes() == damaged
    assert aside.name in games.database.notice


@pytest.mark.parametrize(("fault", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = ON", "read-only")])
def test_a_move_that_cannot_be_written_is_not_kept_in_memory_either(games, fault, cause):
    game_id = games.import_record(ME, catalog.read(long_record(86)))
    with games.database.transaction(write=False) as db:
        db.execute(f"PRAGMA {fault}")
    with pytest.raises(StorageError, match=cause):
        play(games, game_id, *["1-2", "2-1"] * 400)
    assert play(games, game_id, "1-3")[86:] == ["1-3"]
    assert play(Games(games.database), game_id)[86:] == ["1-3"]


def test_a_commit_is_synced_so_as_to_outlive_a_power_cut(games):
    with games.database.transaction() as db:
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [3, 1]
