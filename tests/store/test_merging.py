"""Merging is a union: no result is lost, the order of imports does not matter, and a second import changes nothing."""

import time
from contextlib import ExitStack, contextmanager
from datetime import date
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import catalog
from solitaire.browser.database import MemoryDatabase
from solitaire.service.features.progress import history_row
from solitaire.service.state import game_state
from solitaire.store import history
from solitaire.store.finished import finished_games
from solitaire.store.games import Games
from solitaire.store.settings import read_settings, write_settings
from solitaire.study.progress.statistics import statistics
from solitaire.study.progress.trends import LENGTHS
from tests.helpers import case_tree, random_game
from tests.store.keeping import ME, SAMPLES, exported, game_lines, history_of, imported, play_deal

PERFECT = case_tree("slide-perfect")
WON_AT = next(depth for depth, step in enumerate(PERFECT.steps()) if PERFECT.rules.is_win(step.position))


def sample(name):
    return (SAMPLES / "two-devices" / f"{name}.jsonl").read_bytes()


def figures(games, game="slide"):
    deals = history.played_deals(games.database, ME, game)
    return statistics([(deal.seed, deal.attempts) for deal in deals], date.today())


def row(games, game):
    return history_row(history.page_of_games(games.database, ME, game, 0)[0][0])


def results(games, game):
    return sorted(
        (one["outcome"] or "", one["score"], one["moves"], one["elapsed"]) for one in row(games, game)["attempts"]
    )


def sync(*devices):
    for giver, taker in permutations(devices, 2):
        imported(taker, exported(giver))


@pytest.mark.parametrize("names", [*permutations(["slide-819", "slide-other"])])
def test_two_ends_of_one_win_both_stay_and_the_better_shows(games, names):
    for name in (*names, *names):
        imported(games, sample(name))
    assert results(games, "slide") == [("won", 385, 155, 155_000), ("won", 819, 154, 154_000)]
    assert (row(games, "slide")["score"], figures(games)["bestScore"], figures(games)["played"]) == (819, 819, 1)


@pytest.mark.parametrize("names", [*permutations(["underway-a", "underway-b"])])
def test_a_game_under_way_outlives_its_copy_that_was_given_up_and_keeps_its_clock(games, names):
    for name in names:
        imported(games, sample(name))
    assert results(games, "spider4") == [("", 400, 100, 100_000), ("lost", 490, 10, 10_000)]
    [won] = game_lines(sample("sync-b"))
    with games.open(ME, row(games, "spider4")["id"]) as saved:
        assert (saved.tree.depth, saved.clock, saved.ticking) == (100, 100_000, True)
        for _, move, _ in won["moves"][100:]:
            saved.play([move], saved.clock + 1_000)
    assert (figures(games, "spider4")["bestTime"], row(games, "spider4")["outcome"]) == (221_000, "retry")


def test_syncing_to_and_fro_settles_at_once(games, other):
    imported(games, sample("sync-a")), imported(other, sample("sync-b"))
    for _ in range(6):
        sync(games, other)
        assert results(games, "spider4") == [("lost", 490, 10, 10_000), ("won", 1079, 221, 221_000)]
        assert history_of(exported(games)) == history_of(exported(other))


def test_a_copy_that_has_gone_on_absorbs_the_open_one_and_takes_its_marks(games, other):
    mine = play_deal(games, "1", "L1", "L2")
    sync(games, other)
    play_deal(other, "1", "T1")
    games.mark_help(ME, mine)
    sync(games, other)
    for device in (games, other):
        with device.open(ME, mine) as saved:
            assert ([one.moves for one in saved.attempts], saved.tree.depth, saved.attempt.used_help) == ([3], 3, True)


@pytest.mark.parametrize("idle", [[], ["abandon"]], ids=["idle", "left"])
def test_a_dead_end_that_was_undone_on_one_device_stays_listed_but_is_no_loss(games, other, idle):
    lost = random_game("slide", 1, 999)
    assert (lost.seed, lost.rules.status(lost.position)) == (PERFECT.seed, "lost")
    play_deal(games, lost.seed, *lost.moves())
    sync(games, other)
    play_deal(other, lost.seed, *idle)
    play_deal(games, lost.seed, *["undo"] * lost.depth, *PERFECT.moves())
    before = figures(games), finished_games(games.database, ME, "slide", LENGTHS, [None])[0].score
    sync(games, other)
    for device in (games, other):
        assert (figures(device), finished_games(device.database, ME, "slide", LENGTHS, [None])[0].score) == before
        listed = row(device, "slide")
        assert (listed["outcome"], [one["takenBack"] for one in listed["attempts"]]) == ("won", [True, False])


def test_attempts_that_begin_in_the_same_microsecond_are_not_confused(games, other, monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 1_700_000_000 * 10**9)
    play_deal(games, "1", "L1"), play_deal(other, "1", "L1", "L2")
    sync(games, other)
    assert [moves for _, _, moves, _ in results(games, "slide")] == [1, 2]


def test_either_copy_of_an_attempt_can_be_played_on_with_its_own_clock(games, other):
    mine = play_deal(games, "1", "L1")
    sync(games, other)
    for device, move, clock in ((games, "T1", 90_000), (other, "T2", 5_000)):
        with device.open(ME, mine) as saved:
            saved.play([move], clock)
    sync(games, other)
    with games.open(ME, mine) as saved:
        assert (saved.tree.moves(), saved.clock) == (["L1", "T2"], 5_000)
        saved.go_to(saved.attempts[0].end)
        assert [game_state(saved)[key] for key in ("elapsed", "ticking", "attempt")] == [90_000, False, 1]
        saved.play(["B1"], 90_000)
        assert [(one.moves, one.clock) for one in saved.attempts] == [(2, 5_000), (3, 90_000)]


def test_a_setting_goes_to_its_later_change_and_a_default_wipes_nothing(games, other):
    imported(games, exported(other))
    write_settings(games.database, ME, {"theme": "contrast", "sound": True})
    old = exported(games)
    imported(games, exported(other))
    write_settings(other.database, ME, {"sound": False, "felt": "blue"})
    sync(games, other)
    for device in (games, other):
        imported(device, old), imported(device, (SAMPLES / "export-2.jsonl").read_bytes())
        chosen = read_settings(device.database, ME)
        assert (chosen.theme, chosen.sound, chosen.felt) == ("contrast", False, "blue")


def test_a_bookmark_goes_to_its_later_change_and_stays_removed(games, other):
    mine = play_deal(games, "1", "L1", "L2")

    def name(device, node, text):
        with device.open(ME, mine) as saved:
            device.set_bookmark(saved, node, text)

    name(games, 1, "first"), name(games, 2, "doomed")
    sync(games, other)
    name(games, 1, "zebra"), name(other, 1, "later"), name(games, 2, None)
    sync(games, other)
    assert [device.poll(ME, mine)[1] for device in (games, other)] == [{1: "later"}] * 2


def test_a_reset_reaches_every_device_and_spares_what_was_played_since(games, other):
    play_deal(games, "shared", "L1", "abandon"), play_deal(games, "going on", "L1")
    sync(games, other)
    play_deal(other, "unseen", "L1", "abandon")
    backup = exported(other)
    history.reset_statistics(games.database, ME, "slide")
    play_deal(other, "since", "L1", "abandon"), play_deal(other, "going on", "L2")
    sync(games, other)
    for device in (games, other):
        imported(device, backup)
        assert [figures(device)[key] for key in ("lost", "underWay")] == [1, 1]


@contextmanager
def clock_at(monkeypatch, offset):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda now=time.time: now() + offset)
        yield


def test_a_device_whose_clock_runs_ahead_doubles_nothing_and_has_no_last_word(games, other, monkeypatch):
    with clock_at(monkeypatch, 9**9):
        play_deal(other, "1", "L1", "abandon")
        write_settings(other.database, ME, {"theme": "dark"})
    imported(games, ahead := exported(other))
    once = exported(games)
    assert (imported(games, ahead), exported(games)) == ((0, 0, 1), once)
    write_settings(games.database, ME, {"theme": "contrast"})
    with clock_at(monkeypatch, 9**9):
        imported(other, exported(games))
    assert (len(results(other, "slide")), read_settings(other.database, ME).theme) == (1, "contrast")


def test_after_the_clock_is_set_back_the_game_last_played_resumes_and_counts(games, monkeypatch):
    first = play_deal(games, "1", "L1")
    play_deal(games, "2", "L1")
    history.reset_statistics(games.database, ME, "slide")
    with clock_at(monkeypatch, -86_400):
        play_deal(games, "1", "L2")
        assert games.latest(ME)[0] == first
        third = play_deal(games, "3", "L1")
        assert games.latest(ME)[0] == third
    imported(games, exported(games))
    assert figures(games)["underWay"] == 2


class Device:
    """Plays two deals of Super Slide. On one it mostly follows a perfect hand, so that it wins and goes on."""

    def __init__(self, folder):
        self.games, self.seed = Games(MemoryDatabase(folder)), PERFECT.seed
        with self.games.database.transaction(write=False) as db:
            db.commit()
            db.execute("PRAGMA synchronous = OFF")

    def act(self, action, amount):
        if action == "reset":
            return history.reset_statistics(self.games.database, ME, "slide")
        if action == "setting":
            return write_settings(self.games.database, ME, {"watch_speed": 1 + amount})
        game_id = self.games.start(ME, catalog.deal("slide", self.seed))
        with self.games.open(ME, game_id) as saved:
            if action == "new":
                saved.abandon()
                self.seed = "other" if self.seed == PERFECT.seed and amount == 0 else PERFECT.seed
            elif action == "bookmark":
                self.games.set_bookmark(saved, min(1, len(saved.tree.nodes) - 1), f"name {amount}" if amount else None)
            elif action in ("undo", "restart"):
                getattr(saved, action)()
            else:
                self._play(saved, action, amount)
        return self.games.touch(ME, game_id)

    def _play(self, saved, action, amount):
        tree = saved.tree
        for _ in range({"stray": 1, "ramble": 60}.get(action) or (1, 2, 5, WON_AT, 999)[amount]):
            if not (legal := tree.rules.legal(tree.position)):
                break
            on_line = action in ("play", "watch") and self.seed == PERFECT.seed
            on_line = on_line and tree.moves() == PERFECT.moves()[: tree.depth]
            move = PERFECT.line[tree.depth + 1].step.move if on_line else legal[amount % len(legal)]
            saved.play([move], saved.clock + 10 + amount, "watch" if action == "watch" else "player")


def settled(data, merged):
    """What no merge may lose: each finished attempt with its line and its clock, and each win.

    Only a game that was given up, and then gone back to on some device, is no longer lost.
    """
    found, resumed = set(), {one["uid"]: one["resumed"] for game in game_lines(merged) for one in game["attempts"]}
    for deal, game in history_of(data)["games"].items():
        for one in game["attempts"]:
            if one["outcome"] == "lost" and one["moved"] * 1e6 + 1 < one["result_id"] < resumed[one["uid"]] * 1e6:
                continue
            if one["outcome"]:
                found.add((deal, one["outcome"], one["decided"], one["won_elapsed"]))
            if one["closed"] or one["outcome"] == "lost":
                found.add((deal, one["outcome"], one["end"], one["score"], one["moves"], one["elapsed"]))
    return found


def best(data, key):
    return max(
        (one[key] or 0 for game in game_lines(data) for one in game["attempts"] if one["outcome"] == "won"), default=0
    )


ACTIONS = (
    ["play"] * 5 + ["stray", "ramble", "watch", "undo", "restart", "new", "reset", "setting", "bookmark"] + ["sync"] * 6
)
STEPS = st.tuples(st.integers(0, 2), st.sampled_from(ACTIONS), st.integers(0, 4))


@pytest.mark.soak
@settings(max_examples=12)
@given(st.lists(STEPS, min_size=12, max_size=30))
def test_three_devices_that_play_and_sync_at_random(steps):
    with TemporaryDirectory() as folder, ExitStack() as stack:
        devices = [Device(Path(folder, str(number))) for number in range(9)]
        for device in devices:
            stack.callback(device.games.database.close)
        for number, action, amount in steps:
            if action != "sync":
                devices[number].act(action, amount)
                continue
            taker = devices[number].games
            files = exported(taker), exported(devices[(number + 1 + amount % 2) % 3].games)
            imported(taker, files[1])
            merged = exported(taker)
            assert settled(merged, merged) >= settled(files[0], merged) | settled(files[1], merged)
            for key in ("score", "own_score"):
                assert best(merged, key) == max(best(file, key) for file in files)
            assert (imported(taker, files[1])[:2], exported(taker)) == ((0, 0), merged)

        files, ends = [exported(device.games) for device in devices[:3]], []
        for device, order in zip(devices[3:], permutations(files), strict=True):
            for file in order:
                imported(device.games, file)
            ends.append((history_of(exported(device.games)), figures(device.games)))
        assert all(end == ends[0] for end in ends)
