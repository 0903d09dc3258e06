"""Super Slide's lessons, and its model student."""

import random
from collections import Counter

import pytest

from benchmarks.slide_course import tricks
from benchmarks.slide_student import LESSONS, taught, whole_hands
from solitaire import Game, catalog
from solitaire.core.rules import position_after
from solitaire.slide.course.drills import TASKS
from solitaire.slide.course.stored import figures, lines
from solitaire.slide.telling import contrast
from solitaire.slide.telling.outcomes import Outcome, every_move

RULES, COURSE = catalog.RULES["slide"], catalog.DEFINITIONS["slide"].course


def replayed(record, moves):
    game = Game.from_record(record)
    for move in moves:
        game.play(move)
    return game


def test_the_student_and_the_coach_know_the_courses_lessons():
    assert [topic.id for topic in COURSE.topics()] == list(LESSONS)
    assert {*contrast.LESSONS.values()} == {*LESSONS}


@pytest.mark.parametrize("name", LESSONS)
def test_every_record_replays_and_every_line_is_legal(name):
    lesson = COURSE.lesson(name)
    replayed(lesson.example.record, [move for beat in lesson.example.beats for move in beat.moves])
    assert len({drill.record for drill in lesson.drills}) >= 8
    assert sum(drill.form == "choose" for drill in lesson.drills) >= 6
    for drill in lesson.drills:
        assert replayed(drill.record, drill.right).show() != replayed(drill.record, drill.wrong).show()
        assert len(drill.right) == len(drill.wrong) and drill.why.startswith("This way")
        assert len(drill.right) == 1 or replayed(drill.record, ()).show()["move_count"] >= 35, "every card is seen"


@pytest.mark.parametrize("name", LESSONS)
def test_no_trick_answers_a_lessons_drills(name):
    bias = Counter()
    for drill in lines("drills", name):
        bias.update(tricks(name, *(Outcome(RULES, drill.place.position(), way) for way in (drill.right, drill.wrong))))
    assert max(map(abs, bias.values())) <= 2


def test_a_move_to_find_accepts_every_move_that_does_the_task():
    finds = [(name, drill) for name in TASKS for drill in lines("drills", name) if drill.openings]
    assert finds
    for name, drill in finds:
        solving = {move.moves[0] for move in every_move(RULES, drill.place.position()) if TASKS[name](move)}
        assert drill.right[0] in solving == {*drill.openings} and drill.wrong[0] not in solving


def test_the_lessons_claim_only_what_their_figures_show():
    for name in (*LESSONS, "high-recycle"):
        assert figures(name).gain > figures(name).error and figures(name).held > figures(name).failed
    assert all(figures(name).after > figures(name).before for name in LESSONS)
    assert all(figures(name).after < figures(name).before for name in ("kings", "room", "edge-spares"))
    assert figures("room").gain > figures("room").error


@pytest.mark.parametrize("game", ["slide", "slide-gaps"])
def test_a_model_game_is_told_to_an_excellent_end(game):
    told = catalog.DEFINITIONS[game].course.model_game()
    played = replayed(told.record, [move for beat in told.beats for move in beat.moves])
    assert (played.game, played.status) == (game, "won") and played.score >= 500
    assert all(beat.ask and beat.tell for beat in told.beats)


@pytest.mark.soak
@pytest.mark.parametrize("game", ["slide", "slide-gaps"])
def test_the_student_keeps_to_the_rules_and_sees_no_hidden_card(game):
    rules, dice, seen = catalog.RULES[game], random.Random(1), 16 + 20
    decks = [rules.shuffle(str(seed)) for seed in range(20)]
    hands = whole_hands(rules, [rules.start(deck) for deck in decks], taught())
    for deck, hand in zip(decks, hands, strict=True):
        assert position_after(rules, rules.start(deck), hand.moves).score == hand.score
    assert sum(hand.score >= 500 for hand in hands) >= 16
    changed = [(*deck[:seen], *dice.sample(deck[seen:], 52 - seen)) for deck in decks]
    others = whole_hands(rules, [rules.start(deck) for deck in changed], taught())
    assert [hand.moves[:20] for hand in others] == [hand.moves[:20] for hand in hands] and others != hands
