"""The static site in Chromium: weight, start-up, moves and memory. python -m benchmarks.site [PART...]"""

import argparse
import json
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path

import psutil
from playwright.sync_api import BrowserContext, ConsoleMessage

from benchmarks.common import CASES, row, run_parts, spread, yardstick
from benchmarks.slowing import Link, slowed
from scripts.build_site import build
from solitaire import catalog
from solitaire.store.database import Database
from solitaire.store.export import Export
from solitaire.store.games import LOCAL_OWNER, Games
from tests.chromium import PHONE, Table, chromium_profile
from tests.static_site import FileServer, await_stored, bytes_in_all, bytes_to_play

_STORED_GAMES = 5000
_UNWINNABLE = "pysol:14934"
_BITS_PER_SECOND = 10e6
_SLOWDOWNS = (1, 4)
_RETURN_VISITS, _FIRST_VISITS = {1: 5, 4: 3}, {1: 3, 4: 1}
"""How many to each site, by how many times the processor is slowed."""
# A key goes down as soon as the table is drawn, so the first move is always a queued one. Hint follows its answer.
_TIME_THE_START = """if (location.protocol === "http:") {
  const now = () => performance.timeOrigin + performance.now();
  const until = (met) => new Promise((done) => {
    new MutationObserver((_, observer) => met() && done(observer.disconnect()))
      .observe(document, {childList: true, subtree: true, attributeFilter: ["aria-busy", "class", "hidden", "open"]});
  });
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const button = (name) => [...document.querySelectorAll("button")].find((b) => b.textContent.trim() === name);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  const tell = (what) => console.debug(`${what} at ${now()}`);
  const play = () => document.querySelector("#welcome .start .accent");
  until(play).then(painted).then(() => play().click());
  until(() => document.querySelector("#table .card.up")).then(painted).then(async () => {
    tell("drawn");
    const moves = document.getElementById("moves");
    const before = moves.textContent;
    press(before === "0" ? "d" : "u");
    await until(() => moves.textContent !== before && document.querySelector("#table[aria-busy=false]"));
    tell("answered");
    if (!window.wantsHint) return;
    press("h");
    await until(() => document.querySelector("#controls .accent") || button("Watch"));
    tell("hinted");
  });
}"""
_WORKERS_LOOP = """() => new Promise((resolve) => {
  const loop = `const started = performance.now();
    let x = 1;
    for (let i = 0; i < 2e8; i++) x = (Math.imul(x, 1103515245) + 12345) & 0x7fffffff;
    postMessage([performance.now() - started, x]);`;
  new Worker(URL.createObjectURL(new Blob([loop]))).onmessage = ({ data }) => resolve(data[0]);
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


Figures = dict[str, list[float]]
"""One measure of each visit, by the name of the site."""


@cache
def _built() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    build(Path(folder.name))
    return folder


def _sites(options: argparse.Namespace) -> dict[str, Path]:
    ours = options.site or Path(_built().name)
    return {"this": ours} | ({"other": options.beside} if options.beside else {})


@contextmanager
def _host(site: Path) -> Iterator[FileServer]:
    """A host that gzips and lets files be cached for ten minutes."""
    with FileServer(site, zipped=True) as files:
        files.cache_control = "max-age=600"
        for path in site.rglob("*"):
            if path.is_file():
                files.content(path)  # So that no visit waits for the compressing.
        yield files


@contextmanager
def _browser(language: str = "en") -> Iterator[tuple[BrowserContext, Path]]:
    """A new browser that keeps its storage on the disk, and its profile's folder."""
    with tempfile.TemporaryDirectory() as name, chromium_profile(Path(name), language) as browser:
        yield browser, Path(name)


def slowing(_: argparse.Namespace) -> None:
    """Check that slowing the processor reaches a worker."""
    with _browser() as (browser, profile):
        page, times = browser.new_page(), []
        for slowdown in _SLOWDOWNS:
            with slowed(profile, slowdown):
                times.append(min(page.evaluate(_WORKERS_LOOP) for _ in range(3)))
    row("a loop in a worker, with the CPU slowed", f"{times[1] / times[0]:.1f} times as long")


def size(options: argparse.Namespace) -> None:
    sites = _sites(options)
    for what, weigh in (("downloaded before the first move", bytes_to_play), ("the whole site", bytes_in_all)):
        _compare(what, {name: [weigh(site) / 1e6] for name, site in sites.items()}, "MB")


def first_visit(options: argparse.Namespace) -> None:
    """To the front page, each in a new browser. A first screen is answered at once."""
    with ExitStack() as stack:
        hosts = {name: stack.enter_context(_host(site)) for name, site in _sites(options).items()}
        for slowdown in [options.slowed] if options.slowed else _SLOWDOWNS:
            visits: dict[str, list[dict[str, float]]] = {name: [] for name in hosts}
            for name, files in [*hosts.items()] * _FIRST_VISITS[slowdown]:
                files.pace = Link(_BITS_PER_SECOND).carry
                with _browser(options.language) as (browser, profile):
                    visits[name].append(_visit(Table(browser, files.url, PHONE), profile, slowdown, "answered"))
            for moment, what in (("drawn", "cards on the table"), ("answered", "the first move answered")):
                _compare(f"first visit, CPU / {slowdown}: {what}", _column(visits, moment), "s")


def return_visit(options: argparse.Namespace) -> None:
    """To the front page, with the file server stopped. Each is in a new tab, and has to start the service worker."""
    with _browser(options.language) as (browser, profile):
        urls = {}
        for name, site in _sites(options).items():
            with _host(site) as files:
                table = Table(browser, files.url, PHONE).open("/spider4/?seed=1")
                await_stored(table.page)
                table.page.wait_for_timeout(1000)
                table.page.close()
                urls[name] = files.url
        for slowdown in [options.slowed] if options.slowed else _SLOWDOWNS:
            row("a yardstick", f"{yardstick():.2f} s")
            visits: dict[str, list[dict[str, float]]] = {name: [] for name in urls}
            for name, url in [*urls.items()] * _RETURN_VISITS[slowdown]:
                visits[name].append(_visit(Table(browser, url, PHONE), profile, slowdown, "hinted"))
            moments = {
                "drawn": "the last table drawn",
                "answered": "the first move answered",
                "hinted": "the first hint",
            }
            for moment, what in moments.items():
                _compare(f"return visit, CPU / {slowdown}: {what}", _column(visits, moment), "s")


def _visit(table: Table, profile: Path, slowdown: int, last: str) -> dict[str, float]:
    """The seconds from leaving for the front page to each moment that `_TIME_THE_START` tells of, up to `last`."""
    page, moments = table.page, {}

    def note(message: ConsoleMessage) -> bool:
        if told := re.fullmatch(r"(\w+) at ([\d.]+)", message.text):
            moments[told[1]] = float(told[2])
        return last in moments

    table.devtools.send("ServiceWorker.enable")
    table.devtools.send("ServiceWorker.stopAllWorkers")
    page.add_init_script(f"window.wantsHint = {json.dumps(last == 'hinted')}; {_TIME_THE_START}")
    time.sleep(0.5)
    with slowed(profile, slowdown), page.expect_console_message(note, timeout=300_000):
        started = page.evaluate("to => (setTimeout(() => location.assign(to)), Date.now())", f"{table.url}/")
    page.close()
    return {name: (moment - started) / 1000 for name, moment in moments.items()}


def _column(visits: dict[str, list[dict[str, float]]], moment: str) -> Figures:
    return {name: [visit[moment] for visit in each] for name, each in visits.items()}


def _compare(what: str, figures: Figures, unit: str) -> None:
    """Print each site's median, and this site's as a share of the other's."""
    medians = {name: statistics.median(values) for name, values in figures.items()}
    ranges = {
        name: f" ({min(values):.2f} to {max(values):.2f})" * (len(values) > 1) for name, values in figures.items()
    }
    share = [f"{medians['this'] / medians['other']:.0%}"] if "other" in medians else []
    row(what, *(f"{name} {median:.2f} {unit}{ranges[name]}" for name, median in medians.items()), *share)


def moves(options: argparse.Namespace) -> None:
    """A move's round trip among 5,000 games while the solver works on a deal that it cannot win, and the memory."""
    with _host(_sites(options)["this"]) as files, _browser() as (browser, folder):
        table = Table(browser, files.url).open("/slide/?seed=1")
        table.menu("Export or import")
        table.page.locator("input[type=file]").set_input_files(_export(folder))
        table.page.get_by_text(f"Games: {_STORED_GAMES} added").wait_for(timeout=1_200_000)
        row("memory of the page and its workers", "after the import", f"{_megabytes():.0f} MB")
        table.page.close()

        won = catalog.read((CASES / "spider4-won.txt").read_bytes())
        table = Table(browser, files.url).open("/slide/?seed=1")
        table.button("Hint").click()
        table.button("Explain").wait_for(timeout=120_000)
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a built site to measure, in the place of a new build")
    parser.add_argument("--beside", type=Path, help="another built site, whose visits alternate with this one's")
    parser.add_argument("--slowed", type=int, choices=_SLOWDOWNS, help="only with the CPU slowed so many times")
    parser.add_argument("--language", default="en", help="the browser's, for the visits")
    start = (size, slowing, return_visit, first_visit)
    run_parts(parser, {part.__name__: part for part in (*start, moves)}, [part.__name__ for part in start])
