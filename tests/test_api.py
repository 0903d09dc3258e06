import doctest
import subprocess
import sys
from pathlib import Path

import pytest

from solitaire import Game, IllegalMoveError, MalformedMoveError


@pytest.mark.parametrize(
    ("game", "malformed", "illegal"),
    [("spider4", ["", "11-2", "3-", "L1"], ["1-2", "3-3", "3-6x2", "3-6x0"]), ("slide", ["L5", "deal", "P1"], ["P11"])],
)
def test_malformed_and_illegal_moves_raise_different_errors_and_change_nothing(game, malformed, illegal):
    played = Game.from_seed(game, 1)
    before = played.show()
    for moves, error in ((malformed, MalformedMoveError), (illegal, IllegalMoveError)):
        for move in moves:
            with pytest.raises(error):
                played.play(move)
    assert played.show() == before
    assert not issubclass(MalformedMoveError, IllegalMoveError)


def test_playing_loads_no_heavy_library():
    play = "solitaire.Game.from_record(solitaire.Game.from_seed().record()).play('deal')"
    code = f"import solitaire, sys; {play}; print({{'numba', 'fastapi', 'bs4'}} & {{*sys.modules}})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_manual_s_examples_run():
    page = Path(__file__).parents[1] / "docs" / "reference" / "python.md"
    examples = doctest.DocTestParser().get_doctest(page.read_text().replace("```", ""), {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 5) == (0, True)
