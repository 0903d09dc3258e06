"""A hint's plan as a list, and as the command prints it."""

import pytest

from solitaire import Game, catalog
from solitaire.search.results import Hint, Stage
from solitaire.study.hints import list_plan
from tests.cli.running import answers, run
from tests.helpers import random_game
from tests.tables import LATE, late


def test_a_plan_is_listed_from_its_first_move_with_cards_and_columns():
    stages = (Stage("Move the clubs.", 2), Stage("Turn a card.", 1))
    hint = Hint(move="8-5", reason="", step=2, steps=3, rest=("8-5", "1-2"), stages=stages, stage=1)
    tree = catalog.read(f"{LATE.replace('?? 3C', '?? 3C 8S').replace('?? ?? 2H', '?? 2H')}moves: 10-5 5-8")
    first, second = list_plan(catalog.DEFINITIONS["spider4"], tree.steps(), hint)
    assert [(move.shorthand, move.made) for move in first.moves] == [("7♣ 5→8", True), ("7♣ 8→5", False)]
    assert (second.text, second.moves[0].text) == ("Turn a card.", "Move 9♥ from column 1 to column 2.")


@pytest.mark.parametrize("name", ["spider1", "spider4", "slide"])
def test_no_two_legal_moves_read_alike(name):
    definition = catalog.DEFINITIONS[name]
    for position in (step.position for step in random_game(name, 1, 30).steps()):
        words = [definition.presenter.brief(position, move) for move in definition.rules.legal(position)]
        assert len({*words}) == len(words)


def test_a_hint_with_no_move_has_no_steps():
    tree = late("1-2")
    assert list_plan(catalog.DEFINITIONS["spider4"], tree.steps(), Game(tree).hint()) == ()


@pytest.mark.soak
@pytest.mark.parametrize("name", ["spider2", "slide"])
def test_the_command_gives_the_steps_that_are_left(name):
    game = Game.from_seed(name, 1)
    while not 1 < (hint := game.hint()).step < hint.steps:
        game.play(hint.move)
    [found] = answers("hint", "-", stdin=game.record())
    assert tuple(move for step in found["steps"] for move in step["moves"]) == hint.rest
    printed = run("hint", "-", stdin=game.record()).stdout
    assert [line.split()[0] for line in printed.splitlines() if line.startswith("    ")] == list(hint.rest)
    assert all(step["text"] in printed for step in found["steps"])
