"""A backup can be trusted."""

import io
import json
import sqlite3
import time
from contextlib import closing

import pytest

from solitaire.core.errors import SolitaireError
from solitaire.server.policy import public_policy
from solitaire.store import lines
from solitaire.store.archive import import_file
from solitaire.store.attempts import MAX_CLOCK
from solitaire.store.errors import ArchiveError, DamagedGameError, StorageError
from solitaire.store.export import Export
from solitaire.store.games import Games, Quota
from solitaire.store.settings import Settings, read_settings, write_settings
from tests.store.keeping import ME, SAMPLES, exported, game_lines, imported, play_deal


@pytest.fixture
def backup(other):
    """Three games, on lines 2 to 4."""
    for seed in "abc":
        play_deal(other, seed, "L1", "L2", "undo", "T1", "restart", "R3")
    write_settings(other.database, ME, {"theme": "dark"})
    return exported(other)


def edited(data, number, **changes):
    found = data.splitlines(keepends=True)
    found[number - 1] = json.dumps(json.loads(found[number - 1]) | changes).encode() + b"\n"
    return b"".join(found)


def stored_games(games):
    with games.database.transaction(write=False) as db:
        return db.execute("SELECT count(*) FROM games").fetchone()[0]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\n\n").strip().encode(),
    ],
    ids=["plain", "marked", "powershell", "blank lines"],
)
def test_an_export_comes_back_as_it_left_however_it_was_saved(games, backup, save):
    assert imported(games, save(backup.decode())) == (3, 0, 0)
    assert exported(games) == backup
    assert imported(games, backup) == (0, 0, 3)


FAULTS = {
    "a database, not an export": lambda _: (SAMPLES / "version-1.sqlite3").read_bytes(),
    "line 4: an earlier line has the same id": lambda data: edited(data, 4, id=game_lines(data)[0]["id"]),
    "line 4: an earlier line has .* the same deal": lambda data: edited(
        data, 4, **game_lines(data)[0] | {"id": "0" * 16}
    ),
    "line 4: .*P99": lambda data: edited(data, 4, moves=[[0, "P99", False]], authors="p"),
    "line 4: move 1 cannot follow position 7": lambda data: edited(data, 4, moves=[[7, "L1", False]], authors="p"),
    "line 4: this game has no such position": lambda data: edited(data, 4, node=99),
    "line 4: the seed and the deck disagree": lambda data: edited(data, 4, seed="z"),
    "line 4: created: ": lambda data: edited(data, 4, created="yesterday"),
    "line 4: kind: ": lambda data: edited(data, 4, kind="hologram"),
    "line 4: it is cut short": lambda data: data[:-200],
    "stops after line 4, without its end marker": lambda data: b"".join(data.splitlines(keepends=True)[:4]),
    "line 5: the end marker counts 4 lines": lambda data: edited(data, 5, lines=4),
    "line 6: there is more after the end marker": lambda data: data + data,
    "line 1: .*newer release": lambda data: edited(data, 1, version=4),
    "line 4: authors: .* one letter for each move": lambda data: edited(data, 4, authors="p"),
    "line 2: this is not text": lambda data: data.replace(b'"a"', b'"\xe9"'),
    "line 1: the setting theme is .*pink": lambda data: edited(data, 1, settings={"theme": "pink"}),
    "not a file made by": lambda data: b"game: slide\nseed: 1\n",
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_and_nothing_is_imported(games, backup, message, monkeypatch):
    monkeypatch.setattr("solitaire.store.intake._ROWS_PER_COMMIT", 1)
    with pytest.raises(ArchiveError, match=message):
        imported(games, FAULTS[message](backup))
    assert (stored_games(games), read_settings(games.database, ME)) == (0, Settings())


def test_an_import_that_meets_the_quota_changes_nothing(games, backup):
    play_deal(games, "a", "B1"), play_deal(games, "mine", "B1")
    before = exported(games)
    with pytest.raises(SolitaireError, match="keeps 3 games"):
        imported(Games(games.database, Quota(games=3)), backup)
    assert (exported(games), stored_games(games)) == (before, 2)


def test_an_import_that_fills_the_disk_changes_nothing(games, other, monkeypatch):
    monkeypatch.setattr("solitaire.store.intake._ROWS_PER_COMMIT", 1)
    for seed in range(60):
        play_deal(other, str(seed), "L1")
    before = exported(games)
    with games.database.transaction(write=False) as db:
        db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full"):
        imported(games, exported(other))
    assert (exported(games), stored_games(games)) == (before, 0)


def test_future_times_and_huge_clocks_are_brought_within_reason(games, backup):
    [first, *_] = game_lines(backup)
    attempts = [attempt | {"clock": 2**52} for attempt in first["attempts"]]
    imported(games, edited(backup, 2, opened=2.0**34, changed=2.0**34, attempts=attempts))
    mine = play_deal(games, "mine", "L1")
    assert games.latest(ME) == (mine, "slide")
    with games.open(ME, first["id"]) as saved:
        assert (saved.attempt.clock, saved.facts.changed <= time.time()) == (MAX_CLOCK, True)


class Endless(io.RawIOBase):
    """A file that begins so, and never ends."""

    def __init__(self, start, rest):
        self.start, self.rest, self.count = start, rest, 0

    def readable(self):
        return True

    def readinto(self, buffer):
        buffer[:] = (self.start + self.rest * len(buffer))[: len(buffer)]
        self.start, self.count = self.start[len(buffer) :], self.count + len(buffer)
        assert self.count < 5 * lines.MAX_LINE_LENGTH
        return len(buffer)


@pytest.mark.parametrize("rest", [b"\0", b"x", b"junk\n", b"\xff"])
@pytest.mark.parametrize("headed", [False, True])
def test_a_huge_wrong_file_is_refused_before_much_of_it_is_read(games, backup, rest, headed):
    with pytest.raises(ArchiveError, match="line 2" if headed else "not a file made by"):
        import_file(games, ME, Endless(backup.splitlines(keepends=True)[0] * headed, rest))


def test_a_game_whose_results_are_damaged_is_saved_without_them_and_that_is_said(games, backup):
    imported(games, backup)
    with games.database.transaction() as db:
        db.execute("DELETE FROM attempts WHERE game = 2")
    saved = exported(games)
    [skipped] = json.loads(saved.splitlines()[-1])["skipped"]
    assert [game["moves"] for game in game_lines(saved)] == [game["moves"] for game in game_lines(backup)]
    assert skipped.startswith(f"the results of game {game_lines(backup)[1]['id']}")


def test_a_deal_played_in_two_places_keeps_the_branches_and_attempts_of_both(games, backup):
    mine = play_deal(games, "a", "L1", "B2", "abandon")
    assert imported(games, backup) == (2, 1, 0)
    with games.open(ME, mine) as saved:
        assert (saved.tree.moves(), saved.attempt.outcome, len(saved.attempts)) == (["L1", "B2"], "lost", 3)
        assert sorted(node.step.move for node in saved.tree.nodes[1:]) == ["B2", "L1", "L2", "R3", "T1"]
    assert imported(games, backup) == (0, 0, 3)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = 'P99' WHERE game = 2",
        "DELETE FROM moves WHERE game = 2 AND node = 1",
        "UPDATE games SET deck = 'AS' WHERE key = 2",
        "UPDATE games SET node = 99 WHERE key = 2",
    ],
)
def test_a_damaged_game_is_named_the_rest_are_saved_and_a_backup_mends_it(games, backup, damage):
    imported(games, backup)
    with closing(sqlite3.connect(games.database.path)) as db, db:
        db.execute(damage)
        db.execute("UPDATE settings SET value = '{'")
    ids = [game["id"] for game in game_lines(backup)]
    export = Export(games.database, ME)
    end = json.loads(list(export)[-1])
    assert (export.ids, end["skipped"]) == ([ids[0], ids[2]], export.skipped)
    setting, game = export.skipped
    assert ("theme" in setting, game.startswith(f"game {ids[1]} (slide, seed ")) == (True, True)
    with pytest.raises(DamagedGameError), games.open(ME, ids[1]):
        pass
    assert imported(games, backup) == (0, 1, 2)
    assert sorted(exported(games).splitlines()) == sorted(backup.splitlines())


@pytest.mark.parametrize("policy", [public_policy(()), None], ids=["public", "local"])
def test_the_largest_game_and_player_that_a_quota_allows_fit_the_limits_of_an_import(backup, policy):
    quota, [game, *_] = policy.limits.quota if policy else Quota(), game_lines(backup)
    widest = dict.fromkeys(
        ("id", "end", "played", "clock", "won_elapsed", "moves", "elapsed", "result_id", "own_time"), 2**53 - 1
    )
    attempt = game["attempts"][0] | widest | {"outcome": "lost", "decided": time.time(), "win_kind": "clean"}
    line = game | {
        "moves": [(quota.moves_per_game, "10-9x12", False)] * quota.moves_per_game,
        "attempts": [attempt] * (quota.attempts_per_game + 1),
        "authors": "s" * quota.moves_per_game,
        "bookmarks_changed": dict.fromkeys(range(2 * quota.bookmarks_per_game), time.time()),
        # JSON spells a control character in six bytes.
        "bookmarks": dict.fromkeys(range(quota.bookmarks_per_game), "\1" * 60),
    }
    size = len(json.dumps(line, separators=(",", ":")))
    assert size < lines.MAX_LINE_LENGTH
    assert not policy or size * quota.games < policy.import_bytes


def test_a_seed_whose_accent_was_decomposed_is_the_same_deal(games, other):
    play_deal(other, "caf\u00e9", "L1")
    imported(games, edited(exported(other), 2, seed="cafe\u0301"))
    assert exported(games) == exported(other)
