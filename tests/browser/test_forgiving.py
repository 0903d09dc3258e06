"""Slips that cost nothing, a clock that waits, and a win that is marked."""

import json
import re

import pytest
from playwright.sync_api import expect

from solitaire import catalog
from solitaire.search.results import Limit
from tests.browser.actions import by_keyboard, saved
from tests.chromium import DESKTOP, PHONE, SIDEWAYS
from tests.helpers import case_tree

pytestmark = pytest.mark.only_on("server")
BUTTONS = """() => [...document.querySelectorAll(".bar button:not([hidden])")].map((button) => (
  { id: button.id, cut: button.scrollWidth > button.clientWidth + 1, ...button.getBoundingClientRect().toJSON() }))"""
DRAWN_FACES = """() => {
  window.faces = new Set();
  const pen = CanvasRenderingContext2D.prototype, { drawImage } = pen;
  pen.drawImage = function (image, ...rest) {
    if (this.canvas.className === "celebration") faces.add(image);
    drawImage.call(this, image, ...rest);
  };
}"""


@pytest.mark.soak
@pytest.mark.parametrize("game", ["spider4", "slide-gaps"])
def test_new_is_never_beside_undo_and_the_bar_fits_even_with_words_twice_as_large(sit, game):
    table = sit(f"/{game}?seed=1", size=PHONE)
    for text in (16, 32):
        table.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        for width, height in (DESKTOP, (820, 1180), PHONE, (360, 640), SIDEWAYS, (667, 375)):
            table.page.set_viewport_size({"width": width, "height": height})
            boxes = {box["id"]: box for box in table.page.evaluate(BUTTONS)}
            new, undo = boxes["new"], boxes["undo"]
            assert undo["left"] - new["right"] >= 40, (text, width)
            assert [name for name, box in boxes.items() if box["cut"] or box["right"] > width] == [], (text, width)
            assert text > 16 or len({box["top"] // 20 for box in boxes.values()}) <= 2, width
        assert table.button("Undo").evaluate("button => parseFloat(getComputedStyle(button).fontSize)") >= 0.87 * text


def test_going_back_from_a_slip_onto_new_cancels_the_loss(sit):
    table = sit("/slide?seed=1")
    table.page.keyboard.type("l1")
    table.expect_moves(1)
    table.button("New").click()
    expect(table.status).to_contain_text("leaving your last game is not a loss")
    assert json.loads(table.request("GET", "/statistics/slide"))["lost"] == 1
    table.button("Back to the last game").click()
    expect(table.status).to_contain_text("Leaving it just now is not a loss.")
    table.expect_moves(1)
    assert json.loads(table.request("GET", "/statistics/slide"))["lost"] == 0


def test_the_clock_stops_in_a_pause_which_hides_the_cards_and_under_any_dialog(sit):
    table = sit("/slide?seed=1")
    table.page.clock.install()
    table.page.keyboard.type("l1")
    table.expect_moves(1)
    for button, key in (("Pause", "k"), ("More", "Escape")):
        table.button(button).click()
        expect(table.page.locator("#table .card.up").first).to_be_visible(visible=button != "Pause")
        table.page.clock.fast_forward("10:00")
        table.page.keyboard.press(key)
        # A dialog is hidden at once, but the clock hears of it only when it is removed.
        expect(table.page.locator("dialog")).to_have_count(0)
    table.page.clock.fast_forward("05:00")
    table.page.keyboard.type("l2")
    table.expect_moves(2)
    assert 5 <= saved(table)["elapsed"] / 60_000 < 10


@pytest.mark.soak
def test_the_clock_stops_at_a_dead_end_and_runs_again_once_it_is_left(sit):
    lost = case_tree("spider4-lost")
    table = sit(f"/spider4?seed={lost.seed}")
    state = saved(table)
    for move in lost.moves()[:-1]:
        change = {"revision": state["revision"], "action": "play", "move": move}
        state = json.loads(table.request("POST", f"/games/{state['id']}/changes", change))
    table.page.clock.install()
    table.page.reload()
    expect(table.status).to_contain_text("A dead end.")
    table.page.clock.fast_forward("10:00")
    table.page.keyboard.press("u")
    table.expect_moves(state["moves"] - 1)
    assert saved(table)["elapsed"] < 10 * 60_000
    table.menu("Restart")
    table.expect_moves(0)
    table.page.keyboard.press("d")
    table.expect_moves(1)
    table.page.clock.fast_forward("20:00")
    table.page.keyboard.press("d")
    table.expect_moves(2)
    assert saved(table)["elapsed"] >= 20 * 60_000


@pytest.mark.full
def test_a_first_win_is_marked_and_celebrated_in_the_game_s_own_suit_with_the_ending_in_reach(sit):
    table, tree = sit("/spider1?seed=1", size=SIDEWAYS, speed="fast"), catalog.deal("spider1", "1")
    *line, last = catalog.DEFINITIONS["spider1"].engine.solve(tree.position, Limit(seconds=None, nodes=10**6)).moves
    state = saved(table)
    for move in line:
        change = {"revision": state["revision"], "action": "play", "move": move}
        state = json.loads(table.request("POST", f"/games/{state['id']}/changes", change))
        tree.play([move])
    table.open("/spider1").page.evaluate(DRAWN_FACES)
    by_keyboard(table, last, tree.position)
    expect(table.page.locator(".celebration")).to_be_attached()
    expect(table.page.locator("#ending .honour")).to_have_text("Your first win!")
    table.page.wait_for_function("() => faces.size > 0")
    assert table.page.evaluate("faces.size") == 13
    table.page.locator("#ending").get_by_role("button", name=re.compile("^New")).click()
    table.expect_moves(0)
    expect(table.page.locator(".celebration")).to_have_count(0)


@pytest.mark.soak
@pytest.mark.parametrize("way", ["Back to the last game", "History and statistics"])
def test_the_loss_is_cancelled_from_the_menu_too_even_after_a_reload(sit, way):
    table = sit("/slide?seed=1")
    table.page.keyboard.type("l1")
    table.expect_moves(1)
    table.button("New").click()
    table.expect_moves(0)
    table.page.reload()
    table.settle().menu(way)
    if way.startswith("History"):
        table.button("Resume").click()
    table.expect_moves(1)
    assert json.loads(table.request("GET", "/statistics/slide"))["lost"] == 0


@pytest.mark.soak
@pytest.mark.parametrize("game", ["spider1", "spider4"])
def test_a_tap_sends_a_marked_card_along_its_arrow_so_the_tutorial_needs_only_taps(sit, game):
    table = sit(f"/{game}?seed=1", size=PHONE, one_tap=True)
    table.menu("Tutorial")
    for step in json.loads(table.request("GET", f"/lessons/{game}")):
        expect(table.status).to_contain_text(step["ask"])
        cards = step["pointer"]["cards"]
        marked = table.page.locator(".stock" if step["pointer"]["move"] == "deal" else f'[data-id="{cards[0]}"]')
        table.tap(table.spot(marked, 10))
        expect(table.status).to_contain_text(step["tell"])
        table.page.locator("#controls .accent").click()
    expect(table.page.locator("html")).to_have_attribute("data-mode", "playing")


def test_a_record_that_is_opened_in_a_game_offers_the_way_back(sit):
    table = sit("/slide?seed=1")
    table.page.keyboard.type("l1")
    table.expect_moves(1)
    table.menu("Open")
    table.page.get_by_label("Seed, link or record").fill("game: slide\nseed: 2\nmoves: L1 L2")
    table.page.get_by_role("dialog").get_by_role("button", name="Open", exact=True).click()
    table.expect_moves(2)
    table.button("Back to the last game").click()
    table.expect_moves(1)
