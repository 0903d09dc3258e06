"""How Super Slide's hints are told."""

import re
import subprocess
import sys

from solitaire import Game, catalog
from solitaire.core.language import PSEUDO, speaking
from solitaire.slide.telling.plans import tell
from solitaire.slide.telling.shapes import Shape, shapes
from tests.slide.grids import table

RULES = catalog.RULES["slide"]


def test_a_rank_is_ready_only_if_a_push_really_reaches_its_third_card():
    assert shapes(RULES, table("5 5 . .  . . 5 .  . . K .  . . Q .", "2"))[5] == Shape.READY
    assert shapes(RULES, table("5 5 . .  . . 5 .  . . . .  . . Q .", "2"))[5] == Shape.SIDE_BY_SIDE
    apart = table("5 5 . .  . . . 5  . . . K  . . . Q", "2")
    assert [shapes(rules, apart)[5] for rules in (RULES, catalog.RULES["slide-gaps"])] == [2, Shape.READY]


def test_a_plan_is_told_in_steps_that_each_name_their_gain():
    plan = tell(RULES, table("5 . . .  . . . .  . . . .  . . . .", "K 5 Q 5 2"), ["P44", "P12", "P43", "P13", "P33"])
    assert plan.moves == ("P44", "P12", "P43", "P13") and not plan.deep
    assert [(step.text, step.moves) for step in plan.stages] == [
        ("Put two 5s side by side.", 2),
        ("Make the set of 5s for 5 × 1 = 5.", 2),
    ]
    assert plan.nudges[1] == "The 5s can be made in 3 moves. For this move: Two 5s can be put side by side."


def test_a_step_of_five_moves_makes_a_plan_deep():
    start = table("5 5 . .  . . . .  . . . .  . . . .", "K Q J T 5 2")
    assert tell(RULES, start, ["P41", "P42", "P43", "P44", "P13"]).deep
    assert not tell(RULES, start._replace(stock=start.stock[1:]), ["P42", "P43", "P44", "P13"]).deep


def test_a_move_that_gains_nothing_is_called_close():
    [reason] = tell(RULES, table("5 5 . .  . . . .  . . . .  . . . .", "K 5"), ["P44"]).reasons
    assert "It is a close choice" in reason


def test_a_plan_of_one_move_names_its_card_and_place():
    plan = tell(RULES, table("5 . . .  . . . .  . . . .  . . . .", "5 K 5"), ["P12"])
    assert plan.point == "Place the 5 in row 1, column 2. Puts two 5s side by side."


def test_a_hint_names_the_set_that_it_prepares():
    game = Game(catalog.deal("slide", "7"))
    first = game.hint(500)
    game.play(first.move)
    assert "the 8s one push from a set" in first.reason and "set of 8s" in game.hint(500).reason


def test_every_hint_has_a_nudge_that_names_no_move_and_all_its_words_are_messages():
    game, lessons = Game(catalog.deal("slide", "7")), {t.id for t in catalog.DEFINITIONS["slide"].course.topics()}
    while (hint := game.hint(500)).move:
        assert hint.nudge and not re.search(r"\b(row|column)\b", hint.nudge) and hint.tip in {*lessons, None}
        assert not hint.stages or sum(step.moves for step in hint.stages) == hint.steps
        with speaking(PSEUDO):
            other = game.hint(500)
        said = [other.reason, other.point, other.nudge, other.instead, *(step.text for step in other.stages)]
        assert all(text[0] + text[-1] == "⟦⟧" for text in said if text)
        game.play(hint.move)


def test_the_course_and_the_coachs_words_load_no_numpy():
    code = "import sys, solitaire.slide.course, solitaire.slide.coach.words; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_set_ahead_of_lower_ranks_says_why():
    moves = "T1 R1 T3 T3 R3 P34 B2 P24 L2 L2 L2 B4 L1 R4 L4 T3 B4 R2 T1 R4 R3 R4 B3 P24 R4 B3 T3 T2"
    reason = Game.from_record(f"game: slide\nseed: 2204\nmoves: {moves}").hint(500).reason
    assert "That set comes before lower ranks. Hint plays for 500" in reason
