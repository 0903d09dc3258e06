"""A review teaches by short lines, and says the same of a move wherever it is asked about."""

import json
import re
import subprocess
import sys
from dataclasses import asdict
from functools import cache
from pathlib import Path

import pytest

from solitaire import Game, catalog
from solitaire.core.language import PSEUDO, speaking
from solitaire.search.coaching import Diagnosis
from solitaire.spider.coach.commentary import SCALE
from solitaire.study.coach.judgement import judging
from solitaire.study.coach.misses import Miss
from solitaire.study.coach.notes import CoachNotes
from solitaire.study.coach.review import GameReviewer
from solitaire.study.coach.takeaways import DiagnosedMiss, choose_takeaways
from solitaire.study.coach.words import ReviewTeller
from solitaire.study.puzzles.mistakes import mistakes_in

SPIDER = catalog.DEFINITIONS["spider4"]
RECORDS = Path(__file__).parent / "records"


@cache
def reviewed(name):
    tree = catalog.read((RECORDS / f"spider-{name}.txt").read_bytes())
    reviewer = GameReviewer(SPIDER.engine, tree.steps())
    *_, notes = filter(None, reviewer.noting(sketch=False))
    return tree, notes, reviewer.tell(notes)


@pytest.mark.soak
def test_a_careful_loss_has_takeaways_and_no_flattering_accuracy():
    tree, _, review = reviewed("careful-loss")
    assert len(review.takeaways) == 3
    assert len({takeaway.lesson for takeaway in review.takeaways}) > 1
    lessons = {topic.id for topic in SPIDER.course.topics()}
    for takeaway in review.takeaways:
        assert takeaway.lesson in lessons
        assert sum(stage.moves for stage in takeaway.stages) == len(takeaway.better) <= 8
        assert "This way" in takeaway.why
    assert not tree.position.runs
    assert review.accuracy < 75


@pytest.mark.soak
def test_a_deep_line_is_shown_apart_and_is_no_mistake_or_puzzle():
    tree, _, review = reviewed("deep-lines")
    coach, steps = SPIDER.engine.coach(), tree.steps()
    assert 36 not in [moment.move for moment in (*review.errors, *review.takeaways)]
    assert review.deep_lines
    assert not any(coach.is_short(coach.see(steps[one.move - 1].position), one.moves) for one in review.deep_lines)
    assert all(coach.is_short(coach.see(steps[one.move - 1].position), one.better) for one in review.errors)
    puzzles = list(mistakes_in(SPIDER, tree.deck, tree.moves(), review.errors, 0, "game"))
    assert puzzles
    assert all(len(puzzle.better.split()) <= 8 for puzzle in puzzles)
    assert all(int(figure) < 100 for figure in re.findall(r"\d+", review.summary))


@pytest.mark.parametrize("name", ["careful-loss", pytest.param("deep-lines", marks=pytest.mark.soak)])
def test_every_move_gets_the_same_grade_cost_and_reason_when_it_is_asked_about_alone(name):
    tree, _, review = reviewed(name)
    found = {one.move: (one.cost, getattr(one, "grade", None), one.why) for one in (*review.errors, *review.leaks)}
    for move in range(1, tree.depth + 1):
        first = next(filter(None, judging(SPIDER.engine, tree.steps()[: move + 1], 819)))
        assert (first.cost, first.grade, first.why) == found.get(move, (0, None, first.why)), move
    assert all((one.cost, one.grade, one.why) == found[one.move] for one in review.takeaways)


def test_kept_notes_hold_no_sentence_and_are_told_in_any_language():
    tree, notes, review = reviewed("deep-lines")
    kept = json.dumps(asdict(notes))
    assert not re.search(r"[a-z] [a-z]", kept)
    tell = ReviewTeller(SPIDER.engine, tree.steps(), 819).tell
    assert tell(CoachNotes.from_dict(json.loads(kept))) == review
    with speaking(PSEUDO):
        told = tell(notes)
    texts = [told.summary, *(one.goal for one in told.deep_lines), *(one.why for one in (*told.errors, *told.leaks))]
    texts += [text for one in told.takeaways for text in (one.habit or "", *(stage.text for stage in one.stages))]
    for text in texts:
        while "⟦" in text:
            text = re.sub(r"⟦[^⟦⟧]*⟧", "", text)
        assert not text.strip()


def test_the_coachs_words_load_without_numpy():
    script = (
        "import sys, solitaire.study.coach.words; from solitaire import catalog;"
        "[each.engine.commentator() for each in catalog.DEFINITIONS.values()];"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_praise_is_against_a_move_and_never_against_dealing_at_once():
    _, notes, _ = reviewed("careful-loss")
    assert notes.credits
    assert all(credit.obvious[0] != "deal" for *_, credit in notes.credits)


def missed(move, kind, cost, left=0.5, estimate=None, lesson=None):
    miss = Miss((f"1-{move}",), ("deal",), estimate or cost, cost, left, left)
    return DiagnosedMiss(move, miss, Diagnosis(kind, "", lesson or kind))


def chosen(*misses):
    return [[one.move for one in habit] for habit in choose_takeaways(SCALE, misses, None)]


def test_four_points_of_twelve_come_before_six_of_sixty():
    assert chosen(missed(1, "a", 0.06, left=0.6), missed(2, "b", 0.04, left=0.12)) == [[2], [1]]


def test_small_leaks_of_one_kind_add_up_and_are_shown_by_the_clearest():
    leaks = [missed(move, "a", cost) for move, cost in enumerate((0.02, 0.03, 0.025, 0.02), 1)]
    assert chosen(missed(9, "b", 0.05), *leaks) == [[2, 3, 1, 4], [9]]


def test_another_lesson_is_preferred_to_the_same_one_twice():
    same = [missed(1, "a", 0.09, lesson="suit"), missed(2, "b", 0.06, lesson="suit")]
    assert chosen(*same, missed(3, "c", 0.04), missed(4, "d", 0.03)) == [[1], [3], [4]]


def test_a_mistake_with_no_lesson_is_taken_away_only_for_want_of_another():
    blank = missed(1, "other", 0.2)._replace(diagnosis=Diagnosis("other", "", None))
    assert (chosen(blank, missed(2, "b", 0.02)), chosen(blank)) == ([[2]], [[1]])


def test_a_line_that_was_missed_twice_running_is_one_takeaway():
    first, again = missed(1, "a", 0.08), missed(3, "b", 0.12)
    assert chosen(first._replace(miss=first.miss._replace(better=again.miss.better)), again) == [[3]]


def test_moments_are_chosen_by_one_set_of_samples_and_claimed_on_another():
    lucky = missed(4, "d", 0.045, estimate=0.01)
    assert chosen(missed(1, "a", 0.04), missed(2, "b", 0.03), missed(3, "c", 0.02), lucky) == [[1], [2], [3]]
    _, notes, _ = reviewed("careful-loss")
    assert any(miss.cost != miss.estimate for _, miss in notes.misses)


def test_a_game_of_hints_moves_has_nothing_to_take_away():
    game = Game.from_seed("spider4", 1)
    for _ in range(8):
        game.play(game.hint().move)
    review = game.coach()
    assert (review.takeaways, review.accuracy) == ((), 100)
