"""The rating, the days of repetition, and what is picked next."""

from datetime import date, timedelta

from solitaire import Game
from solitaire.core.puzzles import Answer, OwnMistake, Puzzle
from solitaire.study.puzzles.practice import FIRST_RATING, PracticeState, daily

DAY = 86_400
PUZZLES = [
    Puzzle(
        f"p{n}", "", "turn" if n % 2 else "empty", 600 + 20 * n, (), ("off-suit",) if n % 10 == 0 else ("missed-turn",)
    )
    for n in range(80)
]
MISTAKES = [OwnMistake("spider4", f"own-{n}", 0, "", "deal", "1-2", "early-deal", 0.1 * n) for n in range(1, 6)]


def answer(puzzle, score, moment=1):
    return Answer("spider4", f"{puzzle.id}-{moment}", moment, puzzle.id, getattr(puzzle, "rating", 0), score)


def test_the_rating_and_the_puzzles_follow_a_player_and_none_comes_twice():
    for strength in (750, 1700):
        answers = []
        for moment in range(30):
            [puzzle] = PracticeState(PUZZLES, [], answers).pick(1)
            answers.append(answer(puzzle, puzzle.rating <= strength, moment))
        assert len({one.puzzle for one in answers}) == 30
        assert abs(PracticeState(PUZZLES, [], answers).rating - strength) < 200


def test_goals_take_turns_even_where_one_has_all_the_easiest_puzzles():
    puzzles = [puzzle._replace(goal="set" if puzzle.rating < 900 else "best") for puzzle in PUZZLES]
    assert [puzzle.goal for puzzle in PracticeState(puzzles, [], []).pick(4)] == ["set", "best", "set", "best"]


def test_a_new_player_gets_small_puzzles_and_larger_ones_as_they_solve_more():
    puzzles, answers, picked = Game.puzzles("spider4"), [], []
    for moment in range(40):
        picked += PracticeState(puzzles, [], answers).pick(1)
        answers.append(answer(picked[-1], 1, moment))
    face_up = [
        sum(card != "??" for cards in Game.from_record(one.record).show()["columns"] for card in cards)
        for one in picked
    ]
    assert max(face_up[:6]) <= 45 < 60 < max(face_up[20:])
    assert max(len(puzzle.solution) for puzzle in picked[:6]) <= 5


def test_only_the_first_answer_to_a_built_in_puzzle_is_rated():
    missed = [answer(PUZZLES[10], 0)]
    later = [*missed, answer(PUZZLES[10], 1, 2), answer(MISTAKES[0], 1, 3)]
    assert PracticeState(PUZZLES, MISTAKES, later).rating == PracticeState(PUZZLES, [], missed).rating < FIRST_RATING


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_solved_unaided():
    [mistake], answers, days = MISTAKES[:1], [], []
    for day in range(200):
        if PracticeState([], [mistake], answers).due(day * DAY):
            days.append(day)
            answers.append(answer(mistake, 1 if len(days) == 7 else 0.5 * (day % 2), day * DAY))
    assert days == [0, 1, 4, 11, 25, 55, 85]


def test_a_session_mixes_the_costliest_mistakes_with_puzzles_on_the_theme():
    session = PracticeState(PUZZLES, MISTAKES, []).session(DAY, "off-suit")
    assert [one.id for one in session[1::2]] == ["own-5", "own-4", "own-3"]
    assert [one.themes for one in session[::2]] == [("off-suit",)] * 3
    assert len({*PracticeState(PUZZLES, [], []).session(DAY, "missed-run")}) == 6


def test_a_skipped_puzzle_waits_and_a_spent_theme_returns_to_the_unsolved():
    fresh = PracticeState(PUZZLES, [], [])
    assert fresh.pick(1, skip=[fresh.pick(1)[0].id]) != fresh.pick(1)
    answers = [answer(puzzle, puzzle.id != "p70", moment) for moment, puzzle in enumerate(PUZZLES[::10])]
    assert [puzzle.id for puzzle in PracticeState(PUZZLES, [], answers).pick(2, "off-suit")] == ["p70", "p0"]


def test_every_puzzle_has_its_day_before_any_has_a_second():
    assert {daily(PUZZLES, date(2027, 1, 1) + timedelta(days)) for days in range(80)} == {*PUZZLES}
