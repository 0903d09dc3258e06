"""Every input counts once, and means what the player saw."""

import pytest
from playwright.sync_api import expect

from solitaire import catalog
from tests.browser.monkey import RESTING_PLACE
from tests.browser.screens import in_full
from tests.chromium import DESKTOP, PHONE
from tests.helpers import case_tree, face_names, record_of

# These concern the page alone, which is the same on both hosts.
pytestmark = [pytest.mark.only_on("server"), pytest.mark.soak]
OPENING = "/spider4?seed=1"
PERFECT = case_tree("slide-perfect")


def test_a_click_counts_where_a_card_is_flying_past(sit):
    count = next(count for count, move in enumerate(PERFECT.moves()) if move[0] == "P")
    table = sit(record=record_of(PERFECT, count - 1), speed="slow")
    cell = table.spot(table.target(PERFECT.moves()[count]), 20)
    # The cards that leave the cell are still on it.
    table.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.target(PERFECT.moves()[count - 1]).click()
    table.expect_moves(count)
    table.tap(cell)
    table.expect_moves(count + 1)


def test_a_click_counts_while_an_undo_from_the_end_of_a_hand_is_on_its_way(sit):
    table, held = sit(record=record_of(PERFECT, len(PERFECT.moves()))), []
    table.intercept("**/changes", lambda route: held.append(route), times=1)
    with table.page.expect_request("**/changes"):
        table.page.keyboard.press("u")
    table.tap(table.spot(table.target("L1"), 20))
    held[0].continue_()
    table.settle().expect_moves(len(PERFECT.moves()))


def test_a_spider_card_is_found_at_its_place_before_it_lands(sit):
    table = sit(OPENING, speed="slow")
    table.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.page.keyboard.press("d")
    table.expect_moves(1)
    tree = catalog.deal("spider4", "1")
    tree.play(["deal"])
    move = next(move for move in tree.rules.legal(tree.position) if "-" in move and "x" not in move)
    source, target = (table.cards(int(column)).last.evaluate(RESTING_PLACE) for column in move.split("-"))
    table.drag(source, target)
    table.expect_moves(2)
    assert table.faces() == face_names(tree.play([move])[-1].position)


@pytest.mark.parametrize("interruption", ["u", "New", "Restart"])
def test_a_pick_up_does_not_outlive_its_position(sit, interruption):
    table = sit(OPENING)
    table.page.keyboard.type("363")
    table.expect_moves(1)
    if interruption == "u":
        table.page.keyboard.press("u")
    else:
        table.button("New").click() if interruption == "New" else table.menu("Restart")
    table.expect_moves(0)
    table.settle().page.keyboard.press("6")
    expect(table.status).to_contain_text("Picked up")
    table.settle().expect_moves(0)


def test_holding_d_deals_once_and_holding_u_goes_on_undoing(sit):
    table = sit(OPENING)
    for _ in range(5):
        table.page.keyboard.down("d")
    table.page.keyboard.up("d")
    table.settle().expect_moves(1)
    table.page.keyboard.type("dd")
    for _ in range(3):
        table.page.keyboard.down("u")
    table.settle().expect_moves(0)


def test_a_double_click_on_new_keeps_the_way_back(sit):
    table = sit(OPENING)
    table.page.keyboard.press("d")
    table.button("New").dblclick()
    table.settle().button("Back to the last game").click()
    table.expect_moves(1)
    expect(table.page.locator("#seed")).to_have_text("1")


def test_the_keyboard_reaches_the_arrows_and_keeps_its_place_when_a_hand_ends(sit):
    table = sit(record=record_of(PERFECT, -1))
    table.page.keyboard.press("ArrowDown")
    expect(table.target("L1")).to_be_focused()
    table.target(PERFECT.moves()[-1]).focus()
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#ending")).to_be_focused()
    table.page.keyboard.press("u")
    expect(table.page.locator("#table :focus")).to_have_count(1)


@pytest.mark.parametrize("size", [*in_full(DESKTOP), PHONE], ids=["desktop", "phone"])
def test_stop_stays_put_while_watch_talks(sit, size):
    table = sit("/slide?seed=1", size=size, watch_speed=4)
    table.menu("Watch hints play")
    places = {table.spot(table.button("Stop"))}
    for _ in range(4):
        expect(table.status).not_to_have_text(table.status.text_content())
        places.add(table.spot(table.button("Stop")))
    assert len(places) == 1


def test_a_setting_changed_while_the_server_is_away_is_kept(sit):
    table = sit(OPENING)
    table.menu("Settings")
    table.page.context.set_offline(True)
    with table.page.expect_event("requestfailed", lambda request: request.url.endswith("/settings")):
        table.page.get_by_label("Felt").select_option("wine")
    with table.page.expect_response("**/settings"):
        table.page.context.set_offline(False)
    expect(table.open(OPENING).page.locator("html")).to_have_attribute("data-felt", "wine")


def test_settings_and_bookmarks_follow_a_second_window(sit):
    here, there = sit("/slide?seed=1"), sit("/slide?seed=1")
    for table in (here, there):
        table.button("Study").click()
    there.page.get_by_role("switch", name="Mark the arrows").check()
    there.page.get_by_label("Name for the bookmark").fill("<b>Before</b> the kings")
    there.page.keyboard.press("Enter")
    expect(here.page.get_by_role("switch", name="Mark the arrows")).to_be_checked()
    expect(here.button("Bookmark: <b>Before</b> the kings")).to_be_visible()


def test_verdict_recovers_when_the_server_is_back(sit):
    table = sit(record=record_of(PERFECT, -2))
    table.button("Study").click()
    table.page.context.set_offline(True)
    table.page.get_by_role("switch", name="Tell me").check()
    expect(table.page.locator("#study")).to_contain_text("cannot be reached")
    table.page.context.set_offline(False)
    expect(table.page.locator("#study")).to_contain_text("Best score found: 819")


def test_a_deleted_game_says_so_and_offers_another(sit):
    table = sit(OPENING)
    table.request("DELETE", f"/games/{table.page.evaluate('history.state.id')}")
    expect(table.status).to_contain_text("This game has been deleted")
    expect(table.button("Hint")).to_be_disabled()
    table.button("Deal another").click()
    expect(table.button("Hint")).to_be_enabled()
    expect(table.status).not_to_contain_text("deleted")


def test_a_device_that_is_shut_out_says_so(sit):
    table = sit(OPENING)
    table.intercept("**/api/**", lambda route: route.fulfill(status=403, json={"error": "the link has changed"}))
    expect(table.status).to_have_text("This device is shut out. The link has changed.")
    expect(table.button("New")).to_be_disabled()
    table.page.unroute("**/api/**")
    expect(table.button("New")).to_be_enabled()
