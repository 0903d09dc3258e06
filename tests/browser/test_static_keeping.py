"""The static site loses nothing: to a killed browser, a dead worker, a second tab, or storage that fails."""

import json
import os
import random
import re
import signal
import subprocess
import time
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from solitaire import Game
from tests.browser.actions import USUAL
from tests.chromium import CHROMIUM, QUIET, Table
from tests.helpers import case_tree
from tests.needs import need
from tests.static_site import seed_settings
from tests.store.keeping import SAMPLES, game_lines

static = pytest.mark.only_on("static")
PERFECT = case_tree("slide-perfect")
DEAL = f"/slide/?seed={PERFECT.seed}"
# Each change is tried on the latest revision until it is played. The tabs' changes collide as often as they can.
CONTEND = """async ([id, count]) => {
  const { call } = await import(new URL("api.js", document.querySelector("script[src$='main.js']").src));
  window.won = (async () => {
    const won = [];
    for (let state = await call("GET", `/games/${id}`); won.length < count; ) {
      const change = { action: state.moves ? "undo" : "redo", revision: state.revision, request: `${Math.random()}` };
      try {
        state = await call("POST", `/games/${id}/changes`, change);
        won.push(state.revision);
      } catch (error) {
        if (error.status !== 409) throw error;
        state = error.state;
      }
    }
    return won;
  })();
}"""


def current(table):
    return json.loads(table.request("POST", "/open", {"game": "slide"}))


def stored_moves(table):
    return Game.from_record(table.request("GET", f"/games/{current(table)['id']}/record")).moves


def play(table, moves):
    table.page.keyboard.type("".join(moves).lower())
    return table.settle()


def worker(table, name):
    while not (found := [each for each in table.page.workers if each.url.endswith(f"{name}-worker.js")]):
        table.page.wait_for_timeout(50)
    return found[-1]


def export(table):
    table.menu("Export or import")
    with table.page.expect_download() as download:
        table.page.get_by_role("link", name="Export").click()
    table.page.keyboard.press("Escape")
    return download.value.path().read_bytes()


@contextmanager
def doomed_browser(browser, profile):
    """A browser that keeps its storage on the disk. All its processes are killed when the block ends."""
    port = profile / "DevToolsActivePort"
    port.unlink(missing_ok=True)
    options = ["--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={profile}", *QUIET]
    with subprocess.Popen([CHROMIUM, *options], start_new_session=True, stderr=subprocess.DEVNULL) as process:
        try:
            while not (port.exists() and "\n" in port.read_text()):
                assert process.poll() is None
                time.sleep(0.05)
            address = f"http://127.0.0.1:{port.read_text().split()[0]}"
            yield browser.browser_type.connect_over_cdp(address).contexts[0]
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize("kills", [1, pytest.param(30, marks=pytest.mark.full)])
def test_the_browser_is_killed_again_and_again_during_play(browser, file_server, lighten, tmp_path, kills):
    need(hasattr(os, "killpg"), "process groups")
    moves, chance, acknowledged, typed = PERFECT.moves(), random.Random(1), 0, 0
    for life in range(kills + 1):
        with doomed_browser(browser, tmp_path) as context:
            table = lighten(Table(context, file_server.url))
            if not life:
                seed_settings(table.page, table.url, USUAL)
            stored = stored_moves(table.open("/slide/" if life else DEAL))
            assert acknowledged <= len(stored) <= typed
            assert (stored, current(table)["revision"]) == (moves[: len(stored)], len(stored))
            # The kill comes hard on the first answer, while the next moves are on their way to the disk.
            typed = len(stored) + 3
            keys = "".join(moves[len(stored) : typed]).lower()
            acknowledged = table.page.evaluate(TYPE_AHEAD, [keys, chance.choice([0, 0, 2, 5, 10])])
            assert acknowledged > len(stored)


TYPE_AHEAD = """([keys, wait]) => new Promise((resolve) => {
  const count = document.getElementById("moves"), before = count.textContent;
  const report = () => resolve(Number(count.textContent));
  const watcher = new MutationObserver(() => count.textContent !== before && setTimeout(report, wait));
  watcher.observe(count, { childList: true });
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""


@static
def test_tabs_that_contend_never_both_play_one_revision(sit):
    tabs = [play(sit(DEAL), ["L1"]), sit(DEAL)]
    game = current(tabs[0])["id"]
    for tab in tabs:
        tab.page.evaluate(CONTEND, [game, 30])
    won = [revision for tab in tabs for revision in tab.page.evaluate("window.won")]
    assert sorted(won) == list(range(2, 62))
    assert current(tabs[0].open(DEAL))["revision"] == 61


@static
@pytest.mark.parametrize("missed", [2, pytest.param(260, marks=pytest.mark.full)])
def test_a_tab_frozen_in_the_middle_of_a_move_holds_nobody_up_and_plays_nothing_stale(sit, missed):
    frozen, gates = play(sit(DEAL), ["L1"]), []
    frozen.page.context.route("**/gate", lambda route: gates.append(route))
    awake = sit(DEAL)
    game = current(awake)["id"]
    # It stops dead after the move has been played on its own copy, just before storing it.
    worker(frozen, "play").evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (stores, mode, options) {
        if (mode === "readwrite") {
          IDBDatabase.prototype.transaction = transaction;
          const gate = new XMLHttpRequest();
          gate.open("GET", "gate", false);
          gate.send();
        }
        return transaction.call(this, stores, mode, options);
      };
    }""")
    frozen.page.keyboard.type("t1")
    while not gates:
        awake.page.wait_for_timeout(20)
    awake.page.evaluate(CONTEND, [game, missed])
    awake.page.evaluate("window.won")
    gates[0].fulfill(body="")
    expect(frozen.status).to_contain_text("moved on in another window")
    assert (stored_moves(frozen), current(frozen)["revision"]) == (["L1"], missed + 1)
    play(frozen, ["L2"]).page.close()
    awake.expect_moves(2)
    assert stored_moves(play(awake, ["L3"])) == ["L1", "L2", "L3"]


@static
@pytest.mark.parametrize(
    "death", ["self.close()", pytest.param("setTimeout(() => { throw new Error('a fault') })", marks=pytest.mark.full)]
)
def test_dead_workers_come_back(sit, death):
    table = play(sit(DEAL), PERFECT.moves()[:2])
    for count, name in enumerate(("search", "play"), 3):
        table.button("Hint").click()
        expect(table.button("Explain")).to_be_visible()
        with (doomed := worker(table, name)).expect_event("close"):
            doomed.evaluate(f"setTimeout(() => {{ {death} }})")
        play(table, PERFECT.moves()[count - 1 : count]).expect_moves(count)
    table.button("Hint").click()
    expect(table.button("Explain")).to_be_visible()
    assert stored_moves(table) == PERFECT.moves()[:4]
    table.errors.clear()


@static
def test_a_download_that_fails_is_tried_again(newcomer, files):
    files.meddle = lambda path, content: content[:9] if path.endswith(".wasm") else content
    # Over plain HTTP no service worker stands between.
    newcomer.page.goto(files.url.replace("127.0.0.1", "sofa.test") + DEAL)
    expect(newcomer.status).to_contain_text("check your connection")
    assert "server" not in newcomer.page.inner_text("body")
    files.meddle = lambda _, content: content
    play(newcomer.settle(), ["L1"]).expect_moves(1)


QUOTA = 64_000_000
OPEN_SPARE = """new Promise((resolve) => {
  const opening = indexedDB.open("spare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytes");
  opening.onsuccess = () => resolve(void (window.spare = opening.result));
})"""
# Chromium goes by the room that it last measured for half a minute, unless a write asks for more than that.
OVERFLOW = """async (size) => {
  const transaction = spare.transaction("bytes", "readwrite");
  transaction.objectStore("bytes").put(new Blob([new Uint8Array(size)]), 0);
  await new Promise((resolve) => (transaction.onabort = transaction.oncomplete = resolve));
  return transaction.error?.name;
}"""


@static
def test_a_full_quota_takes_the_move_back_and_lets_games_be_read_and_deleted(newcomer):
    table = newcomer.open("/slide/help/", settle=False)
    origin = {"origin": table.page.evaluate("location.origin")}
    table.devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": QUOTA})
    seed_settings(table.page, table.url, USUAL)
    play(table.open("/slide/?seed=unwanted"), ["L1", "L2"])
    unwanted = current(table)["id"]
    table.request("POST", "/open", {"game": "slide", "seed": PERFECT.seed})
    play(table.open(DEAL), ["L1"])
    expect(table.page.locator("html")).to_have_attribute("data-offline", "ready")
    table.page.evaluate(OPEN_SPARE)
    table.devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    assert table.page.evaluate(OVERFLOW, QUOTA) == "QuotaExceededError"
    play(table.open(DEAL), ["L2"])
    expect(table.status).to_contain_text("That was not saved: this browser has no room left")
    table.expect_moves(1)
    assert sorted(len(line["moves"]) for line in game_lines(export(table))) == [1, 2]
    # A deletion holds, over a reload too, and is stored with the first change that finds room.
    table.request("DELETE", f"/games/{unwanted}")
    assert [len(line["moves"]) for line in game_lines(export(table.open(DEAL)))] == [1]
    table.devtools.send("Storage.overrideQuotaForOrigin", origin)
    assert unwanted not in play(table, ["L3"]).page.evaluate("JSON.stringify(localStorage)")
    assert [len(line["moves"]) for line in game_lines(export(table.open(DEAL)))] == [2]
    assert stored_moves(table) == ["L1", "L3"]


@static
def test_refused_storage_is_said_and_play_goes_on(browser, file_server, host, lighten):
    table = lighten(Table(browser, file_server.url, service_workers="block"))
    refuse = "indexedDB.open = () => { throw new DOMException('denied', 'SecurityError') };"
    table.page.context.route(
        "**/play-worker.js", lambda route: route.fulfill(response=(got := route.fetch()), body=refuse + got.text())
    )
    expect(table.open(DEAL).status).to_contain_text("does not let the site store anything")
    play(table, ["L1", "L2"])
    assert [len(line["moves"]) for line in game_lines(export(table))] == [2]
    table.page.context.close()


@static
def test_cleared_storage_is_noticed_under_an_open_page_and_at_the_next_visit(sit):
    table = play(sit(DEAL), ["L1"])
    cleared = {"origin": table.page.evaluate("location.origin"), "storageTypes": "indexeddb"}
    table.devtools.send("Storage.clearDataForOrigin", cleared)
    table.button("Deal another").click()
    expect(table.status).to_contain_text("Your stored games are gone")
    assert stored_moves(play(table.settle(), ["L2"]).open("/slide/")) == ["L2"]
    expect(table.status).not_to_contain_text("gone")
    table.open("/slide/help/", settle=False).devtools.send("Storage.clearDataForOrigin", cleared)
    expect(table.open(DEAL).status).to_contain_text("Your stored games are gone")
    expect(table.button("Import")).to_be_visible()


LOSE_INDEXED_DB = """IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
  throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
};"""


@static
def test_a_lost_connection_to_the_storage_loses_no_move(sit):
    table = play(sit(DEAL), ["L1"])
    page = table.page
    page.evaluate("window.samePage = true")
    worker(table, "play").evaluate(f"() => {{ {LOSE_INDEXED_DB} }}")
    play(table, ["L2", "L3"]).expect_moves(3)
    assert page.evaluate("window.samePage")

    # Where a new frame has no connection either, the page reloads itself.
    with page.expect_event("load"):
        page.evaluate(f"""() => {{
          const lose = (frame) => {{ with (frame.contentWindow) {{ {LOSE_INDEXED_DB} }} return frame }};
          document.querySelectorAll("iframe").forEach(lose);
          document.body.appendChild = (frame) => (document.body.append(frame), lose(frame));
          for (const key of "t1") document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key, bubbles: true }}));
        }}""")
    assert stored_moves(table.settle()) == ["L1", "L2", "L3", "T1"]


@static
def test_a_tab_that_meets_a_newer_database_says_so_and_leaves_it_alone(sit):
    table = play(sit(DEAL), ["L1"])
    commit = table.page.evaluate(SET_VERSION, 99)
    expect(table.status).to_contain_text("saved by a newer version")
    play(table, ["L2"]).expect_moves(1)
    with table.page.expect_event("load"):
        table.button("Reload").click()
    expect(table.status).to_contain_text("newer version")
    assert table.page.evaluate(SET_VERSION, 99) == commit + 1


# A commit that changes only SQLite's user_version. Returns its number.
SET_VERSION = """async (version) => {
  const [{ name }] = await indexedDB.databases();
  const db = await new Promise((resolve) => (indexedDB.open(name).onsuccess = (e) => resolve(e.target.result)));
  const transaction = db.transaction(["blocks", "head", "claims"], "readwrite");
  const [blocks, heads, claims] = ["blocks", "head", "claims"].map((store) => transaction.objectStore(store));
  const head = heads.get("head");
  blocks.get(0).onsuccess = ({ target: { result: block } }) => {
    block.bytes[63] = version;
    block.commit = ++head.result.commit;
    blocks.put(block), heads.put(head.result, "head"), claims.add(true, block.commit);
  };
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  return head.result.commit;
}"""


@static
def test_a_damaged_database_is_set_aside_and_can_be_taken_away(sit):
    table = play(sit(DEAL), ["L1"])
    table.page.goto(f"{table.url}/slide/help/")
    table.page.evaluate("""async () => {
      const [{ name }] = await indexedDB.databases();
      const db = await new Promise((resolve) => (indexedDB.open(name).onsuccess = (e) => resolve(e.target.result)));
      const blocks = db.transaction("blocks", "readwrite").objectStore("blocks");
      blocks.get(0).onsuccess = ({ target: { result } }) => (result.bytes.fill(7, 0, 16), blocks.put(result));
      await new Promise((resolve) => (blocks.transaction.oncomplete = resolve));
    }""")
    expect(table.open(DEAL).status).to_contain_text("Your stored games were damaged")
    play(table, ["L2"]).open(DEAL).menu("Export or import")
    with table.page.expect_download() as download:
        table.page.get_by_role("link", name=re.compile("^damaged-")).click()
    kept = download.value.path().read_bytes()
    assert kept.startswith(b"\7" * 16) and PERFECT.seed.encode() in kept
    assert stored_moves(table) == ["L2"]


@static
@pytest.mark.parametrize("granted", [False, pytest.param(True, marks=pytest.mark.full)])
def test_persistent_storage_is_asked_for_between_games(sit, granted):
    table = sit(DEAL)
    table.page.evaluate(
        "granted => { navigator.storage.persist = async () => (window.asked = true) && granted }", granted
    )
    play(table, PERFECT.moves()[:12])
    assert not table.page.evaluate("window.asked")
    table.button("New").click()
    table.page.wait_for_function("() => window.asked")
    expect(table.button("Back to the last game")).to_be_visible()
    play(table, ["L1"])
    if granted:
        expect(table.status).not_to_contain_text("this browser only")
    else:
        expect(table.status).to_contain_text("saved in this browser only")
        table.button("Export").click()
        expect(table.page.get_by_role("dialog")).to_contain_text("a private window forgets them")


@static
@pytest.mark.full
def test_an_export_moves_both_ways_between_the_site_and_the_desktop(sit, server):
    desktop = httpx.Client(base_url=f"{server.url}/api", trust_env=False)
    desktop.post("/import", content=(SAMPLES / "export-1.jsonl").read_bytes()).raise_for_status()
    theirs = desktop.get("/export").content
    table = play(sit("/slide/?seed=only+here"), ["L1"])
    table.menu("Export or import")
    table.page.locator("input[type=file]").set_input_files({"name": "a.jsonl", "mimeType": "", "buffer": theirs})
    expect(table.page.get_by_role("alert")).to_contain_text(f"Games: {len(game_lines(theirs))} added")
    ours = export(table.open("/slide/?seed=only+here"))
    assert all(line in game_lines(ours) for line in game_lines(theirs))
    counts = desktop.post("/import", content=ours).json()
    assert counts == {"added": 1, "merged": 0, "unchanged": len(game_lines(theirs))}
    desktop.close()
