"""The static site: its first visit, its return visits, and play with no network."""

import json
import re
import threading
from collections import Counter
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from solitaire import Game, Limit, catalog
from tests.browser.actions import by_keyboard
from tests.helpers import case_tree
from tests.static_site import await_stored, version_of

pytestmark = pytest.mark.only_on("static")
OPENING = "/spider4/?seed=1"
FIRST_THEME = """new MutationObserver((_, observer) => {
  if (!document.body) return;
  window.firstTheme = [document.documentElement.dataset.theme, document.documentElement.dataset.felt];
  observer.disconnect();
}).observe(document, {childList: true, subtree: true})"""
EMPTY_SEARCH = """async () => {
  const { stream } = await import(new URL("api.js", document.querySelector("script[src$='main.js']").src));
  return (await stream("/progress/spider4", {}, new AbortController().signal).next()).done;
}"""
HOLD_PYTHON = """const post = Worker.prototype.postMessage, held = [];
Worker.prototype.postMessage = function (...message) { held.push(() => post.apply(this, message)) };
window.release = () => { Worker.prototype.postMessage = post; held.forEach(send => send()) };"""


def test_a_first_visit_shows_its_progress_plays_before_the_rest_has_come_and_fetches_nothing_twice(newcomer, files):
    table, page = newcomer, newcomer.page
    asked, complaints = [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    files.cache_control = "max-age=600"
    gates = {"pyodide.asm.wasm": threading.Event(), "search.bin": threading.Event()}

    def hold_back(path, content):
        if gate := gates.get(path.rpartition("/")[2]):
            gate.wait(120)
        return content

    files.meddle = hold_back
    page.goto(files.url + OPENING)
    expect(page.locator("#loading-note")).to_contain_text(re.compile(r"^[1-9]\d?%"))
    expect(page.get_by_role("progressbar", name="Fetching the game")).to_be_visible()
    assert not any(url.endswith("search.bin") for url in asked)
    # From here on, only the service worker can save a second download.
    files.cache_control = "no-store"
    gates["pyodide.asm.wasm"].set()
    table.settle().page.keyboard.press("d")
    table.expect_moves(1)
    table.button("Hint").click()
    expect(page.locator("html")).to_have_attribute("data-offline", "storing")
    gates["search.bin"].set()
    expect(table.button("Explain")).to_be_visible()
    await_stored(page)
    counts = Counter(path for path, _ in files.sent if path != "/sw.js")
    assert [path for path, count in counts.items() if count > 1] == []
    version = files.folder / version_of(files.folder)
    every = {f"/{file.relative_to(files.folder)}" for file in version.rglob("*") if file.is_file()}
    assert every - set(counts) == {path for path in every if "/locale/" in path}
    assert [url for url in asked if not url.startswith((files.url, "data:"))] == []
    assert complaints == []


@pytest.mark.parametrize(
    "harm",
    [lambda content: content[:1000], pytest.param(lambda content: content[::-1], marks=pytest.mark.full)],
    ids=["cut", "garbled"],
)
def test_a_first_download_that_fails_says_so_and_goes_on_by_itself(newcomer, files, harm):
    table = newcomer
    files.meddle = lambda path, content: harm(content) if path.endswith(".wasm") else content
    table.page.goto(files.url + OPENING)
    expect(table.page.locator("#loading")).to_contain_text("The download broke off")
    files.meddle = lambda _, content: content
    table.settle().page.keyboard.press("d")
    table.expect_moves(1)


@pytest.mark.parametrize(
    "games",
    [("slide",), pytest.param(tuple(catalog.DEFINITIONS), marks=pytest.mark.full)],
    ids=["one", "every"],
)
@pytest.mark.as_shipped
def test_a_whole_game_of_each_is_won_with_the_file_server_stopped(sit, files, games):
    table = sit("/", url=files.url)
    await_stored(table.page)
    files.stop()
    for game in games:
        tree = winning_line(game)
        table.open(f"/{game}/help/", settle=False).page.get_by_role("link", name="Back to the game").click()
        table.settle().open(f"/{game}?seed={tree.seed}").button("Hint").click()
        expect(table.button("Explain")).to_be_visible()
        if game.startswith("slide"):
            table.page.keyboard.type("".join(tree.moves()).lower())
        else:
            steps = tree.steps()
            for count, step in enumerate(steps[1:]):
                by_keyboard(table, step.move, steps[count].position)
                # Keys that take part of a run need the table that they are meant for.
                if not all(step.position.columns):
                    table.settle()
        expect(table.page.locator("#ending")).to_contain_text("You won")
        assert json.loads(table.request("GET", f"/history/{game}"))["games"][0]["outcome"] == "won"
    table.button("More").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("it works without a connection")
    table.button("Settings").click()
    with table.page.context.expect_page() as opened:
        table.page.get_by_role("link", name="Licences").click()
    expect(opened.value.locator("body")).to_contain_text("Pyodide")


def winning_line(game):
    if game in ("spider4", "slide"):
        return case_tree({"spider4": "spider4-won", "slide": "slide-perfect"}[game])
    tree = catalog.deal(game, "1")
    tree.play(Game.from_seed(game, 1).solve(Limit(nodes=3_000_000)).moves)
    return tree


@pytest.mark.full
def test_the_front_page_leads_to_the_last_game_in_the_players_colours(sit):
    table = sit("/")
    assert table.page.url.startswith(f"{table.url}/spider4/?seed=")
    # With no game to coach, its search answers with no line at all.
    assert table.page.evaluate(EMPTY_SEARCH)
    table.open("/slide-gaps/?seed=7").page.keyboard.type("l1")
    table.settle().menu("Settings")
    table.page.get_by_label("Theme").select_option("dark")
    table.page.get_by_label("Felt").select_option("wine")
    table.page.add_init_script(FIRST_THEME)
    table.open("/index.html").expect_moves(1)
    assert table.page.url == f"{table.url}/slide-gaps/?seed=7"
    assert table.page.evaluate("firstTheme") == ["dark", "wine"]
    assert table.open("/slide/help", settle=False).page.evaluate("firstTheme") == ["dark", "wine"]
    # The copies are only copies.
    table.page.evaluate("localStorage.clear()")
    table.open("/slide-gaps/").expect_moves(1)
    expect(table.page.locator("html")).to_have_attribute("data-felt", "wine")


def test_a_return_visit_draws_the_last_table_before_python_is_up_and_queues_input(sit):
    table = sit(OPENING)
    table.page.keyboard.press("d")
    faces = table.settle().faces()
    table.page.add_init_script(HOLD_PYTHON)
    table.open("/", settle=False).expect_moves(1)
    assert table.faces() == faces
    table.drag(*table.ends(Game.from_record("game: spider4\nseed: 1\nmoves: deal").legal_moves()[0]))
    expect(table.status).to_contain_text("Your move will be played when the game has started.")
    assert table.faces() != faces
    table.page.keyboard.type("d")
    table.page.evaluate("release()")
    table.settle().expect_moves(3)

    table.open("/spider4/?seed=2", settle=False)
    expect(table.page.locator("#loading")).to_contain_text("Starting")
    expect(table.page.locator(".card.up")).to_have_count(0)


def test_input_to_a_remembered_table_that_is_out_of_date_is_not_played(sit):
    table = sit(OPENING)
    copies = table.page.evaluate("({...localStorage})")
    table.page.keyboard.press("d")
    table.settle().open("/spider4/help/", settle=False)
    table.page.evaluate("copies => Object.assign(localStorage, copies)", copies)
    table.page.add_init_script(HOLD_PYTHON)
    table.open(OPENING, settle=False).expect_moves(0)
    table.page.keyboard.type("dd")
    table.page.evaluate("release()")
    assert table.settle().page.locator("#moves").inner_text() == "1"
    expect(table.status).to_contain_text("your move was not played")


@pytest.mark.full
def test_two_copies_on_one_host_keep_to_themselves(sit, files):
    table = sit(OPENING, url=files.url)
    table.page.keyboard.press("d")
    await_stored(table.settle().page)
    first, files.path = files.url, ""
    table.url = f"http://127.0.0.1:{files.port}"
    await_stored(table.open(OPENING).page)
    table.expect_moves(0)
    files.stop()
    table.url = first
    table.open(OPENING).expect_moves(1)


def test_it_can_be_installed_and_its_policy_stops_foreign_code(newcomer):
    table = newcomer.open("/slide/", settle=False)
    found = table.devtools.send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert {urljoin(found["url"], manifest[key]) for key in ("start_url", "scope")} == {f"{table.url}/"}
    icons = (table.page.request.get(urljoin(found["url"], icon["src"])) for icon in manifest["icons"])
    assert [icon.body()[1:4] for icon in icons] == [b"PNG"] * 2
    inject = "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))"
    assert table.page.evaluate(f"({inject}, 'ran' in window)") is False
