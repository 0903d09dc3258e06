"""What a screen reader is given. `scripts.listen` plays by Orca's own speech, which is how these needs were found."""

import sys

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.only_on("server")


def test_spider_tells_each_column_the_whole_table_and_what_was_undone(sit):
    table = sit("/spider4?seed=1")
    keys = table.page.keyboard
    expect(table.page.get_by_role("application", name="Table").get_by_label("Column 1,")).to_be_visible()
    keys.type("3616")
    table.expect_moves(2)
    expect(table.column(6)).to_have_accessible_description("6 of diamonds, over 7 of spades, 8 of clubs")
    keys.press("u")
    expect(table.status).to_have_text("Undone. That was: Move 6♦ from column 1 to column 6.")
    keys.press("o")
    expect(table.status).to_contain_text("Column 3: queen of hearts. Column 4: jack of hearts.")
    once = table.status.text_content()
    assert "5 deals are left" in once
    keys.press("o")
    assert table.status.text_content() != once, "the same words would not be spoken again"


@pytest.mark.skipif(sys.platform != "linux", reason="only Orca needs it")
def test_the_first_button_outside_the_table_is_named(sit):
    table = sit("/spider4?seed=1")
    table.named("Stock").press("Shift+Tab")
    expect(table.button("More")).to_be_focused()
    expect(table.page.locator("#aside")).to_have_text("More, button.")


def test_a_message_s_buttons_are_named_and_reached_and_a_dialog_takes_the_focus_itself(sit):
    table = sit("/slide?seed=1")
    keys = table.page.keyboard
    expect(table.target("R1")).to_have_accessible_description("4, jack, ace, 5")
    keys.press("h")
    expect(table.page.locator("#aside")).to_have_text("Press M for: Explain, Watch, Play it.")
    keys.press("m")
    expect(table.button("Play it")).to_be_focused()
    keys.press("o")
    expect(table.page.locator("#aside")).to_contain_text("Row 1: 5, ace, jack, 4.")
    keys.press("k")
    expect(table.page.get_by_role("dialog", name="Paused")).to_be_focused()
    expect(table.page.locator("#aside")).to_be_empty()
