"""The snapshot of Python's memory that a device keeps for its return visits."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.actions import USUAL
from tests.chromium import PATIENCE
from tests.static_site import FIND_SNAPSHOT, WATCH_SNAPSHOT, altered, await_stored, seed_settings

pytestmark = pytest.mark.only_on("static")
DEAL = "/spider4/?seed=1"
LISTEN = """window.heard = [];
window.Worker = class extends Worker {
  set onmessage(hear) {
    super.onmessage = (event) => {
      if (/^restor/.test(event.data.kind)) heard.push(event.data.kind);
      hear(event);
    };
  }
}"""
HANG = """const realPost = postMessage;
self.postMessage = (report) => {
  if (report.kind === "restoring") WebAssembly.instantiate = () => new Promise(() => {});
  realPost(report);
};"""
CHANGE = f"""async (change) => {{
  const {{ address, cache, read }} = await {FIND_SNAPSHOT}("snapshot");
  const stored = await read();
  const [bytes, headers] = [new Uint8Array(await stored.arrayBuffer()), new Headers(stored.headers)];
  if (change === "damage") bytes[bytes.length - 5000] ^= 1;
  else headers.set("Browser", "an older one");
  await cache.put(address, new Response(bytes, {{ headers }}));
}}"""
HOLDS = f"""async (words) => {{
  const text = await (await (await {FIND_SNAPSHOT}("snapshot")).read()).text();
  return words.map((word) => text.includes(word));
}}"""
# Chromium goes by the room that it last measured for half a minute, unless a write asks for more than that.
OVERFLOW = """async (size) => {
  const opening = indexedDB.open("spare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("bytes");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  await shrinkQuota();
  const transaction = opening.result.transaction("bytes", "readwrite");
  transaction.objectStore("bytes").put(new Blob([new Uint8Array(size)]), 0);
  await new Promise((resolve) => (transaction.onabort = transaction.oncomplete = resolve));
  return transaction.error?.name;
}"""
QUOTA = 160_000_000


def visit(table, moves):
    """Open the game, make its next move, and return what the workers have said of a snapshot."""
    heard = table.open(DEAL).page.evaluate("heard")
    table.page.keyboard.press("d")
    table.settle().expect_moves(moves)
    return heard


def await_snapshot(table, condition="snapshot.stored"):
    table.page.evaluate(WATCH_SNAPSHOT)
    await_true(table, condition)


def await_true(table, condition):
    """The site's policy forbids Playwright's own way to wait."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not table.page.evaluate(f"Boolean({condition})"):
        assert time.monotonic() < deadline, condition
        table.page.wait_for_timeout(50)


def has_snapshot(table):
    return table.page.evaluate(f"{FIND_SNAPSHOT}('snapshot').then(({{ stored }}) => stored)")


@pytest.fixture
def table(newcomer):
    seed_settings(newcomer.page, newcomer.url, USUAL)
    newcomer.page.add_init_script(LISTEN)
    return newcomer


def test_both_workers_start_from_a_snapshot_that_holds_no_game_and_a_damaged_one_is_replaced(table):
    assert visit(table, 1) == []
    await_snapshot(table)
    game = json.loads(table.request("POST", "/open", {"game": "spider4"}))["id"]
    assert table.page.evaluate(HOLDS, ["solitaire.browser.host", game]) == [True, False]

    # A search worker that had yet to start would find the damage first.
    table.button("Hint").click()
    expect(table.button("Explain")).to_be_visible()
    table.page.evaluate(CHANGE, "damage")
    assert visit(table, 2)[0] == "restoring"
    await_snapshot(table)

    visit(table, 3)
    table.button("Hint").click()
    expect(table.button("Explain")).to_be_visible()
    assert table.page.evaluate("heard") == ["restoring", "restored"] * 2


@pytest.mark.full
def test_a_stale_snapshot_is_not_tried_and_none_is_made_after_two_have_hung(table, files, built_site, tmp_path):
    page = table.page
    files.folder = altered(built_site, tmp_path / "site", {"static/host/play-worker.js": HANG})
    visit(table, 1)
    await_snapshot(table)
    page.evaluate(CHANGE, "stale")
    assert visit(table, 2) == []
    page.clock.install()
    for _ in range(2):
        await_snapshot(table)
        table.open(DEAL, settle=False)
        await_true(table, "heard.length")
        page.clock.fast_forward(15_000)
        table.settle().expect_moves(2)
    await_snapshot(table, "snapshot.trials?.includes('2')")
    assert visit(table, 3) == []
    assert not has_snapshot(table)


@pytest.mark.full
def test_a_move_that_finds_no_room_takes_the_snapshots(table):
    page = table.open("/slide/help/", settle=False).page
    origin = {"origin": page.evaluate("location.origin")}
    table.devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": QUOTA})
    visit(table, 1)
    await_stored(page)
    await_snapshot(table)
    assert "restored" in visit(table, 2)
    used = page.evaluate("navigator.storage.estimate().then(({ usage }) => usage)")
    nearly = origin | {"quotaSize": used - 1_000_000}
    page.expose_function("shrinkQuota", lambda: table.devtools.send("Storage.overrideQuotaForOrigin", nearly))
    assert page.evaluate(OVERFLOW, QUOTA) == "QuotaExceededError"
    page.keyboard.press("d")
    table.settle().expect_moves(3)
    assert not has_snapshot(table)
    table.devtools.send("Storage.overrideQuotaForOrigin", origin)
