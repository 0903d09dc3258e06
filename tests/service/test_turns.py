"""Searches share a worker by turns, and say when they wait for kernels. Here the test carries each turn."""

import json
from contextlib import closing

import pytest

from solitaire import Game, catalog
from solitaire.service import features  # noqa: F401
from solitaire.service.app import App, Limits
from solitaire.service.errors import BusyError
from solitaire.service.features.hindsight import HindsightJob
from solitaire.service.features.hints import HintJob
from solitaire.service.rpc.router import dispatch
from solitaire.service.scheduler.fair_queue import PER_ADDRESS, PER_PLAYER, Asker, FairQueue, Ticket
from solitaire.service.scheduler.lanes import Lane
from solitaire.service.scheduler.runner import Compiling, Done, Failed, JobResult, Paused, Ready
from solitaire.service.scheduler.searches import Searches
from solitaire.store.database import Database
from tests.helpers import long_record, random_game
from tests.service.hosts import HeldWorker


@pytest.fixture
def hint(tmp_path, monkeypatch):
    """A call for a hint that waits, its lane, and a list that grows whenever the call is woken."""
    monkeypatch.setattr(Searches, "warm_up", lambda *_: None)
    with closing(App(Database(tmp_path), HeldWorker, Limits())) as app:
        opening, woken = dispatch(app, "POST", "/open", b'{"game": "slide"}', print), []
        _, state = iter(opening.advance, None)
        path = f"/games/{json.loads(state)['id']}/hint"
        call = dispatch(app, "POST", path, b'{"revision": 0}', lambda: woken.append(True))
        assert call.advance().status == 200
        yield call, app.searches.quick, woken


def lines(call):
    return [json.loads(line) for line in iter(call.advance, None)]


def test_a_hint_does_not_wait_for_the_end_of_a_long_search():
    hard, idle, fresh = random_game("spider4", 7, 60), catalog.read(long_record(500)), catalog.deal("spider4", "1")
    jobs = {
        "reviewer": HindsightJob("spider4", hard.deck, tuple(hard.moves()), 600),
        "wanderer": HintJob("spider4", idle.deck, tuple(idle.moves())),
        "player": HintJob("spider4", fresh.deck),
    }
    lane, told = Lane("long", HeldWorker, bounded=True), {owner: [] for owner in jobs}
    for owner, job in jobs.items():
        lane.submit(Asker(owner), job, told[owner].append)
    while Done() not in told["wanderer"] or Done() not in told["player"]:
        lane.worker.work()
    assert not any(isinstance(message, Done | Failed) for message in told["reviewer"])
    assert vars(Game(idle).hint()).items() <= vars(told["wanderer"][-2].result).items()


def test_a_hint_can_pause_after_each_aimless_move():
    tree = catalog.read(long_record(400))
    *pauses, hint = catalog.DEFINITIONS["spider4"].engine.ponder(tree.steps())
    assert (set(pauses), hint) == ({None}, Game(tree).hint())
    assert len(pauses) > 150


def test_progress_is_told_until_the_kernels_are_ready(hint):
    call, lane, woken = hint
    assert lines(call) == [{"preparing": True, "progress": 0}]
    lane.receive(Compiling(0.25))
    assert (woken, lines(call), lines(call)) == ([True], [{"preparing": True, "progress": 0.25}], [])
    for message in (Ready(frozenset([("slide", "advisor")])), JobResult({"move": "L1"})):
        lane.receive(message)
    assert (lines(call), call.done) == ([{"move": "L1"}], False)
    lane.receive(Done())
    assert (lines(call), call.done) == ([], True)


def test_a_cancelled_search_is_interrupted_and_gets_no_further_turn(hint):
    call, lane, _ = hint
    call.cancel()
    lane.receive(Paused())
    assert (lane.worker.interrupted, len(lane.worker.turns)) == (True, 1)


def test_a_lost_worker_fails_its_search_and_the_next_goes_on(hint):
    call, lane, _ = hint
    waiting = lane.submit(Asker("another"), HintJob("slide"))
    lane.lost()
    assert "search failed" in lines(call)[-1]["error"]
    assert (call.done, lane.worker.turns[-1].number) == (True, waiting.number)


def test_the_search_queue_is_bounded_and_serves_players_in_turn():
    queue = FairQueue(bounded=True)

    def ask(owner, address):
        queue.put(Ticket(Asker(owner, address), HintJob("slide"), print))

    for number in range(PER_ADDRESS):
        ask(f"greedy {number // PER_PLAYER}", "a")
    for owner in ("greedy 0", "greedy anew"):
        with pytest.raises(BusyError):
            ask(owner, "a")
    ask("patient", "b")
    assert [queue.take().asker.owner for _ in range(3)] == ["greedy 0", "patient", "greedy 1"]
