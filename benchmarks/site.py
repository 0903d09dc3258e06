"""The static site in Chromium: weight, start-up, moves and memory. python -m benchmarks.site [PART...]"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext

from benchmarks.common import CASES, row, run_parts, spread, yardstick
from scripts.build_site import build
from solitaire import catalog
from solitaire.store.database import Database
from solitaire.store.export import Export
from solitaire.store.games import LOCAL_OWNER, Games
from tests.chromium import PHONE, Table, chromium_profile
from tests.static_site import FileServer, await_stored, listing

_STORED_GAMES = 5000
_UNWINNABLE = "pysol:14934"
_VISITS = 7
# A key goes down as soon as the table is drawn, so the first move is always one that was queued.
_TIME_THE_START = """if (location.protocol === "http:") window.times = new Promise((resolve) => {
  const now = () => performance.timeOrigin + performance.now();
  const until = (met) => new Promise((done) => {
    new MutationObserver((_, observer) => met() && done(observer.disconnect()))
      .observe(document, {childList: true, subtree: true});
  });
  until(() => document.querySelector(".card.up")).then(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const [drawn, moves] = [now(), document.getElementById("moves")];
    const before = moves.textContent;
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: before === "0" ? "d" : "u", bubbles: true}));
    await until(() => moves.textContent !== before);
    resolve([drawn, now()]);
  });
})"""
_NO_WORKERS = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"
_API = """await import(new URL("api.js", document.querySelector("script[src$='main.js']").src))"""
_SEARCH = f"""async (seed) => {{
  const {{ call, stream }} = {_API};
  const {{ id, revision }} = await call("POST", "/records", new Blob([`game: spider4\\nseed: ${{seed}}`]));
  const search = async (longer) => {{
    for await (const _ of stream(`/games/${{id}}/verdict`, {{ revision, longer }}, new AbortController().signal));
  }};
  await search(false);
  window.searching = true;
  search(true).finally(() => (window.searching = false));
}}"""
_MOVES = f"""async ([record, line]) => {{
  const {{ call }} = {_API};
  let state = await call("POST", "/records", new Blob([record]));
  const times = [];
  const changes = [...line.map((move) => ({{ action: "play", move }})), ...line.map(() => ({{ action: "undo" }}))];
  for (const change of changes) {{
    const started = performance.now();
    state = await call("POST", `/games/${{state.id}}/changes`, {{ ...change, revision: state.revision }});
    if (window.searching) times.push(performance.now() - started);
  }}
  return times;
}}"""


@contextmanager
def _site() -> Iterator[tuple[FileServer, BrowserContext, Path]]:
    """A host that gzips and lets files be cached for ten minutes, and a browser that keeps its storage on the disk."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        build(folder / "site")
        with FileServer(folder / "site", zipped=True) as files, chromium_profile(folder / "profile") as browser:
            files.cache_control = "max-age=600"
            yield files, browser, folder


def first_visit(_: argparse.Namespace) -> None:
    with _site() as (files, browser, _folder):
        await_stored(Table(browser, files.url, PHONE).open("/").page)
        site = listing(files.folder)
    needed = {f"/{site['version']}/{file['path']}" for file in site["files"] if file["play"]}
    places = [place for place, (path, _size) in enumerate(files.sent) if path in needed]
    runtime = next(place for place in places if "/runtime/" in files.sent[place][0])
    felt, playable, whole = (sum(size for _, size in files.sent[:end]) for end in (runtime, places[-1] + 1, None))
    twice = len(files.sent) - len(dict(files.sent))
    row("first visit", "the felt, with its progress", f"{felt / 1e3:.0f} kB")
    row("first visit", "playable", f"{playable / 1e6:.2f} MB")
    row("first visit", "all stored", f"{whole / 1e6:.2f} MB", f"{twice} files fetched twice")


def return_visit(_: argparse.Namespace) -> None:
    """With the file server stopped. Each visit is in a new tab, and has to start the service worker."""
    with _site() as (files, browser, _folder):
        table = Table(browser, files.url, PHONE).open("/spider4/?seed=1")
        await_stored(table.page)
        table.page.close()
        files.stop()
        for name, path in (("a game's address", "/spider4/?seed=1"), ("the front page", "/")):
            unit = yardstick()
            visits = [_visit(Table(browser, files.url, PHONE), path) for _ in range(_VISITS)]
            for what, times in zip(("last table drawn", "first move answered"), zip(*visits, strict=True), strict=True):
                seconds = statistics.median(times)
                row(f"return to {name}", what, f"{seconds:.2f} s", f"{seconds / unit:.1f} yardsticks of {unit:.2f} s")


def _visit(table: Table, path: str) -> list[float]:
    table.devtools.send("ServiceWorker.enable")
    table.devtools.send("ServiceWorker.stopAllWorkers")
    table.page.add_init_script(_TIME_THE_START)
    time.sleep(1)
    started = table.page.evaluate("to => (setTimeout(() => location.assign(to)), Date.now())", table.url + path)
    table.page.wait_for_selector(".card.up")
    times = [(moment - started) / 1000 for moment in table.page.evaluate("times")]
    table.page.close()
    return times


def moves(_: argparse.Namespace) -> None:
    """A move's round trip among 5,000 games while the solver works on a deal that it cannot win, and the memory."""
    with _site() as (files, browser, folder):
        table = Table(browser, files.url).open("/slide/?seed=1")
        table.menu("Export or import")
        table.page.locator("input[type=file]").set_input_files(_export(folder))
        table.page.get_by_text(f"Games: {_STORED_GAMES} added").wait_for(timeout=1_200_000)
        row("memory of the page and its workers", "after the import", f"{_megabytes():.0f} MB")
        table.page.close()

        won = catalog.read((CASES / "spider4-won.txt").read_bytes())
        table = Table(browser, files.url).open("/slide/?seed=1")
        table.button("Hint").click()
        table.button("Watch").wait_for(timeout=120_000)
        table.page.evaluate(_SEARCH, _UNWINNABLE)
        times = table.page.evaluate(_MOVES, [f"game: spider4\nseed: {won.seed}", won.moves()[:100]])
        stored = json.loads(table.request("GET", "/history/spider4"))["total"]
        row(f"{len(times)} moves while a search runs, among {stored} games", spread(times))
        peak = _megabytes()
        while table.page.evaluate("searching"):
            peak = max(peak, _megabytes())
            time.sleep(0.5)
        row("memory of the page and its workers", "at most, in the longest search", f"{peak:.0f} MB")
        table.page.close()

        page = Table(browser, files.url).page
        page.add_init_script(_NO_WORKERS)
        page.goto(f"{files.url}/slide/")
        page.wait_for_selector(".card.up")
        time.sleep(3)
        row("memory of the page alone", "with its table drawn", f"{_megabytes():.0f} MB")


def _export(folder: Path) -> Path:
    with closing(Database(folder / "data")) as database:
        games = Games(database)
        with database.transaction():
            for seed in range(_STORED_GAMES):
                with games.open(LOCAL_OWNER, games.start(LOCAL_OWNER, catalog.deal("spider4", str(seed)))) as saved:
                    saved.play(["deal"] * 5)
                    saved.abandon()
        (folder / "games.jsonl").write_text("".join(Export(database, LOCAL_OWNER)), encoding="utf-8")
    return folder / "games.jsonl"


def _megabytes() -> float:
    """The proportional set size of the largest renderer process, which holds the page as well as its workers."""
    renderers = [each for each in psutil.Process().children(True) if "--type=renderer" in " ".join(each.cmdline())]
    return float(max(each.memory_full_info().pss for each in renderers) / 1e6)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (first_visit, return_visit, moves)}
    run_parts(argparse.ArgumentParser(description=__doc__), parts)
