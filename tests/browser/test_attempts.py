"""The page's side of attempts: each has its own clock, looking changes nothing, and a resumed game is called one."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.helpers import case_tree

pytestmark = pytest.mark.soak
LOST = case_tree("slide-lost")


def sit_with_a_clock(sit, path):
    table = sit(path)
    table.page.clock.install()
    return table.open(path)


def minutes_after(table, waiting):
    table.settle().page.clock.fast_forward(f"{waiting:02}:00")
    table.page.clock.run_for(300)
    return int(table.page.locator("#time").text_content().partition(":")[0])


def results(table):
    return [json.loads(table.request("GET", f"/{what}/slide")) for what in ("history", "statistics")]


def lose(table):
    table.page.keyboard.type("".join(LOST.moves()).lower())
    expect(table.status).to_contain_text("This hand is lost")


def test_restart_has_a_clock_of_its_own_that_waits_for_the_first_move(sit):
    table = sit_with_a_clock(sit, "/slide?seed=1")
    table.page.keyboard.type("l1")
    assert minutes_after(table, 5) == 5
    table.menu("Restart")
    assert minutes_after(table, 5) == 0
    table.page.keyboard.type("l2")
    assert minutes_after(table, 2) == 2


def test_the_clock_stands_still_in_a_review_and_a_tutorial(sit):
    table = sit_with_a_clock(sit, "/slide?seed=1")
    table.page.keyboard.type("l1s")
    table.settle().button("Review this game").click()
    assert minutes_after(table, 5) == 0
    table.menu("Tutorial")
    assert minutes_after(table, 5) == 0
    table.button("Skip").click()
    assert minutes_after(table, 2) == 2


@pytest.mark.full
def test_looking_at_a_lost_hand_changes_nothing(sit):
    table = sit_with_a_clock(sit, f"/slide?seed={LOST.seed}")
    lose(table)
    before = results(table)
    assert before[1]["lost"] == 1
    table.page.reload()
    table.settle().button("Review").click()
    expect(table.page.locator("#study")).to_contain_text(f"After move {LOST.depth} of")
    table.page.get_by_role("slider", name="Move").fill("3")
    table.expect_moves(3)
    table.button("Done").click()
    table.page.keyboard.type("yyu")
    assert minutes_after(table, 5) == 0
    assert results(table) == before


def test_a_deal_that_is_under_way_says_so_and_offers_a_restart(sit):
    table = sit("/slide?seed=1")
    table.page.keyboard.type("l1l2")
    table.settle().button("New").click()
    expect(table.status).to_contain_text("A fresh deal")
    table.menu("Open")
    table.page.keyboard.type("1\n")
    expect(table.status).to_have_text("Game resumed. You had made 2 moves.")
    expect(table.open("/slide?seed=1").status).to_have_text("Game resumed. You had made 2 moves.")
    table.button("Restart").click()
    table.expect_moves(0)


def test_a_finished_deal_starts_a_new_attempt(sit):
    table = sit(f"/slide?seed={LOST.seed}")
    lose(table)
    expect(table.open(f"/slide?seed={LOST.seed}").status).to_contain_text(re.compile("This deal again.*attempt 2"))
    table.expect_moves(0)
    expect(table.page.locator("#time")).to_have_text("0:00")


def test_the_clock_of_a_deleted_game_stands_still(sit):
    table = sit_with_a_clock(sit, "/slide?seed=1")
    table.page.keyboard.type("l1")
    table.expect_moves(1)
    table.request("DELETE", f"/games/{table.page.evaluate('history.state.id')}")
    expect(table.status).to_contain_text("This game has been deleted")
    assert minutes_after(table, 5) == 0
    table.button("Deal another").click()
    table.settle().page.keyboard.type("l1")
    assert minutes_after(table, 2) == 2
