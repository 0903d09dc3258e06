"""Any screen, any eyes."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import BOXES, in_full, violations
from tests.chromium import DESKTOP, PHONE, SIDEWAYS
from tests.helpers import case

# These concern the page alone, which is the same on both hosts.
pytestmark = [pytest.mark.only_on("server"), pytest.mark.soak]
DIALOGS = ["Share", "Share the record", "Open", "Learn", "Daily deal", "History and statistics", "Settings"]
DIALOGS += ["Keyboard shortcuts", "Export or import"]
SPY_ON_MOTION = """() => {
  const real = Element.prototype.animate;
  Element.prototype.animate = function (...rest) {
    window.moved = true;
    return real.apply(this, rest);
  };
}"""


CLASSIC, DARK, CONTRAST = ("classic", "green", DESKTOP), ("dark", "wine", PHONE), ("contrast", "blue", SIDEWAYS)


@pytest.mark.full
@pytest.mark.parametrize(("theme", "felt", "size"), [CLASSIC, CONTRAST])
def test_axe_finds_no_violation_in_the_other_themes(sit, theme, felt, size):
    table = sit(record=case("slide-two-sets"), size=size, theme=theme, felt=felt)
    table.menu("Study")
    assert violations(table) == []
    table.menu("Settings")
    expect(table.page.get_by_role("dialog")).to_be_visible()
    assert violations(table) == []


@pytest.mark.parametrize(
    ("theme", "felt", "size"), [DARK, *(pytest.param(*look, marks=pytest.mark.full) for look in (CLASSIC, CONTRAST))]
)
def test_axe_finds_no_violation_on_any_page_or_dialog(sit, theme, felt, size):
    table = sit(size=size, theme=theme, felt=felt)
    for name in ("spider4-lost", "slide-two-sets"):
        table.open(record=case(name)).menu("Study")
        table.page.get_by_role("switch", name="Tell me").check()
        table.page.keyboard.press("h")
        expect(table.page.locator("#study .verdict")).not_to_have_text("Looking…")
        # A switch that has scrolled half under the heading would count as too small.
        table.page.locator("#study").evaluate("study => study.scrollTo(0, 0)")
        assert violations(table) == []
        table.page.goto(f"{table.url}/{name.partition('-')[0]}/help")
        assert violations(table) == []
    table.open("/slide")
    for opener in ("More", "Super Slide", *DIALOGS):
        table.menu(opener) if opener in DIALOGS else table.button(opener).click()
        expect(table.page.get_by_role("dialog")).to_be_visible()
        assert violations(table) == [], opener
        table.page.keyboard.press("Escape")


@pytest.mark.parametrize(
    "size",
    [DESKTOP, (360, 640), *in_full((1920, 1080), (820, 1180), PHONE, SIDEWAYS)],
    ids=str,
)
def test_both_tables_fit_with_large_buttons_and_no_scrolling(sit, size):
    table = sit(size=size)
    for path in ("/spider4?seed=123456789", "/slide?seed=123456789"):
        table.open(path).button("Hint").click()
        table.button("Explain").wait_for(timeout=200_000)
        boxes = table.page.locator("button:visible, .column, .card, .score").evaluate_all(BOXES)
        for box in boxes:
            assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) >= 0, box
            assert box["tag"] != "BUTTON" or min(box["width"], box["height"]) >= 44, box
        assert table.page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
            *size
        ]


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_respected(sit, motion, moving):
    table = sit("/spider4?seed=1", speed="slow", sound=True, context={"reduced_motion": motion})
    table.page.evaluate(SPY_ON_MOTION)
    table.named("Stock").click()
    assert table.settle().page.evaluate("'moved' in window") == moving


@pytest.mark.parametrize("game", ["spider1", "slide"])
def test_the_first_visit_offers_a_playable_tutorial_that_leaves_the_game_alone(sit, game):
    table = sit(f"/{game}?seed=1", taught_spider=False, taught_slide=False)
    table.button("Teach me").click()
    tutorial = json.loads(table.request("GET", f"/lessons/{game}"))
    for step in tutorial:
        expect(table.status).to_contain_text(step["ask"])
        move = step["pointer"]["move"]
        if game == "slide":
            table.target("B4").click()
            expect(table.status).to_contain_text("Try the marked move")
            table.target(move).click()
        else:
            table.named("Stock").click() if move == "deal" else table.drag(*table.ends(move))
        expect(table.status).to_contain_text(step["tell"])
        table.button("Start playing" if step is tutorial[-1] else "Next").click()
    table.page.reload()
    table.settle().expect_moves(0)
    expect(table.button("Teach me")).to_be_hidden()


def test_the_question_mark_lists_the_keys_and_the_site_can_go_on_a_home_screen(sit):
    table = sit()
    table.page.keyboard.press("?")
    expect(table.page.get_by_role("dialog")).to_contain_text("Pick up from a column")
    manifest = table.page.request.get(f"{table.url}/static/manifest.webmanifest").json()
    assert [table.page.request.get(table.url + icon["src"]).body()[1:4] for icon in manifest["icons"]] == [b"PNG"] * 2
