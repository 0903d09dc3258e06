"""The database under faults, and across releases."""

import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from solitaire import catalog
from solitaire.store import schema
from solitaire.store.archive import export_lines, import_file
from solitaire.store.database import FILE_NAME, Database
from solitaire.store.errors import ArchiveError, StorageError
from solitaire.store.games import LOCAL_OWNER, Games
from tests.helpers import long_record

SAMPLES = Path(__file__).parent / "samples"
EXPORT = (SAMPLES / "export-1.jsonl").read_bytes()
ME = LOCAL_OWNER


@pytest.fixture
def games(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Games(database)


def exported(games):
    return "".join(export_lines(games, ME)).encode()


def play(games, game_id, *moves):
    with games.open(ME, game_id) as saved:
        for move in moves:
            saved.undo() if move == "undo" else saved.play([move])
        return saved.tree.moves()


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_sample_of_every_version_opens_whole(games, version):
    shutil.copy(SAMPLES / f"version-{version}.sqlite3", games.database.path)
    assert exported(games) == EXPORT


def test_a_migration_runs_whole_or_not_at_all(games, monkeypatch):
    shutil.copy(SAMPLES / "version-1.sqlite3", games.database.path)
    released, step = schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN note TEXT"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "NOT SQL")))
    with pytest.raises(StorageError):
        games.database.check()
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    assert exported(games) == EXPORT
    with games.database.transaction() as db:
        assert db.execute("PRAGMA user_version").fetchone()[0] == len(released) + 1


def test_a_database_from_a_newer_release_is_refused_untouched(games):
    with closing(sqlite3.connect(games.database.path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = games.database.path.read_bytes()
    with pytest.raises(StorageError, match="newer release"):
        games.database.check()
    assert games.database.path.read_bytes() == before


@pytest.mark.parametrize(
    "damage", [lambda data: b"junk" * 999, lambda data: data[:4096] + b"\xff" * 9000 + data[13096:]]
)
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


def test_a_move_in_a_long_game_replays_nothing_and_writes_one_row(games, monkeypatch):
    game_id = games.import_record(ME, catalog.read(long_record(20_000)))
    play(games, game_id)
    rules, calls = type(catalog.RULES["spider4"]), []
    monkeypatch.setattr(rules, "play", lambda *args, real=rules.play: calls.append(args) or real(*args))
    with games.database.transaction() as db:
        before = db.total_changes
        assert len(play(games, game_id, "1-3", "undo", "undo")) == 19_999
        assert (len(calls), db.total_changes - before) == (1, 2)


def test_one_deal_played_in_two_places_is_merged_and_counts_once(games, tmp_path):
    other = Games(Database(tmp_path / "other"))
    play(games, games.start(ME, catalog.deal("slide", "1")), "L1", "L2")
    play(other, other.start(ME, catalog.deal("slide", "1")), "L1", "T3")
    assert import_file(games, ME, io.BytesIO(exported(other))) == (0, 1, 0)
    assert import_file(games, ME, io.BytesIO(exported(other))) == (0, 0, 1)
    with games.open(ME, games.find_deal(ME, "slide", "1")) as saved:
        assert (saved.tree.moves(), len(saved.tree.nodes)) == (["L1", "T3"], 4)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": [[0, "P11", False]]}, "already holds"),
        ({"moves": [[5, "L1", False]]}, "cannot follow"),
        ({"node": 10**6}, "no such position"),
        ({"seed": "other"}, "disagree"),
        ({"seed": "\x1b"}, "control character"),
        ({"deck": "AS"}, "needs 52"),
        ({"game": "poker"}, "not one that this release knows"),
        ({"elapsed": "soon"}, "elapsed"),
    ],
)
def test_a_bad_export_file_names_the_line_and_adds_nothing(games, change, cause):
    *good, last = EXPORT.splitlines()
    before = exported(games)
    with pytest.raises(ArchiveError, match=f"line 4: .*{cause}"):
        import_file(games, ME, io.BytesIO(b"\n".join([*good, json.dumps(json.loads(last) | change).encode()])))
    assert exported(games) == before


def test_an_export_from_a_newer_release_is_refused(games):
    with pytest.raises(ArchiveError, match="newer release"):
        import_file(games, ME, io.BytesIO(EXPORT.replace(b'"version":1', b'"version":2')))
