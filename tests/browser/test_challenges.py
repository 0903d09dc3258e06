"""An ending's summary, and a challenge from one browser to another."""

import re

import pytest
from playwright.sync_api import expect

from solitaire import catalog
from solitaire.core.challenges import Challenge, find_code, opening_of, read_challenge, write_challenge
from tests.browser.screens import SIZES, boxes, overlaps, resize
from tests.chromium import PHONE
from tests.helpers import case, case_tree

pytestmark = pytest.mark.soak
LOST, NAME = case_tree("spider4-lost"), "<img src=x>Ana"
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"
PLAY = """async (moves) => {
  const { request } = await import(new URL("api.js", document.querySelector("script[src$='main.js']").src));
  for (const [revision, move] of moves.entries())
    await request("POST", `/games/${history.state.id}/changes`, { revision, action: "play", move });
}"""


def summary(table):
    return table.page.get_by_role("region", name="Summary")


def ending(tree, name=NAME):
    conduct = {"seconds": 754, "attempt": 1, "undo": True, "help": False}
    return f"#challenge={write_challenge(Challenge(tree, name, conduct))}"


def play(table, moves):
    """From a game's start, behind the page's back, which is then reloaded."""
    table.page.evaluate(PLAY, moves)
    table.page.reload()
    return table.settle()


def test_a_friend_plays_blind_sees_both_games_and_answers(sit):
    table = sit(f"/spider4/{ending(LOST)}", size=PHONE, taught_spider=False, public_site="https://cards.test/")
    page = table.page
    expect(table.status).to_contain_text(f"{NAME}\u2069 challenges you")
    expect(table.button("Teach me")).to_be_visible()
    assert "challenge" not in page.url
    page.reload()
    expect(table.settle().status).to_contain_text("challenges you")
    table.expect_moves(0)
    play(table, LOST.moves()[:2]).expect_moves(2)
    table.named("Stock").tap()
    table.expect_moves(3)

    table.menu("Compare with a friend")
    expect(page.get_by_role("dialog")).to_contain_text("counts as help")
    table.button("Compare now").click()
    dialog = page.get_by_role("dialog", name="Side by side")
    expect(dialog).to_have_attribute("aria-busy", "false")
    expect(dialog.get_by_role("columnheader")).to_have_text(["You", NAME])
    for row, cells in {"Result": ["Unfinished", "Lost"], "Moves": ["3", "19"], "Help": ["None", "Undo"]}.items():
        expect(dialog.get_by_role("row", name=row).get_by_role("cell")).to_have_text(cells)
    expect(dialog).to_contain_text("Your lines parted after move 2.")
    expect(dialog.get_by_role("img")).to_have_count(2)

    page.evaluate(SHARE_SHEET)
    table.button("Send your game back").click()
    page.get_by_label("Your name").fill("Bo")
    table.button("Share the link").click()
    link = page.wait_for_function("() => window.shared?.url").json_value()
    assert link.startswith("https://cards.test/spider4/#challenge=1")

    table.open(f"/spider4/#{link.partition('#')[2]}")
    expect(table.status).to_contain_text("This is your own challenge.")
    answer = read_challenge(find_code(link), catalog.read)
    link = f"https://cards.test/spider4/{ending(answer.tree, answer.name)}"

    # Pasted on another game's page, a link still finds its deal.
    table.open("/slide/").menu("Open")
    page.get_by_label("Seed, link or record").fill(f"Beat this: {link[:70]}\n{link[70:]}.")
    table.button("Open").click()
    expect(table.status).to_contain_text("Bo\u2069 challenges you")
    table.menu("Compare with a friend")
    table.button("Compare now").click()
    expect(dialog).to_contain_text("A tie")
    dialog.get_by_label("Friend").select_option(index=0)
    table.button("Show where").click()
    table.expect_moves(2)
    expect(table.status).to_contain_text("Your lines parted here.")

    page.evaluate("hash => { location.hash = hash; }", ending(LOST)[:-25])
    expect(table.status).to_contain_text("This challenge link is cut short")
    table.expect_moves(2)


@pytest.mark.full
def test_an_ending_shows_the_game_in_brief_and_its_buttons_stay_put(sit):
    perfect = case_tree("slide-perfect")
    table = sit(f"/slide/?seed={perfect.seed}", size=PHONE)
    play(table, perfect.moves())
    table.button("Challenge a friend").wait_for()
    before = boxes(table, "#ending button, .summary > button")
    expect(summary(table)).to_have_attribute("aria-busy", "false")
    assert boxes(table, "#ending button, .summary > button") == before
    expect(table.page.locator("#ending")).to_contain_text("Your first win!")
    for words in ("Your play: 100 out of 100", "Hints alone scored 819."):
        expect(summary(table)).to_contain_text(words)
    expect(summary(table).get_by_role("img")).to_have_accessible_name("Expected score along the game, from 819 to 819")
    table.page.locator("#ending").get_by_role("button", name="New").click()
    expect(summary(table)).to_have_count(0)


@pytest.mark.only_on("server")
@pytest.mark.parametrize("name", ["spider4-lost", "slide-lost"])
def test_the_ending_and_its_summary_cover_no_card_and_a_small_table_has_a_button_for_it(sit, name):
    table = sit(record=case(name))
    table.button("Challenge a friend").wait_for()
    crowded = 0
    for size in [*SIZES, (375, 553)]:
        resize(table, size)
        assert overlaps(table, "#ending, .summary", ".column .card, .cell") == [], size
        if table.button("Summary").is_visible():
            crowded += 1
            table.button("Summary").click()
            expect(table.page.get_by_role("dialog").get_by_role("button", name="Challenge a friend")).to_be_visible()
            table.page.keyboard.press("Escape")
            expect(table.page.locator("dialog")).to_have_count(0)
        else:
            assert overlaps(table, "#ending", ".summary") == [], size
    assert 0 < crowded < 4


@pytest.mark.only_on("server")
def test_a_dead_end_has_a_summary_and_is_the_time_to_compare(sit):
    stuck = opening_of(LOST)
    stuck.play(LOST.moves()[:-1])
    table = sit(f"/spider4?seed={stuck.seed}", size=PHONE)
    play(table, stuck.moves())
    table.button("Summary").click()
    expect(summary(table)).to_contain_text(re.compile(r"Your play: \d+ out of 100"))
    table.open(f"/spider4{ending(stuck)}")
    expect(table.status).to_contain_text("A dead end.")
    table.button("Compare").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("Your lines end on the same table.")
    table.button("Open their game").click()
    expect(table.page).to_have_url(re.compile("game="))
