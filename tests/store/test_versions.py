"""What earlier releases stored opens whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from solitaire.service.features.progress import history_row
from solitaire.store import history, schema
from solitaire.store.errors import StorageError
from solitaire.store.export import Export
from solitaire.store.finished import finished_games
from solitaire.study.progress.statistics import statistics
from solitaire.study.progress.trends import LENGTHS
from tests.helpers import case_tree
from tests.store.keeping import ME, SAMPLES, exported, game_lines, imported

PERFECT = case_tree("slide-perfect")


def salvaged(name):
    with closing(sqlite3.connect(f"{(SAMPLES / f'{name}.sqlite3').as_uri()}?mode=ro", uri=True)) as db:
        db.row_factory = sqlite3.Row
        return "".join(Export(db, ME)).encode()


def assert_holds(new, old):
    """Every key of an earlier export has its old value, but the version."""

    def kept(now, before):
        if isinstance(before, dict):
            return {key: value if key == "version" else kept(now[key], value) for key, value in before.items()}
        return [kept(*pair) for pair in zip(now, before, strict=True)] if isinstance(before, list) else now

    now, before = ([*map(json.loads, data.splitlines())] for data in (new, old))
    assert kept(now, before) == before


def rows(games, game):
    return {deal.seed: history_row(deal) for deal in history.page_of_games(games.database, ME, game, 0)[0]}


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_sample_database_and_export_of_every_version_open_whole(games, other, version):
    shutil.copy(SAMPLES / f"version-{version}.sqlite3", games.database.path)
    imported(other, (SAMPLES / f"export-{version}.jsonl").read_bytes())
    assert exported(games) == exported(other) == salvaged(f"version-{version}")
    assert_holds(exported(games), (SAMPLES / f"export-{max(version, 2)}.jsonl").read_bytes())
    assert imported(games, (SAMPLES / f"export-{version}.jsonl").read_bytes())[:2] == (0, 0)


@pytest.mark.parametrize("route", ["database", "export", "salvage"])
def test_version_2_loses_its_exact_duplicates_and_claims_no_move_that_may_be_another_s(games, route):
    """One deal was synced to and fro six times. A hand was won with help, and one lost and then reviewed."""
    old = (SAMPLES / "synced-2.jsonl").read_bytes()
    if route == "database":
        shutil.copy(SAMPLES / "synced-2.sqlite3", games.database.path)
    else:
        imported(games, old if route == "export" else salvaged("synced-2"))
    new = exported(games)
    synced, helped, reviewed, record = game_lines(new)[1:]
    assert len(game_lines(old)[1]["attempts"]) == 12
    assert [(one["outcome"], one["score"]) for one in synced["attempts"]] == [("lost", 490), ("won", 1079)]
    assert [{*game["authors"]} for game in (synced, helped, reviewed, record)] == [{"p"}, {"?"}, {"p"}, {"r"}]
    assert_holds(*(b"\n".join(data.splitlines()[3:]) for data in (new, old)))
    for game, bests in (("spider4", [1079, 221_000]), ("slide", [None, None])):
        deals = history.played_deals(games.database, ME, game)
        figures = statistics([(deal.seed, deal.attempts) for deal in deals], date.today())
        assert [figures["bestScore"], figures["bestTime"]] == bests
    assert [game.id for game in finished_games(games.database, ME, "slide", LENGTHS, [None])] == [reviewed["id"]]
    assert imported(games, old)[:2] == (0, 0)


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
        imported(games, salvaged("looked-at-1"))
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
        assert (len(saved.attempts), saved.attempt.clock, saved.attempt.end) == (2, 0, PERFECT.depth)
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
    assert_holds(exported(games), (SAMPLES / "export-2.jsonl").read_bytes())
    with games.database.transaction() as db:
        assert db.execute("PRAGMA user_version").fetchone()[0] == len(released) + 1
