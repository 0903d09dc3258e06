from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import Game, Limit, catalog
from solitaire.search.jit import kernel
from solitaire.search.slices import finish
from solitaire.slide import solver
from solitaire.slide.kernels.hands import play
from solitaire.slide.notation import MOVES
from solitaire.slide.packing import pack
from solitaire.slide.weights import priority_weights, terms
from tests.helpers import CASES, case, case_tree, random_game

NODES = Limit(seconds=None, nodes=400_000)


@kernel
def _play(hands, move, gaps):
    play(hands[0], move, gaps)


def check(rules, position):
    for move in rules.legal(position):
        hand, after = pack(position), rules.play(position, move).position
        _play(hand, MOVES.index(move), rules.gaps)
        fields = ["grid", "stock", "alive", "length", "sets", "score"] + ["ceiling"] * (not after.is_over)
        assert hand[0][fields] == pack(after)[0][fields], move


@given(st.sampled_from(["slide", "slide-gaps"]), st.integers(0, 10**6), st.integers(0, 45))
def test_the_kernel_agrees_with_the_rules_in_random_play(game, seed, length):
    tree = random_game(game, seed, length)
    check(tree.rules, tree.position)


@pytest.mark.parametrize("name", sorted(path.stem for path in CASES.glob("slide*.txt")))
def test_the_kernel_agrees_with_the_rules_along_the_worked_examples(name):
    tree = case_tree(name)
    for step in tree.steps():
        check(tree.rules, step.position)


@pytest.mark.parametrize("game", ["slide", "slide-gaps"])
def test_the_solver_reaches_819_and_ends_the_hand(game):
    played = Game.from_seed(game, 2)
    solution = played.solve(NODES)
    for move in solution.moves:
        played.play(move)
    assert (solution.score, solution.optimal, played.score, played.status) == (819, True, 819, "won")


def test_after_an_opening_set_the_best_score_is_the_ceiling():
    tree = case_tree("slide-opening-set")
    solution = Game(tree).solve(NODES)
    assert (solution.score, solution.optimal) == (tree.position.ceiling(), True)
    assert solution.score < 819


def test_optimal_is_never_beaten_by_brute_force():
    rules, below_ceiling = catalog.RULES["slide"], 0

    @cache
    def best(position, depth):
        moves = rules.legal(position) if depth else []
        return max([position.score, *(best(rules.play(position, move).position, depth - 1) for move in moves)])

    for seed in range(40):
        tree = random_game("slide", seed, 500)
        tree.undo()
        solution = Game(tree).solve(NODES)
        if solution.optimal:
            assert solution.score >= best(tree.position, 3)
            below_ceiling += solution.score < tree.position.ceiling()
    assert below_ceiling


@pytest.mark.parametrize("width", [1, 2])
def test_a_beam_that_dropped_hands_proves_nothing(width):
    fell_short = 0
    for seed in range(25):
        tree = random_game("slide", seed, 500)
        while len(tree.position.stock) < 6:
            tree.undo()
        narrow = solver.Search(tree.rules, tree.position, NODES)
        finish(narrow.beam(priority_weights(terms("solver"), 12.0), width, tree.position.score))
        reached = Game(tree).solve(Limit(seconds=None, nodes=5_000)).score
        assert narrow.bound >= reached, seed
        fell_short += narrow.best[0] < reached
    assert fell_short >= 5


def test_lost_needs_a_proof():
    assert Game.from_record(case("slide-lost")).solve().result == "lost"
    assert Game.from_seed("slide", 2).solve(Limit(seconds=None, nodes=5)).result == "unknown"


def test_the_advisor_makes_the_best_of_a_spoiled_hand():
    tree = random_game("slide", 1, 15)
    game, ceiling = Game(tree), tree.position.ceiling()
    while move := game.hint().move:
        game.play(move)
    assert 0.9 * ceiling <= game.score <= ceiling < 819


def test_every_reason_is_true():
    tree, verbs = catalog.deal("slide", "2"), set()
    game = Game(tree)
    while (hint := game.hint()).move:
        kinds = {event.kind for event in tree.play([hint.move])[0].events}
        claims = {"Makes": "scored", "Recycles": "recycled", "Discards": "discarded", "Gives": "discarded"}
        said = {sentence.split()[0] for sentence in hint.reason.split(". ")}
        verbs |= said
        assert {claims[verb] for verb in said if verb in claims} == kinds & {*claims.values()}, hint
        assert hint.steps == 1 or (hint.step == hint.steps) == ("scored" in kinds)
    assert (game.score, verbs >= {"Makes", "Recycles", "Discards"}) == (819, True)
