"""What earlier releases stored opens whole."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from solitaire.service.state import history_row
from solitaire.store import history, schema
from solitaire.store.archive import Export
from solitaire.store.errors import StorageError
from solitaire.study.statistics import statistics
from tests.helpers import case_tree
from tests.store.keeping import ME, SAMPLES, exported, game_lines, imported

PERFECT = case_tree("slide-perfect")


def rows(games, game):
    return {deal.seed: history_row(deal) for deal in history.page_of_games(games.database, ME, game, 0)[0]}


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_sample_database_and_export_of_every_version_open_whole(games, other, version):
    shutil.copy(SAMPLES / f"version-{version}.sqlite3", games.database.path)
    imported(other, (SAMPLES / f"export-{version}.jsonl").read_bytes())
    assert exported(games) == exported(other) == (SAMPLES / "export-2.jsonl").read_bytes()


def test_the_samples_of_both_versions_hold_the_same_games():
    old, new = (game_lines((SAMPLES / f"export-{version}.jsonl").read_bytes()) for version in (1, 2))
    for before, after in zip(old, new, strict=True):
        assert all(before[key] == after[key] for key in before.keys() & after.keys())
        [attempt] = after["attempts"]
        assert attempt["decided"] == (before["won"] or before["abandoned"])
        assert attempt["clock"] == before["elapsed"]
        assert all(attempt[key] == before[key] for key in ("used_undo", "used_help", "win_kind", "won_elapsed"))


@pytest.mark.parametrize("route", ["database", "export", "salvage"])
def test_results_that_looking_overwrote_in_version_1_are_recovered(games, route):
    """Three hands were lost and then one won. The win was replayed, and the losses dealt again, left, and lost anew."""
    if route == "database":
        shutil.copy(SAMPLES / "looked-at-1.sqlite3", games.database.path)
    elif route == "export":
        imported(games, (SAMPLES / "looked-at-1.jsonl").read_bytes())
    else:
        with closing(sqlite3.connect(f"{(SAMPLES / 'looked-at-1.sqlite3').as_uri()}?mode=ro", uri=True)) as db:
            db.row_factory = sqlite3.Row
            imported(games, "".join(Export(db, ME)).encode())
    slide = rows(games, "slide")
    outcomes = {seed: row["outcome"] for seed, row in slide.items()}
    assert outcomes == {PERFECT.seed: "won", "reopened": "lost", "left": "lost", "retried": "lost"}
    win = slide[PERFECT.seed]
    assert [win[key] for key in ("win_kind", "score", "move_count")] == ["clean", 819, PERFECT.depth]
    assert win["elapsed"] <= PERFECT.depth
    assert slide["reopened"]["move_count"] > 30
    deals = history.played_deals(games.database, ME, "slide")
    assert statistics([(deal.seed, deal.attempts) for deal in deals], date.today())["streak"] == 1
    [spider] = rows(games, "spider4").values()
    assert (spider["outcome"], [attempt["outcome"] for attempt in spider["attempts"]]) == ("retry", ["lost", "won"])
    with games.open(ME, win["id"]) as saved:
        assert (len(saved.attempts), saved.attempt.clock, len(saved.line())) == (2, 0, PERFECT.depth + 1)
    assert imported(games, (SAMPLES / "looked-at-1.jsonl").read_bytes()) == (0, 0, 7)


@pytest.mark.parametrize(
    "damage",
    ["moves SET move = 'P99'", "games SET elapsed = 'long', node = 'far'", "games SET deck = CAST(x'ff' AS TEXT)"],
)
def test_a_damaged_game_does_not_stop_the_migration(games, damage):
    shutil.copy(SAMPLES / "looked-at-1.sqlite3", games.database.path)
    with closing(sqlite3.connect(games.database.path)) as db, db:
        db.execute(f"UPDATE {damage} WHERE {'key' if damage.startswith('games') else 'game'} = 1")
    assert rows(games, "slide")[PERFECT.seed]["score"] == 819
    assert (games.database.notice, len(game_lines(exported(games)))) in [(None, 6), (None, 7)]


def test_a_migration_runs_whole_or_not_at_all(games, monkeypatch):
    shutil.copy(SAMPLES / "version-1.sqlite3", games.database.path)
    released, step = schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN note TEXT"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "NOT SQL")))
    with pytest.raises(StorageError):
        games.database.check()
    assert games.database.path.read_bytes() == (SAMPLES / "version-1.sqlite3").read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    assert exported(games) == (SAMPLES / "export-2.jsonl").read_bytes()
    with games.database.transaction() as db:
        assert db.execute("PRAGMA user_version").fetchone()[0] == len(released) + 1
