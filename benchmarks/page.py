"""The page in Chromium: start-up, weight and smoothness. python -m benchmarks.page [PART...]"""

import argparse
import compileall
import json
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser

import solitaire
from benchmarks.common import CASES, percentile, row, run_parts
from solitaire import Game
from tests.chromium import DESKTOP, PHONE, Table, chromium
from tests.servers import Server

_FRAME = 17.0
_DEALS = 5
_TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
_PHASES = {"UpdateLayoutTree": "style", "Layout": "layout", "PaintImage": "painting images", "Commit": "commit"}
_RECORD_FRAMES = """() => {
  window.gaps = [];
  let last = null;
  const tick = (now) => {
    if (window.recording && last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(tick);
  };
  addEventListener("keydown", () => window.recording = true, true);
  new MutationObserver(([change]) => window.recording = change.target.hasAttribute("data-flying"))
    .observe(document.body, {subtree: true, attributeFilter: ["data-flying"]});
  requestAnimationFrame(tick);
}"""


def start(_: argparse.Namespace) -> None:
    """From the command to the first acknowledged move, with no kernel compiled and the browser already open."""
    compileall.compile_dir(Path(solitaire.__file__).parent, quiet=1)  # As an install does.
    with chromium() as browser:
        for _run in range(5):
            with tempfile.TemporaryDirectory() as folder:
                table, started = Table(browser, ""), time.perf_counter()
                with Server(Path(folder) / "data", SOLITAIRE_CACHE_DIR=folder) as server:
                    table.page.goto(f"{server.url}/spider4")
                    table.page.wait_for_selector(".card.up")
                    table.page.keyboard.press("d")
                    table.expect_moves(1)
                    seconds = time.perf_counter() - started
                    sizes = table.page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
                row("first run", f"playable after {seconds:.2f} s", f"{sum(sizes) / 1000:.0f} kB loaded")


def frames(_: argparse.Namespace) -> None:
    """The time between frames, with the CPU slowed four times."""
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "data") as server, chromium() as browser:
        for size in (DESKTOP, PHONE):
            table = _sit(browser, server, size)
            table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            dragging = _drag(table)
            _await_deals(table)
            for name, gaps in (("dragging 12 cards", dragging), ("dealing", _deal(table))):
                within = sum(gap <= _FRAME for gap in gaps) / len(gaps)
                row(
                    size,
                    name,
                    f"{within:.1%} of {len(gaps)} frames within 17 ms",
                    f"95th percentile {percentile(gaps, 0.95):.1f} ms",
                )
            table.page.context.close()


def work(_: argparse.Namespace) -> None:
    """A deal's CPU time on the page's main thread, from Chromium's trace. A busy machine sways it little."""
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "data") as server, chromium() as browser:
        for size in (DESKTOP, PHONE):
            table = _sit(browser, server, size)
            _await_deals(table)
            browser.start_tracing(page=table.page, categories=_TRACED)
            _deal(table)
            events = [event for event in json.loads(browser.stop_tracing())["traceEvents"] if "tdur" in event]
            main = next((event["pid"], event["tid"]) for event in events if event["name"] == "FireAnimationFrame")
            spent = defaultdict(list)
            for event in events:
                if (event["pid"], event["tid"]) == main:
                    spent[event["name"]].append(event["tdur"] / 1000)
            longest = statistics.median(sorted(spent["RunTask"])[-_DEALS:])
            parts = (f"{label} {sum(spent[name]) / _DEALS:.1f} ms" for name, label in _PHASES.items())
            row(size, "a deal", f"longest task {longest:.1f} ms", *parts)
            table.page.context.close()


def _sit(browser: Browser, server: Server, size: tuple[int, int]) -> Table:
    """Open a game and wait for a hint, so that no kernel is still compiling."""
    game = Game.from_record((CASES / "spider4-few-cards.txt").read_text(encoding="utf-8"))
    game.undo()
    table = Table(browser, server.url, size).open(record=game.record())
    table.button("Hint").click()
    table.page.locator("#offers button").first.wait_for(timeout=400_000)
    return table


def _drag(table: Table) -> list[float]:
    (x, y), _ = table.ends("2-8x12")
    table.page.evaluate(_RECORD_FRAMES)
    table.page.evaluate("window.recording = true")
    table.press("down", (x, y))
    for step in range(300):
        table.press("move", (x + abs((step + 50) % 100 - 50) * (4 if table.touch else 16), y + step % 50))
    table.press("up", (x, y))
    return list(table.page.evaluate("gaps"))


def _await_deals(table: Table) -> None:
    """Open a new game, and look at it for as long as a player would."""
    table.open(record="game: spider4\nseed: 1").page.evaluate(_RECORD_FRAMES)
    time.sleep(4)


def _deal(table: Table) -> list[float]:
    """Each of the five deals, from the key until its last card has landed."""
    for count in range(1, _DEALS + 1):
        table.page.keyboard.press("d")
        time.sleep(1.5)
        table.expect_moves(count)
    return list(table.page.evaluate("gaps"))


if __name__ == "__main__":
    run_parts(argparse.ArgumentParser(description=__doc__), {"start": start, "frames": frames, "work": work})
