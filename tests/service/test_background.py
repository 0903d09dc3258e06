"""Work that nobody waits for never stands in the way. Here the test carries each turn."""

import pytest

from solitaire import Game, catalog
from solitaire.service.errors import BusyError
from solitaire.service.features.coach import CoachJob
from solitaire.service.features.deals import RatedJob
from solitaire.service.features.hints import HintJob
from solitaire.service.scheduler.fair_queue import PER_PLAYER, Asker
from solitaire.service.scheduler.jobs import WarmAdvisorJob
from solitaire.service.scheduler.runner import Done, Failed
from solitaire.service.scheduler.searches import Searches
from tests.helpers import random_game
from tests.service.hosts import HeldWorker

ME = Asker("me")


@pytest.fixture
def searches():
    return Searches(HeldWorker, bounded=True)


def test_background_work_gives_way_to_both_lanes_and_then_goes_on(searches):
    tree, told = random_game("spider1", 1, 10), []
    quick, long = searches.quick, searches.long
    long.submit(ME, CoachJob("spider1", tree.deck, tuple(tree.moves()), background=True), told.append)
    long.submit(ME, asked := WarmAdvisorJob("spider1"))
    quick.submit(ME, HintJob("spider1", catalog.deal("spider1", "2").deck))
    long.worker.work()
    assert [turn.job for turn in long.worker.turns] == [asked]
    long.worker.work()
    assert (list(long.worker.turns), Done() in told) == ([], False)
    while quick.worker.turns:
        quick.worker.work()
    while long.worker.turns:
        long.worker.work()
    assert (told[-2].result.coaching, told[-1]) == (Game(tree).coach(), Done())


def test_background_work_is_bounded_and_takes_no_room_from_searches(searches):
    job = WarmAdvisorJob("slide", background=True)
    for _ in range(PER_PLAYER + 1):
        searches.long.submit(ME, job)
    with pytest.raises(BusyError):
        searches.long.submit(ME, job)
    searches.long.check_room(ME)


def test_the_stock_is_filled_with_one_job_at_a_time_and_again_after_a_failure(searches):
    job, lane = RatedJob("spider1", difficulty="easy"), searches.long
    searches.stock_up(job)
    lane.worker.turns.clear()
    lane.receive(Failed("a test"))
    for _ in range(20):
        searches.stock_up(job)
    while lane.worker.turns:
        lane.worker.work()
    *found, no_more = (searches.from_stock(job) for _ in range(3))
    assert [Game.from_seed("spider1", seed).rate().difficulty for seed, _ in found] == ["easy", "easy"]
    assert no_more is None
