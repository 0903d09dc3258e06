"""What every game's solver and advisor promise."""

import random
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire import GAMES, Game, Limit, catalog
from solitaire.core.tree import Tree
from solitaire.slide.advisor import hints as slide_advisor
from solitaire.spider.advisor import hints as spider_hints
from tests.helpers import long_record, random_game


def forget():
    spider_hints.plan_moves.cache_clear()
    spider_hints._told.cache_clear()
    slide_advisor.plan_in.cache_clear()


@pytest.mark.parametrize("game", GAMES)
def test_the_solver_wins_and_its_line_replays(game):
    played = Game.from_seed(game, 7)
    solution = played.solve(Limit(seconds=None, nodes=5_000_000))
    for move in solution.moves:
        played.play(move)
    assert (solution.result, played.status, played.score) == ("won", "won", solution.score)


@pytest.mark.parametrize("game", ["spider4", "slide"])
def test_a_search_under_a_node_limit_is_reproducible(game):
    first, second = (Game.from_seed(game, 5).solve(Limit(seconds=None, nodes=500_000)) for _ in range(2))
    assert first.moves == second.moves != ()


@pytest.mark.parametrize("threads", [1, 3])
def test_a_cancelled_search_stops_and_keeps_its_best_line(threads):
    asked = iter(range(10**9))
    limit = Limit(seconds=None, shortest=True, threads=threads, cancelled=lambda: next(asked) > 150)
    assert Game.from_seed("spider4", 1).solve(limit).result == "won"


@pytest.mark.parametrize(("game", "seed"), [("spider4", "pysol:14934"), ("slide", 5)])
def test_a_search_pauses_often_and_its_clock_stops_meanwhile(monkeypatch, game, seed):
    definition, position, now = catalog.DEFINITIONS[game], catalog.deal(game, str(seed)).position, [0.0]
    monkeypatch.setattr(time, "perf_counter", lambda: now[0])
    limit, answers = Limit(seconds=1, nodes=300_000), []

    def solving():
        answers.append((yield from definition.engine.solving(position, limit)))

    for _ in solving():
        now[0] += 100
    assert answers == [definition.engine.solve(position, limit)]
    assert now[0] / 100 > answers[0].nodes / 30_000


def unseen_cards(position):
    if hasattr(position, "columns"):
        down = [card for cards, count in zip(position.columns, position.down, strict=True) for card in cards[:count]]
        return [*down, *position.stock]
    return [card for card in position.stock if not position.has_seen(card)]


@settings(max_examples=25)
@given(st.sampled_from(GAMES), st.integers(0, 10**6), st.integers(0, 45))
def test_reshuffling_the_unseen_cards_gives_the_same_hint(game, seed, length):
    tree = random_game(game, seed, length)
    hidden, deck = unseen_cards(tree.position), list(tree.deck)
    for card, other in zip(hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True):
        deck[card] = tree.deck[other]
    twin = Tree(tree.rules, tuple(deck))
    twin.play(tree.moves())
    hint = Game(tree).hint()
    forget()
    assert Game(twin).hint() == hint


@pytest.mark.parametrize(("game", "tangle"), [("spider4", 0), ("spider4", 40), ("spider1", 25), ("slide-gaps", 30)])
def test_following_hints_ends_without_repeating_a_position(game, tangle):
    tree = random_game(game, 4, tangle)
    played, met, hints = Game(tree), {tree.position._replace(moves=0)}, []
    while (hint := played.hint()).move:
        hints.append(hint)
        played.play(hint.move)
        met.add(tree.position._replace(moves=0))
        assert len(met) == len(hints) + 1
    assert hints
    # Caches change nothing: any position along the way gets the same hint when asked cold.
    for back in range(len(hints) - 1, -1, -17):
        tree.go_to(tree.line[tangle + back].id)
        forget()
        assert played.hint() == hints[back]


def test_a_hint_after_thousands_of_idle_moves_looks_back_only_so_far():
    forget()
    assert Game(catalog.read(long_record(20_000))).hint().move
    assert sum(spider_hints._told.cache_info()[:2]) <= 513
