"""Slow answers and failures are told, and input stays with the table on which it was made."""

import json

import pytest
from playwright.sync_api import expect

from solitaire import catalog
from tests.browser.actions import DROP, choose, play, upcoming
from tests.chromium import PHONE
from tests.helpers import case, case_tree
from tests.spider.foreign import kpat_save

pytestmark = [pytest.mark.only_on("server"), pytest.mark.soak]
OPENING = "/spider4?seed=1"
LOST = case_tree("slide-lost")
HOLD = """pattern => {
  const real = window.fetch, { promise, resolve } = Promise.withResolvers();
  window.fetch = async (url, init) => (new RegExp(pattern).test(url) && await promise, real(url, init));
  window.release = () => { window.fetch = real; resolve() };
}"""


def hold(table, pattern):
    table.page.evaluate(HOLD, pattern)


def release(table):
    table.page.evaluate("release()")
    table.settle()


def lose(table):
    table.page.keyboard.type("".join(LOST.moves()).lower())
    table.expect_moves(LOST.depth)


def fail(table, pattern, status=507):
    table.intercept(pattern, lambda route: route.fulfill(status=status, json={"error": "the disk is full"}), times=1)


def test_a_slow_new_says_so_and_takes_no_input_into_the_unseen_game(sit):
    table = sit(OPENING, winnable_only=True)
    table.page.keyboard.press("d")
    table.settle()
    asked = []
    table.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    # Any deal will do for the test, and needs no search.
    table.intercept("**/api/open", lambda route: route.continue_(post_data={"game": "spider4", "seed": "2"}))
    table.intercept("**/api/deals/*", lambda route: route.fulfill(body=""))
    hold(table, "/open$")
    table.button("New").click()
    expect(table.status).to_have_text("Looking for a deal that can be won…")
    table.named("Stock").click()
    table.page.keyboard.type("d36uhwn")
    table.button("New").click()
    # This press begins on the old table and ends on the new.
    table.press("down", table.spot(table.named("Stock"), 20))
    release(table)
    table.press("up", (0, 0))
    expect(table.status).to_have_text(
        "A fresh deal. Go back before you move here, and leaving your last game is not a loss."
    )
    assert [name for name in asked if name in ("open", "changes", "hint")] == ["open"]
    table.named("Stock").click()
    table.expect_moves(1)


def test_a_wait_is_told_where_the_player_is_looking_and_polling_is_not(sit):
    table = sit(OPENING)
    hold(table, "/revision$|/history/")
    table.page.wait_for_timeout(700)
    table.menu("History and statistics")
    dialog = table.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Fetching your games…")
    expect(table.status).to_be_empty()
    release(table)
    expect(dialog).to_contain_text("No games yet")
    expect(dialog).not_to_contain_text("Fetching")


def test_a_refused_move_drops_the_input_behind_it_and_can_be_tried_again(sit):
    table = sit(OPENING)
    table.page.keyboard.press("d")
    fail(table.settle(), "**/changes")
    hold(table, "/changes$")
    table.page.keyboard.type("du")
    expect(table.status).to_have_text("Saving your move…")
    release(table)
    expect(table.status).to_contain_text("the disk is full")
    table.expect_moves(1)
    table.button("Try again").click()
    table.expect_moves(2)


@pytest.mark.as_shipped
def test_a_script_that_cannot_be_fetched_and_a_setting_that_cannot_be_saved_have_a_way_on(sit):
    table = sit(OPENING)
    table.intercept("**/puzzles/panel.js", lambda route: route.abort(), times=1)
    table.menu("Puzzles")
    expect(table.status).to_contain_text("could not be fetched")
    with table.page.expect_navigation():
        table.button("Reload").click()
    fail(table.settle(), "**/api/settings")
    table.menu("Settings")
    table.page.get_by_label("Felt").select_option("wine")
    expect(table.page.get_by_role("dialog")).to_contain_text("That setting was not saved: the disk is full.")
    table.button("Try again").click()
    table.await_setting("felt", "wine")


def test_a_restart_by_another_window_is_told_with_a_way_back(sit):
    table = sit(f"/slide?seed={LOST.seed}")
    lose(table)
    table.request("POST", "/open", {"game": "slide", "seed": LOST.seed})
    expect(table.status).to_have_text("This deal was started again in another window.")
    table.button("Back to where I was").click()
    table.expect_moves(LOST.depth)


def test_a_note_comes_along_to_another_game_s_page(sit):
    positions = [node.step.position for node in catalog.read(case("spider4-tall-column")).line]
    save = kpat_save([positions[0], positions[9]])
    table = sit("/slide")
    table.page.evaluate(DROP, list(save))
    expect(table.status).to_have_text(catalog.read(save).note)
    assert "/spider4" in table.page.url


def test_a_reload_keeps_a_session_with_its_moves_and_hints(sit):
    table = sit("/slide?seed=1", size=PHONE)
    puzzle = upcoming(table, "slide")
    choose(table, "Practise")
    table.button("Hint").click()
    expect(table.status).to_contain_text("Hint again")
    for move in puzzle.solution:
        table.page.reload()
        expect(table.status).to_contain_text("(1 of 6)")
        play(table, move)
    expect(table.status).to_contain_text("Solved, with help.")
    table.page.reload()
    expect(table.status).to_contain_text("Solved, with help.")
    table.button("Next").click()
    expect(table.status).to_contain_text("(2 of 6)")
    table.button("Back to the game").click()
    table.page.reload()
    table.settle().target("L1").click()
    table.expect_moves(1)


def test_a_hint_from_an_earlier_visit_is_owned_up_to(sit):
    table = sit("/slide?seed=1")
    puzzle = upcoming(table, "slide")
    choose(table, "Next puzzle")
    table.button("Hint").click()
    expect(table.status).to_contain_text("Hint again")
    table.button("Back to the game").click()
    choose(table, "Next puzzle")
    play(table, *puzzle.solution)
    expect(table.status).to_contain_text("Solved, with help.")


@pytest.mark.full
def test_practise_just_after_a_loss_waits_for_the_coach(sit):
    table = sit(f"/slide?seed={LOST.seed}")
    hold(table, "/progress/|/summary$")
    lose(table)
    assert json.loads(table.request("GET", "/practice/slide"))["mistakes"] == 0
    table.menu("Puzzles")
    expect(table.page.get_by_role("dialog")).to_contain_text("The coach is still looking")
    table.page.get_by_role("button", name="Practise").click()
    expect(table.button("Start without them")).to_be_visible()
    release(table)
    table.button("Skip").click()
    expect(table.status).to_contain_text("In your game you chose")
