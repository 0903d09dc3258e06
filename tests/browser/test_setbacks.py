"""A missing file is told, and a reload loses no half-made work."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import expect_mode, saved
from tests.browser.positions import LATE, key

pytestmark = [pytest.mark.only_on("server"), pytest.mark.soak]


def test_how_to_play_says_when_its_pictures_have_not_come(sit):
    table = sit("/slide")
    page, notice = table.page, table.page.get_by_text("The pictures have not come")
    table.intercept("**/app/figures.js", lambda route: route.abort(), times=1)
    page.goto(f"{table.url}/slide/help")
    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
    expect(notice).to_be_in_viewport()
    expect(notice).to_be_visible()
    page.reload()
    expect(page.locator("figure img").first).to_be_visible()
    expect(notice).to_have_count(0)


def test_a_half_made_correction_outlives_a_reload_and_a_cancelled_one_does_not(sit):
    table = sit(record=LATE)
    wrong = table.page.get_by_label("The wrong card")
    table.menu("Correct a card")
    wrong.select_option(label="Column 8: 7 of spades")
    key(table, "6 of hearts").click()
    expect(table.status).to_contain_text("one 6♥ too many")
    wrong.select_option(label="Column 10: 6 of hearts")
    table.page.reload()
    expect(table.status).to_contain_text("What is the 6♥ in column 10 really?")
    key(table, "7 of spades").click()
    expect(table.status).to_contain_text("Corrected: 6♥ in column 8, 7♠ in column 10")
    table.menu("Correct a card")
    table.button("Cancel").click()
    table.page.reload()
    table.settle().page.wait_for_load_state("networkidle")
    expect_mode(table, "playing")


def test_a_cancelled_search_for_a_deal_leaves_the_game_as_it_was(sit):
    table = sit("/slide?seed=1", winnable_only=True)
    table.page.keyboard.type("l1")
    table.expect_moves(1)
    before = saved(table.settle())
    table.intercept("**/api/deals/*", lambda route: None, times=1)
    table.button("New").click()
    table.button("Cancel").click()
    after = saved(table.settle())
    assert (after["id"], after["revision"], after["result"]) == (before["id"], before["revision"], None)
    table.page.keyboard.type("l2")
    table.expect_moves(2)
    with table.page.expect_response("**/api/deals/slide") as found:
        table.button("New").click()
    assert found.value.ok
    table.expect_moves(0)
