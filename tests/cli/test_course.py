"""`course`."""

import json
from dataclasses import asdict

from solitaire import Game
from tests.cli.running import answers, run


def test_course_gives_what_python_does_and_tells_it_to_a_person():
    lessons = Game.course("slide")
    lines = answers("course", "slide")
    assert lines == json.loads(json.dumps([*map(asdict, lessons)]))
    assert lines[0].keys() >= {"id", "title", "rule", "drills"}
    assert lines[0]["drills"][0].keys() >= {"record", "right", "wrong", "why"}
    text = " ".join(run("course", "slide", "--show", lessons[0].id).stdout.split())
    assert all(words in text for words in (lessons[0].rule, *(drill.why for drill in lessons[0].drills)))


def test_a_lesson_that_the_course_lacks_is_refused():
    refused = run("course", "slide", "--show", "nonsense")
    assert (refused.returncode, refused.stderr) == (2, "solitaire: the course has no lesson 'nonsense'\n")
