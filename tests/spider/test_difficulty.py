"""Rating deals, and the pool of those that are rated already."""

import json
import random
from typing import get_args

import pytest

from solitaire import Game, SolitaireError, UnknownCardsError, catalog
from solitaire.core.difficulty import Difficulty
from solitaire.core.seeds import normalise_seed
from solitaire.search.slices import finish
from solitaire.spider.difficulty import WIDTHS, SpiderRater, pool
from tests.cli.running import run

SPIDERS, DIFFICULTIES = ("spider4", "spider2", "spider1"), get_args(Difficulty)


@pytest.mark.parametrize("game", SPIDERS)
def test_the_pool_has_plenty_of_each_difficulty_and_no_deal_twice(game):
    seeds = [seed for difficulty in DIFFICULTIES for seed in pool(game, difficulty)]
    assert len(seeds) == len({normalise_seed(seed) for seed in seeds})
    assert min(len(pool(game, difficulty)) for difficulty in DIFFICULTIES) >= 25


@pytest.mark.soak
@pytest.mark.parametrize("game", [SPIDERS[0], *(pytest.param(game, marks=pytest.mark.full) for game in SPIDERS[1:])])
def test_the_pool_is_rated_as_it_would_be_today(game):
    """If this fails after a change to the advisor, run `tuning.deals`."""
    for difficulty in DIFFICULTIES:
        for seed in random.Random(1).sample(pool(game, difficulty), 2):
            assert Game.from_seed(game, seed).rate().difficulty == difficulty


def test_stopping_early_agrees_with_the_whole_rating():
    rules = catalog.RULES["spider1"]
    for difficulty in DIFFICULTIES:
        deck = rules.shuffle(pool("spider1", difficulty)[0])
        assert [wanted for wanted in DIFFICULTIES if finish(SpiderRater(rules).has_rating(deck, wanted))] == [
            difficulty
        ]


def test_a_deal_that_cannot_be_won_is_hard_and_is_never_chosen():
    rules = catalog.RULES["spider4"]
    assert Game.from_seed("spider4", "pysol:14934").rate() == ("hard", 0)
    assert not finish(SpiderRater(rules).has_rating(rules.shuffle("pysol:14934"), "hard"))


def test_a_position_is_rated_once_its_cards_are_known():
    """Its columns have not the heights of a deal, and there is room to spare, so every play must win."""
    position = Game.from_record(
        "game: spider1\n1: (KS) QS JS TS 9S 8S 7S\n2: ?? 5S 4S 3S 2S AS\n3: ?? KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n"
        "finished: S S S S S S"
    )
    with pytest.raises(UnknownCardsError, match="rate needs every card"):
        position.rate()
    position.deal_unknown(1)
    assert position.rate() == ("easy", 1)


def test_only_spider_is_rated():
    with pytest.raises(SolitaireError, match="only Spider"):
        Game.from_seed("slide", 1).rate()
    refused = run("rate", "--game", "slide", "--seeds", "1-50")
    assert (refused.returncode, len(refused.stderr.splitlines())) == (2, 1)


@pytest.mark.soak
def test_the_command_rates_a_record_by_its_deal():
    game = Game.from_seed("spider1", 3)
    difficulty, wins = game.rate()
    game.play("deal")
    answer = json.loads(run("rate", "-", "--json", stdin=game.record()).stdout)
    assert answer == {"source": "-", "difficulty": difficulty, "wins": wins}
    spoken = f"3: {difficulty}, won in {wins * len(WIDTHS):.0f} of {len(WIDTHS)} fair plays\n"
    assert run("rate", "--game", "spider1", "--seed", 3).stdout == spoken
