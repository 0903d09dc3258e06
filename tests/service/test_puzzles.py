"""Puzzles and practice, through each host."""

import json
from itertools import count

import pytest

from solitaire import Game, catalog
from tests.service.hands import Hand
from tests.tables import MUCH_TO_DO

_ASKINGS = count()


def ask(client, game, puzzle, what, **body):
    answer = client.post(f"/api/practice/{game}/{puzzle}/{what}", json=body)
    assert answer.status_code == 200, answer.text
    return json.loads(answer.text.splitlines()[-1])


def answer(client, game, puzzle, outcome):
    return ask(client, game, puzzle, "answer", asking=str(next(_ASKINGS)), outcome=outcome)


@pytest.mark.parametrize("game", ["spider4", "slide"])
def test_a_solved_puzzle_says_its_steps_and_every_theme_has_a_lesson(client, game):
    puzzle = next(one for one in Game.puzzles(game) if one.goal != "best")
    ruling = ask(client, game, puzzle.id, "table", moves=puzzle.solution)["ruling"]
    lessons = {topic.id for topic in catalog.course_of(game).topics()}
    assert f". It took {len(puzzle.solution)} moves." in ruling["why"]
    assert ruling["steps"] and ruling["lesson"] in lessons
    assert {*map(catalog.puzzle_rules_of(game).lesson, catalog.DEFINITIONS[game].mistake_names)} <= lessons


def test_a_puzzle_is_set_solved_and_rated_once_and_no_game_is_touched(client):
    before = client.get("/api/practice/spider2").json()
    [posed] = client.post("/api/practice/spider2", json={}).json()
    puzzle = next(puzzle for puzzle in Game.puzzles("spider2") if puzzle.id == posed["id"])
    assert "solution" not in posed and posed["ask"]
    assert ask(client, "spider2", puzzle.id, "table", moves=puzzle.solution)["over"]
    assert ask(client, "spider2", puzzle.id, "ruling", moves=puzzle.solution)["outcome"] == "solved"
    first, again = (ask(client, "spider2", puzzle.id, "answer", asking="a", outcome="solved") for _ in range(2))
    assert first == again and first["rating"] == before["rating"] + first["change"] > before["rating"]
    after = client.get("/api/practice/spider2").json()
    assert (after["solved"], after["rating"]) == (1, first["rating"])
    assert client.post("/api/practice/spider2", json={}).json()[0]["id"] != puzzle.id
    assert client.get("/api/history/spider2").json()["total"] == 0
    for path, moves, cause in (
        (puzzle.id, ["1-1"], "another column"),
        ("own-0", [], "no puzzle"),
        ("x", [], "no puzzle"),
    ):
        for what in ("table", "ruling", "clue"):
            refused = client.post(f"/api/practice/spider2/{path}/{what}", json={"moves": moves})
            assert refused.status_code == 400 and cause in refused.json()["error"]


def test_each_mistake_that_the_coach_finds_comes_back_until_it_is_put_right(client):
    hand = Hand(client, record=MUCH_TO_DO).play("deal", "deal")
    errors = [error for error in hand.search("coach")[-1]["errors"] if error["grade"] != "inaccuracy"]
    hand.search("coach")
    practice = client.get("/api/practice/spider4").json()
    assert practice["mistakes"] == practice["due"] == len(errors) > 0
    session = client.post("/api/practice/spider4", json={"session": True}).json()
    own = next(posed for posed in session if posed["played"])
    assert (len(session), own["played"]["move"], own["rating"]) == (6, "deal", None)
    assert ask(client, "spider4", own["id"], "ruling", moves=["deal"])["outcome"] == "failed"
    assert ask(client, "spider4", own["id"], "ruling", moves=errors[0]["better"])["outcome"] == "solved"
    assert answer(client, "spider4", own["id"], "missed") == {
        "rating": practice["rating"],
        "change": 0,
        "days": 1,
        "hinted": False,
    }
    waiting = client.get("/api/practice/spider4").json()
    assert (waiting["mistakes"], waiting["due"]) == (len(errors), len(errors) - 1)
    assert answer(client, "spider4", own["id"], "solved")["days"] is None
    assert client.get("/api/practice/spider4").json()["mistakes"] == len(errors) - 1


def test_a_puzzle_that_is_chosen_for_a_theme_has_that_themes_lesson(client):
    for theme, lesson in (("early-set", "low"), (None, None)):
        [puzzle] = client.post("/api/practice/slide", json={"theme": theme}).json()
        assert puzzle["lesson"] == lesson
