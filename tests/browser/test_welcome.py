"""A newcomer's first minute: the first screen, and on the static site the deal that does not wait for Python."""

import json
import threading
from collections import Counter

import httpx
import pytest
from playwright.sync_api import expect

from solitaire import Game
from tests.chromium import SIDEWAYS, Table
from tests.static_site import await_stored

pytestmark = pytest.mark.only_on("static")
FITS = "(({scrollHeight, scrollWidth}) => scrollHeight <= innerHeight && scrollWidth <= innerWidth)(welcome)"


@pytest.fixture
def python(files):
    """Set it to let Python's download end."""
    gate = threading.Event()
    files.cache_control = "max-age=600"
    files.meddle = lambda path, content: (path.endswith(".wasm") and gate.wait(120), content)[1]
    yield gate
    gate.set()


def radio(table, name):
    return table.page.get_by_role("radio", name=name)


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_the_first_screen_works_by_keyboard_is_shown_once_and_leaves_no_trace_in_the_history(
    browser, server, host, lighten
):
    table = lighten(Table(browser, server.url, (360, 640)))
    page = table.open("/guide", settle=False).page
    page.goto(server.url)
    expect(page.get_by_role("heading", name="Welcome")).to_be_focused()
    expect(radio(table, "1 suit")).to_be_checked()
    expect(radio(table, "4 suits")).to_have_accessible_name("4 suits For experts")
    assert page.evaluate(FITS)
    page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    assert page.evaluate(FITS)
    assert httpx.get(server.url, trust_env=False).status_code == 200
    for key in ("Tab", "ArrowUp", "Tab", "ArrowDown", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#table :focus")).to_have_count(1)
    table.settle().target("L1").click()
    table.expect_moves(1)
    assert page.title() == "Super Slide – Solitaire"
    table.await_setting("face", "large")
    table.await_setting("taught_slide", True)
    played = page.url
    page.go_back()
    assert page.url == f"{server.url}/guide"
    table.open("/").expect_moves(1)
    assert (page.url, table.errors) == (played, [])
    page.context.close()


@pytest.mark.soak
@pytest.mark.only_on("server")
@pytest.mark.parametrize(("game", "card"), [("1 suit", ".column .up"), ("Super Slide", ".cell .up")])
def test_the_first_screen_shows_large_print_as_the_table_will_draw_it(browser, server, host, lighten, game, card):
    table = lighten(Table(browser, server.url, (360, 640))).open("/", settle=False)
    radio(table, game).check()
    radio(table, "Large print").check()
    samples = table.page.locator(".which-face label").locator("image >> nth=-1")
    shown = samples.bounding_box()
    table.button("I know the rules").click()
    table.expect_moves(0)
    dealt = table.settle().page.locator(card).first.bounding_box()
    assert [shown["width"], shown["height"]] == pytest.approx([dealt["width"], dealt["height"]], abs=1)
    table.page.context.close()


def test_the_first_deal_and_its_moves_wait_for_python_over_a_reload_and_are_played_once(newcomer, files, python):
    table, page = newcomer, newcomer.page
    radio(table.open("/", settle=False), "2 suits").check()
    radio(table, "Large print").check()
    table.button("I know the rules").click()
    table.expect_moves(0)
    seed = page.url.partition("/spider2/?seed=")[2]
    game, dealt = Game.from_seed("spider2", seed), table.faces()
    page.evaluate("document.getAnimations().forEach(flight => flight.cancel())")
    move = game.legal_moves()[0]
    if move == "deal":
        page.keyboard.press("d")
    else:
        table.drag(*table.ends(move))
        assert table.faces() != dealt
    page.keyboard.press("d")
    expect(table.status).to_contain_text("Your move will be played")
    expect(table.status.get_by_role("progressbar")).to_be_visible()
    waiting = table.faces()

    table.open("/", settle=False)
    expect(table.status).to_contain_text("Your move will be played")
    assert table.faces() == waiting
    page.evaluate("window.card = document.querySelector('.card')")
    python.set()
    table.settle().expect_moves(2)
    assert page.evaluate("card.isConnected")
    table.await_setting("face", "large")
    expect(table.button("Teach me")).to_be_hidden()
    await_stored(page)
    counts = Counter(path for path, _ in files.sent if path != "/sw.js")
    assert [path for path, count in counts.items() if count > 1] == []

    # The games themselves show that this is no newcomer.
    page.evaluate("localStorage.clear()")
    table.open("/").open("/spider2/").expect_moves(2)
    assert [each["seed"] for each in json.loads(table.request("GET", "/history/spider2"))["games"]] == [seed]


def test_the_tutorial_and_a_named_game_need_no_python(newcomer, python):
    table = newcomer.open("/slide-gaps/", settle=False)
    table.expect_moves(0)
    assert "/slide-gaps/?seed=" in table.page.url
    table.button("Hint").click()
    expect(table.status).to_contain_text("Starting the game")
    table.open("/guide/", settle=False).page.evaluate("localStorage.clear()")
    table.open("/", settle=False).button("Teach me").click()
    expect(table.button("Next")).to_be_disabled()
    expect(table.page.locator("html")).to_have_attribute("data-mode", "tutorial")
    expect(table.status).to_contain_text("Move")


def test_the_site_is_stored_behind_the_first_screen_whose_python_then_plays(newcomer, files):
    table, workers = newcomer, []
    await_stored(table.open("/", settle=False).page)
    files.stop()
    table.page.on("worker", lambda worker: workers.append(worker.url))
    await_stored(table.open("/", settle=False).page)
    table.button("I know the rules").click()
    table.settle().page.keyboard.press("d")
    table.expect_moves(1)
    assert sum("play-worker" in url for url in workers) == 1
