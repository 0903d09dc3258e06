"""A new version of the static site: taken whole or not at all, at a quiet moment, with every game kept."""

import json
import shutil
import threading

import pytest
from playwright.sync_api import expect

from scripts.site.pages import seal
from tests.browser.actions import HIDE
from tests.chromium import Table
from tests.static_site import await_stored, version_of
from tests.store.keeping import SAMPLES, game_lines

pytestmark = pytest.mark.only_on("static")
OPENING = "/spider4/?seed=1"
CHANGED = ("static/app/main.js", "static/host/play-worker.js", "static/css/base.css")
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === 'installing') await new Promise(resolve => worker.onstatechange = resolve);
  return worker?.state;
}"""
OLD = (SAMPLES / "synced-2.jsonl").read_bytes()
# A database file, laid in IndexedDB as the first release of the static site does it.
STORE = """async ([name, file]) => {
  const db = await new Promise(resolve => indexedDB.open(name).onsuccess = event => resolve(event.target.result));
  const transaction = db.transaction(["blocks", "head", "claims"], "readwrite");
  for (const store of transaction.objectStoreNames) transaction.objectStore(store).clear();
  for (let index = 0; index * 16384 < file.length; index++) {
    const bytes = Uint8Array.from(file.slice(index * 16384, (index + 1) * 16384));
    transaction.objectStore("blocks").put({ index, bytes, commit: 1 });
  }
  transaction.objectStore("head").put({ id: "old", commit: 1, size: file.length }, "head");
  await new Promise(resolve => transaction.oncomplete = resolve);
  db.close();
}"""


@pytest.fixture(scope="module")
def second(built_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("second") / "site"
    shutil.copytree(built_site / version_of(built_site), folder)
    for name in CHANGED:
        with (folder / name).open("a") as file:
            file.write("/* changed */\n")
    seal(folder)
    return folder


@pytest.fixture
def table(sit, files):
    table = sit(OPENING, url=files.url)
    table.page.keyboard.type("dd")
    await_stored(table.settle().page)
    files.sent.clear()
    return table


def versions(table):
    """Of all that the page has loaded."""
    names = table.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    return {name.removeprefix(table.url).split("/")[1] for name in names if "/static/" in name}


def await_version(table, site):
    table.page.wait_for_selector(f"script[src*='{version_of(site)}']", state="attached")
    assert versions(table.settle()) == {version_of(site)}


def test_an_update_waits_until_both_tabs_are_left_and_keeps_every_game(table, files, second, built_site):
    other = Table(table.page.context, table.url).open("/slide/?seed=1")
    other.page.keyboard.type("l1l2")
    other.settle().menu("Settings")
    other.page.get_by_label("Felt").select_option("wine")
    files.folder = second
    assert table.page.evaluate(UPDATE) == "installed"
    assert {path for path, _ in files.sent} == {"/sw.js", *(f"/{version_of(second)}/{name}" for name in CHANGED)}
    files.stop()

    # The other tab is first in view, and then out of sight with a dialog open.
    for _ in range(2):
        table.page.reload()
        table.settle().page.keyboard.press("d")
        assert versions(table.settle()) == versions(other) == {version_of(built_site)}
        other.page.evaluate(HIDE, True)
    other.page.keyboard.press("Escape")
    table.page.keyboard.press("d")
    table.page.evaluate(HIDE, True)
    for tab, moves in ((table, 5), (other, 2)):
        await_version(tab, second)
        tab.expect_moves(moves)
    assert json.loads(table.request("PATCH", "/settings", {}))["felt"] == "wine"
    other.button("Hint").click()
    expect(other.button("Explain")).to_be_visible()
    await_stored(table.page)
    assert [name.rpartition(":")[2] for name in table.page.evaluate("caches.keys()")] == [version_of(second)]


def test_an_update_migrates_the_games_that_the_last_version_stored(table, files, second):
    help_page = table.page
    help_page.goto(f"{files.url}/slide/help/")
    help_page.evaluate(STORE, [f"solitaire:{files.path}/:games", [*(SAMPLES / "synced-2.sqlite3").read_bytes()]])
    files.folder = second
    assert help_page.evaluate(UPDATE) == "installed"
    for moves in (45, 44):
        table.page.goto(f"{files.url}/slide/?game={game_lines(OLD)[3]['id']}", wait_until="commit")
        await_version(table, second)
        table.expect_moves(moves)
        table.page.keyboard.press("u")
        table.settle()
    games = game_lines(table.request("GET", "/export"))
    assert [game["moves"] for game in games] == [game["moves"] for game in game_lines(OLD)]
    assert ([one["outcome"] for one in games[1]["attempts"]], games[3]["bookmarks"]) == (["lost", "won"], {"3": "here"})
    expect(table.page.locator("html")).to_have_attribute("data-theme", "contrast")


@pytest.mark.full
def test_an_update_that_is_cut_off_or_damaged_is_not_taken_and_later_goes_on(table, files, second, built_site):
    files.folder = second
    for harm in (lambda content: content[:100], lambda content: content[::-1]):
        files.meddle = lambda path, content, harm=harm: harm(content) if path.endswith("main.js") else content
        assert table.page.evaluate(UPDATE) == "redundant"
    files.stop()
    table.open("/").page.keyboard.press("d")
    table.expect_moves(3)
    assert versions(table) == {version_of(built_site)}

    files.meddle = lambda _, content: content
    files.sent.clear()
    files.start()
    table.page.evaluate(UPDATE)
    assert {path for path, _ in files.sent} == {"/sw.js", f"/{version_of(second)}/static/app/main.js"}
    table.page.reload(wait_until="commit")
    await_version(table, second)
    table.expect_moves(3)


@pytest.mark.parametrize("moment", [pytest.param("sw.js", marks=pytest.mark.full), "pyodide.asm.wasm"])
def test_a_version_that_is_replaced_during_the_first_visit_gives_way_whole(newcomer, files, second, moment):
    """The page is of the first version, and the host has only the second by the time that this file is asked for."""
    replaced = threading.Event()

    def replace(path, content):
        if not path.endswith(moment) or replaced.is_set():
            return content
        replaced.set()
        files.folder = second
        return (second / "sw.js").read_bytes() if moment == "sw.js" else b""

    files.meddle = replace
    newcomer.page.goto(files.url + OPENING, wait_until="commit")
    await_version(newcomer, second)
    newcomer.page.keyboard.press("d")
    newcomer.expect_moves(1)
    await_stored(newcomer.page)
