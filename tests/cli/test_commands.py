import json
import os
import signal
import subprocess

import pytest

from solitaire import Game
from tests.cli.running import answers, run
from tests.helpers import CASES, case
from tests.servers import COMMAND
from tests.tables import THREE_UNKNOWN


def test_deal_prints_a_record_that_show_reads():
    record = run("deal", "slide", "--seed", "#Abc").stdout
    assert "seed: abc\ndeck: " in record
    assert answers("show", "-", stdin=record) == [{"source": "-"} | Game.from_seed("slide", "abc").show()]


def test_show_draws_the_table_without_hidden_cards():
    drawn = run("show", "--seed", 1).stdout
    assert (drawn.count("··"), sum(map(drawn.count, "♠♥♦♣"))) == (44, 10)


def test_bad_files_get_one_line_each_and_good_ones_are_still_answered(tmp_path):
    evil = tmp_path / "\x1b[31mred.txt"
    evil.write_bytes(b"\0" * 2_000_000)
    done = run("show", "--json", CASES / "spider4-deal-refused.txt", CASES / "slide-lost.txt", tmp_path / "none", evil)
    assert done.returncode == 2
    assert [json.loads(line)["status"] for line in done.stdout.splitlines()] == ["lost"]
    refused, missing, huge = done.stderr.splitlines()
    assert "move 30 (deal)" in refused
    assert "cannot be read" in missing
    assert "\\x1b[31mred.txt: the record is larger than the limit" in huge


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("show", "give record files"),
        ("show --game poker --seed 1", "unknown game"),
        ("show --seeds 9-1", "rising range"),
        ("deal slide --seed pysol:1", "only in Spider"),
        ("solve --seed 1 --time-limit nan", "--time-limit"),
        ("solve --seed 1 --jobs 0", "--jobs"),
        ("serve --share --public", "choose one"),
        ("serve --host 127.0.0.1", "go with --share or --public"),
        ("serve --port 70000", "--port"),
    ],
)
def test_bad_options_get_one_line_and_status_2(arguments, cause):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr


def test_solve_answers_in_order_on_several_cores_and_ends_with_a_summary():
    done = run("solve", "--game", "slide", "--seeds", "1-6", "--jobs", 2, "--json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [row["source"] for row in rows] == list("123456")
    assert set(rows[0]) == {"source", "result", "score", "moves", "seconds", "optimal"}
    assert done.stderr.startswith("Won 6 of 6: 100.0% (95% interval 61.0% to 100.0%). Median time")


@pytest.mark.soak
def test_autoplay_is_what_pressing_hint_again_and_again_gives():
    game = Game.from_seed("spider1", 4)
    [first] = answers("hint", "--game", "spider1", "--seed", 4)
    hint, steps = game.hint(), first.pop("steps")
    keys = ("move", "reason", "point", "instead", "deep", "nudge")
    assert first == {"source": "4", "lesson": hint.tip} | {key: getattr(hint, key) for key in keys}
    assert tuple(move for step in steps for move in step["moves"]) == hint.rest
    while move := game.hint().move:
        game.play(move)
    [played] = answers("autoplay", "--game", "spider1", "--seed", 4)
    assert (played["moves"], played["score"]) == (game.moves, game.score)
    assert played["result"] == game.status.replace("playing", "stuck")


def test_review_of_a_game_never_spoiled():
    [review] = answers("review", CASES / "slide-perfect.txt")
    moves = len(Game.from_record(case("slide-perfect")).moves)
    assert (review["turning_point"], review["proven"], review["score"], review["moves"]) == (moves, False, 819, [])


@pytest.mark.soak
@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_stops_a_search_and_keeps_its_best_line():
    files = [CASES / "spider4-won.txt", CASES / "spider4-auto-finish.txt"]
    options = ["--shortest", "--time-limit", "600", "--jobs", "1", "--json"]
    with subprocess.Popen([*COMMAND, "solve", *files, *options], stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(2)
        process.send_signal(signal.SIGINT)
        assert json.loads(process.stdout.readline())["result"] == "won"
        assert process.wait(30) == 130


@pytest.mark.soak
def test_with_undo_a_positions_known_cards_are_used_and_moves_are_taken_back():
    [plain], [knowing] = (answers("hint", *option, "-", stdin=THREE_UNKNOWN) for option in ([], ["--with-undo"]))
    assert ("have seen" in plain["reason"], "3 cards that you have not seen" in knowing["instead"]) == (False, True)

    lost = Game.from_record(case("spider4-lost"))
    [hint], [played] = (answers(command, "--with-undo", "-", stdin=lost.record()) for command in ("hint", "autoplay"))
    assert hint["move"] is None
    assert played["trail"][: hint["back"] + 1].count("undo") == hint["back"] > 0
    for move in played["trail"]:
        assert lost.undo() if move == "undo" else lost.play(move)
    assert (lost.status, played["result"], played["moves"]) == ("won", "won", lost.moves)
