"""Positions, and other programs' deals and saves, in the commands."""

import json

import pytest

from solitaire import Game
from tests.cli.running import run
from tests.helpers import random_game
from tests.spider.foreign import kpat_save, windows_save, windows_xml
from tests.tables import LATE


def test_a_kpat_deal_is_shown_as_a_position_that_can_be_read_back():
    record = run("deal", "spider2", "--kpat", 7).stdout
    assert record.startswith("game: spider2\nkpat: 7\ndeck: ")
    position = run("show", "--position", "--game", "spider2", "--kpat", 7).stdout
    assert position.count("??") == 44
    assert Game.from_record(position).show() == Game.from_record(record).show()


def test_saves_are_taken_wherever_records_are(tmp_path):
    played = random_game("spider4", 2, 6)
    (tmp_path / "a.kpat").write_bytes(kpat_save([step.position for step in played.steps()]))
    (tmp_path / "b.SpiderSolitaireSave-ms").write_bytes(windows_save(windows_xml(played.position)))
    (tmp_path / "c.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\r")
    done = run("show", "--position", "--json", *sorted(tmp_path.iterdir()))
    shown = [(line["move_count"], line["position"]) for line in map(json.loads, done.stdout.splitlines())]
    assert shown == [(6, Game(played).position()), (0, Game(played).position())]
    assert (done.returncode, "what can be opened is" in done.stderr) == (2, True)


@pytest.mark.soak
def test_hint_says_which_cards_it_needs():
    assert "Name the card that turned up in column 1." in run("hint", "-", stdin=f"{LATE}moves: 1-2").stdout


@pytest.mark.soak
@pytest.mark.parametrize("command", ["solve", "review", "autoplay"])
def test_searches_that_need_every_card_refuse_in_one_line(command):
    done = run(command, "-", stdin=LATE)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.endswith(f"{command} needs every card, and this position has 40 unknown ones\n")
    assert done.stderr.count("\n") == 1
