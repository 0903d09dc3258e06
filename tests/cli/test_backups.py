"""An export never replaces a good file with a worse one."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from solitaire.cli.data import write_backup
from solitaire.store.database import FILE_NAME, Database
from solitaire.store.export import Export
from solitaire.store.games import Games
from tests.cli.running import fill_the_disk, posix, run
from tests.helpers import CASES
from tests.store.keeping import ME, SAMPLES, game_lines, play_deal

GOOD = (SAMPLES / "export-1.jsonl").read_bytes()
SOUND = (SAMPLES / "version-1.sqlite3").read_bytes()


def ids(data):
    return [line["id"] for line in game_lines(data)]


@pytest.fixture
def folder(tmp_path):
    """A data folder of the first release, with the games that are in `backup`."""
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / FILE_NAME).write_bytes(SOUND)
    return tmp_path / "data"


@pytest.fixture
def backup(tmp_path):
    (tmp_path / "backup.jsonl").write_bytes(GOOD)
    return tmp_path / "backup.jsonl"


def change(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute(statement, values)


def begin_anew(folder):
    with closing(Database(folder)) as database:
        play_deal(Games(database), "another", "L1")


def test_export_and_import_move_everything_and_twice_adds_nothing(tmp_path):
    file = tmp_path / "mine.jsonl"
    assert "3 added" in run("import", "-", "--data-dir", tmp_path, stdin=GOOD.decode()).stdout
    assert run("export", file, "--data-dir", tmp_path).returncode == 0
    assert [game["moves"] for game in game_lines(file.read_bytes())] == [game["moves"] for game in game_lines(GOOD)]
    assert "0 added, 0 merged, 3 already here" in run("import", file, "--data-dir", tmp_path).stdout
    refused = run("import", CASES / "slide-lost.txt", "--data-dir", tmp_path)
    assert (refused.returncode, "not a file made by" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("data", "cause"), [(None, "no such database"), (b"", "is empty"), (b"junk" * 999, "damaged|can be read")]
)
def test_with_no_database_or_a_ruined_one_nothing_is_touched(folder, backup, data, cause):
    shutil.rmtree(folder) if data is None else (folder / FILE_NAME).write_bytes(data)
    before = sorted(folder.parent.rglob("*"))
    done = run("export", backup, "--data-dir", folder)
    assert (done.returncode, backup.read_bytes(), sorted(folder.parent.rglob("*"))) == (2, GOOD, before)
    assert any(words in done.stderr for words in cause.split("|"))


def test_a_database_without_games_gives_its_settings_but_replaces_no_games(folder, backup):
    change(folder, "DELETE FROM games")
    assert json.loads(run("export", "--data-dir", folder).stdout.splitlines()[0])["settings"]
    assert (run("export", backup, "--data-dir", folder).returncode, backup.read_bytes()) == (2, GOOD)
    change(folder, "DELETE FROM settings")
    done = run("export", "--data-dir", folder)
    assert (done.returncode, done.stdout, "holds no games" in done.stderr) == (2, "", True)


def test_the_database_of_another_folder_does_not_replace_the_backup(tmp_path, backup):
    begin_anew(tmp_path / "other")
    done = run("export", backup, "--data-dir", tmp_path / "other")
    assert (done.returncode, backup.read_bytes(), "lacks" in done.stderr) == (2, GOOD, True)


@pytest.mark.parametrize(
    ("loss", "cause"),
    [
        ("DELETE FROM games WHERE game != 'slide'", "holds 2 games that the database lacks"),
        ("DELETE FROM bookmarks", "moves, results or bookmarks"),
        ("UPDATE games SET abandoned = NULL", "moves, results or bookmarks"),
        ("DELETE FROM settings", "settings"),
    ],
)
def test_whatever_would_be_lost_stays_and_the_export_goes_beside_it(folder, backup, loss, cause):
    change(folder, loss)
    before = (folder / FILE_NAME).read_bytes()
    done = run("export", backup, "--data-dir", folder)
    [beside] = backup.parent.glob("backup-*.jsonl")
    assert (done.returncode, backup.read_bytes(), cause in done.stderr) == (2, GOOD, True)
    assert (ids(GOOD)[2] in ids(beside.read_bytes()), (folder / FILE_NAME).read_bytes()) == (True, before)


@pytest.mark.parametrize("data", [b"Dear diary", b"\x89PNG\0\xff", GOOD[:-99]], ids=["text", "picture", "cut"])
def test_a_file_that_is_no_export_stays_and_so_does_each_export_beside_it(tmp_path, backup, data):
    backup.write_bytes(data)
    for _ in range(2):
        assert "cannot be read as an export" in write_backup(str(backup), [GOOD.decode()], whole=True)
    assert (backup.read_bytes(), len([*tmp_path.iterdir()])) == (data, 3)


def test_a_backup_that_play_has_only_gone_on_from_is_replaced(folder, backup):
    with closing(Database(folder)) as database:
        for actions in (["L1", "L2"], ["undo", "T1"], ["abandon"], ["restart", "B1"]):
            play_deal(Games(database), "mine", *actions)
            assert write_backup(str(backup), [*Export(database, ME)], whole=True) is None
    assert len(ids(backup.read_bytes())) == 4


def test_a_damaged_game_is_named_and_the_rest_is_saved_beside_the_backup(folder, backup):
    change(folder, "UPDATE games SET deck = 'junk' WHERE id = ?", ids(GOOD)[0])
    done = run("export", backup, "--data-dir", folder)
    assert (done.returncode, backup.read_bytes(), f"game {ids(GOOD)[0]}" in done.stderr) == (2, GOOD, True)
    [beside] = backup.parent.glob("backup-*.jsonl")
    assert (ids(beside.read_bytes()), beside.name in done.stderr) == (ids(GOOD)[1:], True)


@pytest.mark.soak
@pytest.mark.parametrize(
    "damaged",
    [bytes(100) + SOUND[100:], SOUND.replace(b"CREATE TABLE moves", b"CREATE \xff\xfeBLE moves")],
    ids=["header", "schema"],
)
def test_a_database_that_was_set_aside_gives_its_games_back(folder, backup, damaged):
    (folder / FILE_NAME).write_bytes(damaged)
    with closing(Database(folder)) as database:
        database.check()
    [aside] = folder.glob("damaged-*")
    assert f"--from {aside.name}" in run("export", backup, "--data-dir", folder).stderr
    saved = backup.with_name("saved.jsonl")
    assert run("export", saved, "--data-dir", folder, "--from", aside.name).returncode == 2
    assert (backup.read_bytes(), aside.read_bytes()) == (GOOD, damaged)
    assert "3 added" in run("import", saved, "--data-dir", folder).stdout


def test_a_database_is_never_written_over(folder):
    other = shutil.copy(folder / FILE_NAME, folder / "copy.sqlite3")
    for file in (folder / FILE_NAME, other):
        assert (run("export", file, "--data-dir", folder).returncode, file.read_bytes()) == (2, SOUND)


@posix
def test_export_writes_through_a_link_and_keeps_the_file_private(folder, backup):
    backup.chmod(0o600)
    link = backup.with_name("link")
    link.symlink_to(backup)
    assert run("export", link, "--data-dir", folder).returncode == 0
    assert (link.is_symlink(), backup.stat().st_mode & 0o777) == (True, 0o600)
    assert backup.read_text(encoding="utf-8") == run("export", "--data-dir", folder).stdout


@posix
def test_export_writes_through_a_pipe(folder, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert run("export", pipe, "--data-dir", folder).returncode == 0
        assert (ids(reader.read()), pipe.is_fifo()) == (ids(GOOD), True)


@posix
def test_a_full_disk_leaves_the_backup_and_nothing_else(folder, backup):
    done = run("export", backup, "--data-dir", folder, preexec_fn=fill_the_disk)
    assert (done.returncode, len(done.stderr.splitlines()), "cannot be written" in done.stderr) == (2, 1, True)
    assert (backup.read_bytes(), sorted(backup.parent.iterdir())) == (GOOD, [backup, folder])
