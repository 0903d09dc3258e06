"""Damage to one page of a database costs only what was on that page."""

import random
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from solitaire.store import damage, schema
from solitaire.store.damage import reading
from solitaire.store.export import Export
from tests.cli.running import run
from tests.store.keeping import ME, SAMPLES, game_lines, imported

PAGE = 4096
TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
HARMS = {"zeros": bytes(PAGE), "noise": random.Random(1).randbytes(PAGE)}
VERSIONS = range(1, len(schema.MIGRATIONS) + 1)


def all_rows(db):
    return {(table, *row) for [table] in db.execute(TABLES).fetchall() for row in db.execute(f"SELECT * FROM {table}")}


def read(path, data):
    path.write_bytes(data)
    with reading(path) as (db, sound):
        return all_rows(db), damage.read_version(db), sound


def with_page(data, index, harm):
    return data[: index * PAGE] + harm + data[(index + 1) * PAGE :]


def fill(db, table, numbers):
    """Rows of any table, from its columns' types. Long ones make a few hundred need interior pages."""
    columns = db.execute(f"PRAGMA table_info({table})").fetchall()
    for n in numbers:
        values = {"INTEGER": (n - 20) * 6 ** (n % 20), "REAL": n / 2, "TEXT": f"é{n:040}", "BLOB": b"\0\1" * n}
        row = [n if key and kind == "INTEGER" else values[kind] for _, _, kind, _, _, key in columns]
        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def filled(path, version, reserved=0):
    """A database with rows in every table, and free pages that still hold deleted ones."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 0")
    empty = bytearray(path.read_bytes())
    empty[20], empty[105:107] = reserved, (PAGE - reserved).to_bytes(2)
    path.write_bytes(empty)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA secure_delete = OFF; PRAGMA ignore_check_constraints = ON; BEGIN")
        schema.migrate(db, 0, version)
        tables = [table for [table] in db.execute(TABLES)]
        for table in tables:
            fill(db, table, range(1, 70))
        db.commit()
        kept = all_rows(db)
        [statement] = db.execute("SELECT sql FROM sqlite_master WHERE name = ?", tables[:1]).fetchone()
        db.execute(statement.replace(tables[0], "deleted", 1))
        fill(db, "deleted", range(1000, 1400))
        db.commit()
        db.execute("DROP TABLE deleted")
    return path.read_bytes(), kept


@pytest.fixture
def unchecked(monkeypatch):
    """`fill` knows nothing of CHECK constraints."""

    def connect(path, connect=damage.connect):
        db = connect(path)
        db.execute("PRAGMA ignore_check_constraints = ON")
        return db

    monkeypatch.setattr(damage, "connect", connect)


@pytest.fixture(autouse=True)
def defensive(monkeypatch):
    """As on macOS, whose SQLite ignores `writable_schema`."""

    def connect(*arguments, connect=sqlite3.connect, **options):
        db = connect(*arguments, **options)
        db.set_authorizer(lambda _, name, *rest: sqlite3.SQLITE_IGNORE if name == "writable_schema" else 0)
        return db

    monkeypatch.setattr(sqlite3, "connect", connect)


def check_each_page(path, data, rows, version, harm):
    """Each row is on one page, so damaging every page in turn must lose it just once."""
    losses = Counter()
    for index in range(len(data) // PAGE):
        found, found_version, sound = read(path, with_page(data, index, harm))
        cells = int.from_bytes(data[index * PAGE + 3 : index * PAGE + 5]) if index else 0
        assert (index, found_version, found - rows) == (index, version, set())
        assert len(rows - found) in (0, cells)
        assert not sound or found == rows
        losses.update(rows - found)
    assert losses == Counter(rows)


@pytest.mark.soak
@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("harm", HARMS)
def test_each_page_of_a_sample_costs_only_its_own_rows(tmp_path, version, harm):
    data = (SAMPLES / f"version-{version}.sqlite3").read_bytes()
    rows, _, sound = read(tmp_path / "db", data)
    assert sound
    check_each_page(tmp_path / "db", data, rows, version, HARMS[harm])


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.soak
def test_so_does_each_page_of_deeper_tables_and_no_deleted_row_comes_back(tmp_path, unchecked, version):
    data, rows = filled(tmp_path / "db", version)
    assert {2, 5, 10, 13} <= set(data[PAGE::PAGE])
    check_each_page(tmp_path / "db", data, rows, version, HARMS["zeros"])


@pytest.mark.parametrize("reserved", [0, 12])
def test_long_rows_and_rows_older_than_a_column_are_saved(tmp_path, monkeypatch, reserved):
    first, second = "CREATE TABLE notes (note TEXT NOT NULL)", "ALTER TABLE notes ADD COLUMN n INTEGER DEFAULT 7"
    monkeypatch.setattr(schema, "MIGRATIONS", ((first,), (second,)))
    filled(path := tmp_path / "db", 1, reserved)
    with closing(sqlite3.connect(path)) as db, db:
        schema.migrate(db, 1)
        db.execute("INSERT INTO notes VALUES (?, 1)", (long := "".join(map(str, range(5_000))),))
        rows = all_rows(db)
    data = path.read_bytes()
    assert read(path, with_page(data, 0, HARMS["zeros"])) == (rows, 2, False)
    middle = data.index(long[10_000:10_020].encode()) // PAGE
    assert read(path, with_page(data, middle, HARMS["zeros"])) == (rows - {("notes", long, 1)}, 2, False)


def test_a_file_that_was_cut_short_keeps_what_came_before(tmp_path, unchecked):
    data, rows = filled(tmp_path / "db", VERSIONS[-1])
    found = [read(tmp_path / "db", data[: len(data) * part // 4 - 100])[0] for part in (1, 2, 3)]
    assert set() < found[0] < found[1] < found[2] <= rows


@pytest.mark.parametrize("version", VERSIONS)
def test_whatever_is_salvaged_after_stray_bytes_imports(tmp_path, games, version):
    data, chance = (SAMPLES / f"version-{version}.sqlite3").read_bytes(), random.Random(version)
    used = [at for at in range(100, len(data)) if data[at]]
    for _ in range(10):
        harmed = bytearray(data)
        for at in chance.sample(used, 20):
            harmed[at] = chance.randrange(256)
        (tmp_path / "db").write_bytes(harmed)
        with reading(tmp_path / "db") as (db, _):
            export = Export(db, ME)
            lines = "".join(export).encode()
        assert sum(imported(games, lines)) == len(export.ids)


def test_the_command_saves_every_game_past_a_bad_page_of_an_empty_table_and_says_that_it_was_damaged(tmp_path):
    path = tmp_path / "damaged.sqlite3"
    path.write_bytes((SAMPLES / f"version-{VERSIONS[-1]}.sqlite3").read_bytes())
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM bookmarks")
        [root] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'bookmarks'").fetchone()
    with reading(path) as (db, _):
        whole = game_lines("".join(Export(db, ME)))
    path.write_bytes(with_page(path.read_bytes(), root - 1, HARMS["zeros"]))
    done = run("export", "--from", path, "--data-dir", tmp_path)
    assert (done.returncode, game_lines(done.stdout)) == (2, whole)
    assert f"the database is damaged; games that could be read: {len(whole)}" in done.stderr
