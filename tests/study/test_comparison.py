"""Why not my move?"""

import pytest

from solitaire import Game, catalog
from solitaire.search.coaching import Depth
from solitaire.search.slices import finish
from solitaire.spider.coach.values import SpiderCoach
from solitaire.spider.notation import parse_move
from solitaire.study.coach.comparison import comparing
from solitaire.study.coach.judgement import judging
from tests.tables import LATE, MUCH_TO_DO


def steps_after(game, *moves):
    copy = Game.from_record(game.record())
    for move in moves:
        copy.play(move)
    tree = catalog.read(copy.record())
    return catalog.DEFINITIONS[tree.rules.id], tree.steps()


def compare(game, *moves):
    definition, steps = steps_after(game, *moves)
    return finish(comparing(definition.rules, definition.engine, steps, len(moves), 1, 819))


def judge(game, *moves):
    definition, steps = steps_after(game, *moves)
    return [*filter(None, judging(definition.engine, steps, 819))][-1]


def test_the_hints_own_moves_are_known_and_so_is_their_order():
    def apart(first, second):
        return not {*parse_move(first)[:2]} & {*parse_move(second)[:2]}

    game = Game.from_seed("spider2", 1)
    while not (len(rest := game.hint().rest) > 2 and apart(*rest[:2])):
        game.play(rest[0])
    assert compare(game, *rest[:2]).outcome == "hinted"
    for idea in ([rest[1]], [rest[1], rest[0], *rest[2:]]):
        assert compare(game, *idea).headline == "That is the hint's plan, in another order."


def test_a_move_that_can_be_played_back_is_left_open():
    game = Game.from_record(LATE.replace("?? ?? 9H", "?? TC 9H"))
    assert compare(game, "1-2").outcome == "open"


@pytest.mark.parametrize("name", ["spider4", "slide"])
def test_a_worse_move_has_the_grade_and_reason_that_it_has_elsewhere(name):
    game = Game.from_record(MUCH_TO_DO) if name == "spider4" else Game.from_seed(name, 1)
    while not (judged := judge(game, move := "deal" if name == "spider4" else "L1")).grade:
        game.play(move)
    found = compare(game, move)
    assert (found.outcome, found.cost, found.grade, found.tip) == ("worse", judged.cost, judged.grade, judged.tip)
    assert found.why.endswith(judged.why)


@pytest.mark.parametrize(
    ("close", "afresh", "short", "outcome", "words"),
    [
        (0.5, 0.48, True, "close", "little between them"),
        (0.6, 0.57, True, "better", "gains 7 points"),
        (0.6, 0.4, True, "unclear", ""),
        (0.4, 0.38, False, "deep", "gains 12 points of winning chance, but only by a deep line"),
        (0.4, 0.38, True, "worse", "gains 12 points of winning chance, though"),
    ],
)
def test_a_move_with_no_fault_is_placed_by_two_looks(monkeypatch, close, afresh, short, outcome, words):
    game = Game.from_record(MUCH_TO_DO)
    idea = next(move for move in ("2-1", "5-4") if move != game.hint().move)

    def value_after(coach, seen, line, depth):
        yield
        return {Depth.CLOSE: close, Depth.AFRESH: afresh}.get(depth, 0.5) if line[0] == idea else 0.5

    monkeypatch.setattr(SpiderCoach, "value_after", value_after)
    monkeypatch.setattr(SpiderCoach, "is_short", lambda *_: short)
    found = compare(game, idea)
    assert (found.outcome, found.cost, found.grade) == (outcome, 0, None)
    assert words in found.why


def test_a_mistake_is_explained_by_its_short_line_where_the_hint_is_a_deep_one():
    moves = "1-9 6-1 6-1 6-7 8-1 3-1 3-5 6-1 9-6x2 deal 10-5 7-5 7-2x2 7-10 2-10x2 6-2 1-6 8-2 8-4 8-3 7-3"
    game = Game.from_record(f"game: spider4\nseed: 2205\nmoves: {moves} 7-10 4-10x2 4-5 4-5 4-6 3-6 3-5 3-10 8-3 7-5")
    compared, judged = compare(game, "4-7"), judge(game, "4-7")
    assert game.hint().deep
    assert (compared.outcome, compared.why, compared.tip) == ("worse", judged.why, judged.tip)
