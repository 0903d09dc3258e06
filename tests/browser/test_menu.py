"""The menu, Open and the game picker."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import saved
from tests.browser.positions import LATE
from tests.browser.screens import SMALL

# These concern the page alone, which is the same on both hosts.
pytestmark = pytest.mark.only_on("server")


def test_the_fullest_menu_has_nine_entries_with_icons_and_fits_a_small_phone(sit):
    table = sit(record=LATE, size=SMALL)
    table.button("More").click()
    menu = table.page.get_by_role("dialog")
    expect(menu.locator("button, a").filter(has_not_text="×")).to_have_count(9)
    expect(menu.locator("button svg")).to_have_count(9)
    assert menu.evaluate("menu => menu.scrollHeight <= menu.clientHeight")
    table.page.keyboard.press("Escape")
    table.menu("Deal the unknown cards at random")
    expect(table.status).to_contain_text("The unknown cards are dealt")


def test_open_says_whether_it_reads_a_seed_or_a_record_and_only_a_seed_gives_up_the_game(sit):
    table = sit("/slide?seed=1")
    table.target("L1").click()
    table.expect_moves(1)
    table.menu("Open")
    field, dialog = table.page.get_by_role("textbox"), table.page.get_by_role("dialog")
    field.press("Enter")
    expect(table.page.get_by_role("alert")).to_contain_text("Type a seed")
    seeds = ["42", " #Good game \n", "2030-01-02", "pysol:7", "🂡" * 40]
    records = ["game: slide\nseed: 2", "**Game**: slide, Seed: 2", "game slide seed 2", "cards.test/slide?seed=2"]
    for text in (*seeds, *records):
        field.fill(text)
        expect(dialog.locator("[type=submit]")).to_have_text("Play this deal" if text in seeds else "Open")
        expect(dialog.get_by_text("counts as a loss")).to_be_visible(visible=text in seeds)
    field.fill("game: on")
    table.button("Use it as a seed").click()
    expect(table.page.locator("#seed")).to_have_text("game: on")


@pytest.mark.soak
def test_the_pickers_options_leave_the_game_alone_and_the_gap_rule_is_a_switch_that_is_remembered(sit):
    table = sit("/slide?seed=1")
    page = table.page
    table.target("L1").click()
    table.expect_moves(1)
    table.button("Super Slide").click()
    expect(page.get_by_role("link", name="4 suits")).to_contain_text("For experts")
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_count(4)
    gaps = page.get_by_role("switch", name="Allow gaps")
    gaps.check()
    page.get_by_role("switch", name="Winnable deals only").check()
    table.await_setting("winnable_only", True)
    assert (saved(table)["moves"], saved(table)["result"]) == (1, None)
    page.get_by_role("switch", name="Winnable deals only").uncheck()
    table.await_setting("winnable_only", False)

    page.get_by_role("link", name="play with gaps").click()
    page.wait_for_url("**/slide-gaps*")
    table.settle().button("Super Slide · gaps").click()
    page.get_by_role("link", name="1 suit").click()
    page.wait_for_url("**/spider1*")
    table.settle().button("Spider · 1 suit").click()
    expect(gaps).to_be_checked()
    expect(page.get_by_role("link", name="Super Slide")).to_have_attribute("href", "/slide-gaps")
