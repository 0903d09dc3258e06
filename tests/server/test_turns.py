"""Searches share a worker by turns, and say when they wait for kernels."""

import asyncio
from contextlib import closing
from dataclasses import asdict
from queue import SimpleQueue
from types import SimpleNamespace

from solitaire import Game, catalog
from solitaire.server.jobs import Job
from solitaire.server.lanes import Asker, Lane
from solitaire.server.routes import searches
from tests.helpers import long_record, random_game


def test_a_hint_does_not_wait_for_the_end_of_a_long_search():
    hard, told = random_game("spider4", 7, 60), SimpleQueue()
    idle, fresh = catalog.read(long_record(500)), catalog.deal("spider4", "1")
    jobs = {
        "reviewer": Job("review", "spider4", hard.deck, tuple(hard.moves()), 600),
        "wanderer": Job("hint", "spider4", idle.deck, tuple(idle.moves())),
        "player": Job("hint", "spider4", fresh.deck),
    }
    with closing(Lane(bounded=True)) as lane:
        for owner, job in jobs.items():
            lane.submit(Asker(owner), job, lambda kind, value, owner=owner: told.put((owner, kind, value)))
        hints = {}
        while len(hints) < 2:
            owner, kind, value = told.get(timeout=600)
            assert (owner, kind) != ("reviewer", "done")
            assert kind != "failed"
            if kind == "result" and owner != "reviewer":
                hints[owner] = value
    assert asdict(Game(idle).hint()).items() <= hints["wanderer"].items()


def test_a_hint_can_pause_after_each_aimless_move():
    tree = catalog.read(long_record(400))
    *pauses, hint = catalog.KITS["spider4"].ponder(tree.steps())
    assert (set(pauses), hint) == ({None}, Game(tree).hint())
    assert len(pauses) > 150


def test_progress_is_told_until_the_kernels_are_ready(monkeypatch):
    monkeypatch.setattr(searches, "_PROGRESS_SECONDS", 0.001)
    engine, lane = ("spider", "advisor"), SimpleNamespace(ready=set(), compiled=0.0)

    async def results():
        while lane.compiled < 0.75:
            await asyncio.sleep(0)
        lane.ready.add(engine)
        yield {"move": "deal"}

    async def listen():
        lines = []
        async for line in searches._with_progress(lane, engine, results()):
            lines.append(line)
            lane.compiled += 0.25
        return lines

    waiting = [{"preparing": True, "progress": share} for share in (0, 0.25, 0.5)]
    assert asyncio.run(listen()) == [*waiting, {"move": "deal"}]
