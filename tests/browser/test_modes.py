"""One mode at a time: it owns input and the message area, and leaves nothing behind."""

import json
import re

import pytest
from playwright.sync_api import expect

from solitaire import Game, Limit, catalog
from solitaire.core.records import write_record
from tests.browser.actions import expect_mode
from tests.chromium import DESKTOP, PHONE
from tests.helpers import case, outlook, random_game

pytestmark = pytest.mark.soak
# A search whose lines the test sends one by one, through `answer`.
HELD_SEARCH = """kind => {
  const real = fetch;
  const start = out => { window.answer = line => out.enqueue(new TextEncoder().encode(line)) };
  window.fetch = async (url, how) => url.endsWith(kind) ? new Response(new ReadableStream({start})) : real(url, how);
}"""


def teach(table):
    table.menu("Tutorial")
    expect_mode(table, "tutorial")
    expect(table.page.locator("#status strong")).to_contain_text(re.compile("Push the stock|A card goes on"))


@pytest.mark.parametrize(("game", "move", "meddling"), [("spider1", "57", "76"), ("slide", "l1", "l2")])
def test_a_tutorial_keeps_its_way_on_and_the_real_game_out_of_reach(sit, game, move, meddling):
    table = sit(f"/{game}?seed=1")
    table.page.keyboard.type("d" if game == "spider1" else "t1")
    table.expect_moves(1)
    teach(table)
    table.page.keyboard.type(move)
    expect(table.button("Next")).to_be_focused()
    told = table.page.locator("#status strong").inner_text()
    table.tap(table.spot(table.page.locator("#table .card.up").first, 20))
    table.page.keyboard.type(meddling + "uwnh")
    expect(table.status).to_contain_text(told)
    expect(table.button("Next")).to_be_enabled()
    for name in ("Hint", "Undo", "New"):
        expect(table.button(name)).to_be_disabled()
    table.button("Skip").click()
    expect_mode(table, "playing")
    assert table.page.locator("#toast button, .arrows > g").count() == 0
    table.page.reload()
    table.settle().expect_moves(1)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["mouse", "finger"])
@pytest.mark.only_on("server")
def test_a_double_tap_on_next_is_one_step(sit, size):
    table = sit("/slide?seed=1", size=size)
    teach(table)
    table.page.keyboard.type("l1")
    table.tap(table.spot(table.button("Next"), 20), 2)
    expect(table.status).to_contain_text("This row holds two 9s")
    expect_mode(table, "tutorial")


@pytest.mark.only_on("server")
def test_a_reload_goes_on_with_the_tutorial_at_its_step(sit):
    table = sit("/slide?seed=1")
    teach(table)
    words = table.page.locator("#status strong")
    table.page.keyboard.type("l1")
    table.button("Next").click()
    expect(table.button("Next")).to_be_disabled()
    second = words.inner_text()
    table.page.reload()
    expect(words).to_have_text(second)
    table.button("Skip").click()
    table.page.reload()
    expect_mode(table.settle(), "playing")


@pytest.mark.only_on("server")
def test_a_tutorial_stops_watch(sit):
    table = sit("/slide?seed=1", watch_speed=6)
    table.page.keyboard.press("w")
    expect(table.page.locator("#moves")).not_to_have_text("0")
    teach(table)
    sent = []
    table.settle().page.on("request", lambda request: sent.append(request.url.rpartition("/")[2]))
    table.page.wait_for_timeout(600)
    assert not {"changes", "hint"} & set(sent)
    expect(table.button("Stop")).to_be_hidden()


@pytest.mark.parametrize("mode", ["tutorial", "reviewing"])
def test_the_ending_gives_way_to_another_mode_and_then_returns(sit, mode):
    table = sit(record=case("slide-lost"))
    ending = table.page.locator("#ending")
    expect(ending).to_be_visible()
    teach(table) if mode == "tutorial" else table.button("Review").click()
    expect_mode(table, mode)
    expect(ending).to_be_hidden()
    if mode == "reviewing":
        table.page.keyboard.type("uy")
        expect_mode(table.settle(), mode)
        expect(ending).to_be_hidden()
    table.page.keyboard.press("Escape")
    expect(ending).to_be_visible()


@pytest.mark.only_on("server")
def test_a_dead_end_once_closed_stays_closed(sit):
    definition, games = catalog.DEFINITIONS["spider4"], (random_game("spider4", seed, 300) for seed in range(99))
    stuck = next(
        tree
        for tree in games
        if tree.rules.legal(tree.position)
        and all(outlook(definition.engine, step.position, Limit(nodes=9999)).dead_end for step in tree.steps()[-2:])
    )
    table = sit(record=write_record(stuck))
    expect(table.status).to_contain_text("dead end")
    table.page.locator("#offers").get_by_label("Close").click()
    for key in "uy":
        # The page thinks ahead once it has heard whether this is a dead end.
        with table.page.expect_request("**/think"):
            table.page.keyboard.press(key)
        assert "dead end" not in table.status.inner_text()


def test_next_move_steps_through_a_plan_and_counts_early_presses(sit):
    game = Game.from_seed("spider4", 1)
    while game.hint().steps < 4:
        game.play(game.hint().move)
    table = sit(record=game.record())
    table.button("Hint").click()
    table.button("Next move").dblclick()
    for _ in range(2):
        game.play(game.hint().move)
    table.expect_moves(len(game.moves))
    expect(table.button("Explain")).to_be_visible()
    table.menu("Share the record")
    expect(table.page.get_by_role("textbox", name="Record")).to_have_value(game.record())
    table.page.keyboard.press("Escape")
    table.button("Undo").click()
    expect(table.button("Next move")).to_be_hidden()


@pytest.mark.parametrize("kind", ["hint", "verdict"])
@pytest.mark.only_on("server")
def test_the_first_search_shows_how_far_compiling_has_got(sit, kind):
    table = sit("/slide?seed=1")
    table.page.evaluate(HELD_SEARCH, kind)
    table.page.keyboard.press("h" if kind == "hint" else "s")
    if kind == "verdict":
        table.page.get_by_role("switch", name="Tell me").check()
    table.page.wait_for_selector("#status strong" if kind == "hint" else ".verdict")
    bar = table.page.get_by_role("progressbar", name="Getting ready")
    for progress in (0.25, 0.75):
        table.page.evaluate("line => answer(line)", json.dumps({"preparing": True, "progress": progress}) + "\n")
        expect(bar).to_have_attribute("value", str(progress))
    table.page.evaluate("line => answer(line)", '{"error": "the search failed"}\n')
    expect(bar).to_be_hidden()


def test_a_dialog_stops_watch(sit):
    table = sit("/slide?seed=1", watch_speed=1)
    table.menu("Watch hints play")
    expect(table.page.locator("html")).to_have_attribute("data-mode", "watching")
    table.button("More").click()
    assert table.page.locator("html").get_attribute("data-mode") == "playing"
