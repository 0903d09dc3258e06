"""`analyse`, `coach` and `--aim`."""

import json
from dataclasses import asdict

from solitaire import Game
from tests.cli.running import answers, run
from tests.tables import IDLE_DEALS


def test_coach_gives_what_python_does_and_tells_it_to_a_person():
    review = json.loads(json.dumps(asdict(Game.from_record(IDLE_DEALS).coach())))
    del review["progress"]
    assert answers("coach", "-", stdin=IDLE_DEALS) == [{"source": "-"} | review]
    text = run("coach", "-", stdin=IDLE_DEALS).stdout
    first = review["takeaways"][0]
    assert text.index(first["why"]) < text.index(first["stages"][0]["text"]) < text.index(review["summary"])
    assert all(words in text for words in (review["summary"], *(error["why"] for error in review["errors"])))


def test_analyse_plays_for_the_aim_and_refuses_one_that_is_not_offered():
    deal = ("analyse", "--game", "slide", "--seed", 1, "--aim")
    (found,), game = answers(*deal, 500), Game.from_seed("slide", 1)
    assert found["plans"][0]["moves"][0] == game.hint(500).move != game.hint().move
    refused = run(*deal, 400)
    assert (refused.returncode, "300, 500 or 819" in refused.stderr) == (2, True)
