"""The system's Chromium under Playwright, and a table to play at: for tests, benchmarks and screenshots."""

import json
import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from playwright.sync_api import Browser, BrowserContext, Locator, Page, Route, expect, sync_playwright

from solitaire.slide.notation import PLACES, spoken
from solitaire.spider.notation import parse_move

_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("SOLITAIRE_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]
DESKTOP, PHONE, SIDEWAYS = (1440, 900), (390, 844), (844, 390)
PATIENCE = int(os.environ.get("SOLITAIRE_TEST_TIMEOUT", "90000"))
"""In milliseconds. The first search of a run may have to compile its kernels, and a static page has to start Python."""
Point = tuple[float, float]
_WITHIN = {
    "Learn": (
        "How to play",
        "Tutorial",
        "Course",
        "Puzzles",
        "Watch hints play",
        "Keyboard shortcuts",
        "Player’s guide",
    ),
    "Share": (
        "Copy link to deal",
        "Share the record",
        "Challenge a friend",
        "Compare with a friend",
        "Play on your phone",
    ),
    "Open": ("Set up a position",),
}
"""What lies behind each of the menu's entries."""
_CARD_CHANGES = ("Correct a card", "Deal the unknown cards at random")
_REQUEST = """async ([method, path, body]) => {
  const { request } = await import(new URL("api.js", document.querySelector("script[src$='main.js']").src));
  return (await request(method, path, body ?? undefined)).text();
}"""


@contextmanager
def chromium(*arguments: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, *arguments])
        yield browser
        browser.close()


@contextmanager
def chromium_profile(folder: Path, language: str | None = None) -> Iterator[BrowserContext]:
    """Other contexts keep their storage in memory."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=CHROMIUM, args=QUIET, locale=language
        )
        yield context
        context.close()


class Table:
    """One browser window on the site. It finds things by their accessible names, as a screen reader would."""

    def __init__(
        self, browser: Browser | BrowserContext, url: str, size: tuple[int, int] = DESKTOP, **options: Any
    ) -> None:
        """Given a context, it is another tab there."""
        self.url, self.touch = url, min(size) < 500
        viewport: Any = {"width": size[0], "height": size[1]}
        if isinstance(browser, Browser):
            browser = browser.new_context(viewport=viewport, has_touch=self.touch, **options)
        self.page: Page = browser.new_page()
        self.page.set_default_timeout(PATIENCE)
        if self.page.viewport_size != viewport:
            self.page.set_viewport_size(viewport)
        self.status = self.page.get_by_role("status")
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.devtools = self.page.context.new_cdp_session(self.page)

    def open(self, path: str = "/", record: str = "", *, settle: bool = True) -> "Table":
        if record:
            game = re.findall(r"game: (\S+)", record)[0]
            path = f"/{game}#record={quote(record)}"
        if self.page.url != "about:blank":
            self.page.goto("about:blank")
        self.page.goto(self.url + path)
        return self.settle() if settle else self

    def settle(self) -> "Table":
        """Wait for the application's answers, and for the cards to land."""
        self.page.wait_for_selector('#table[aria-busy="false"]', state="attached")
        self.page.evaluate(
            "Promise.allSettled(document.getElementById('table').getAnimations({subtree: true}).map(a => a.finished))"
        )
        return self

    def request(self, method: str, path: str, body: object = None) -> str:
        """Ask the application by the page's own way, which is the only one on the static site."""
        return str(self.page.evaluate(_REQUEST, [method, path, body]))

    def intercept(self, pattern: str, handler: Callable[[Route], object], times: int | None = None) -> None:
        """Like `page.route`, which returns a moment before the page's requests are really caught."""
        self.page.route("**/probe", lambda route: route.fulfill(status=204))
        caught = (self.page.evaluate("fetch('/probe').then(answer => answer.status)") == 204 for _ in range(200))
        assert any(caught), "the page's requests are never caught"
        self.page.route(pattern, handler, times=times)

    def await_setting(self, name: str, value: object) -> None:
        deadline = time.monotonic() + 30
        while json.loads(self.request("PATCH", "/settings", {}))[name] != value:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{name} was not stored")

    def named(self, name: str) -> Locator:
        return self.page.get_by_label(re.compile(rf"^{name}\b"))

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True).first

    def menu(self, item: str) -> None:
        """Choose an entry of the menu, of a dialog that the menu leads to, or of the game picker."""
        self.page.locator("#picker" if item == "Daily deal" else "#more").click()
        # The pseudo-language puts each name in brackets.
        entries = self.page.locator("dialog[open] .entry")
        above = next((name for name, items in _WITHIN.items() if item in items), None)
        if item in _CARD_CHANGES:
            above = "Change the cards" if entries.get_by_text("Change the cards").count() else None
        for name in filter(None, (above, item)):
            entries.get_by_text(re.compile(f"^⟦?{re.escape(name)}⟧?$")).click()

    def column(self, number: int) -> Locator:
        return self.named(f"Column {number}")

    def cards(self, column: int) -> Locator:
        return self.column(column).get_by_role("img")

    def faces(self) -> list[list[str]]:
        names = "cs => cs.map(c => [...c.querySelectorAll('[role=img]')].map(card => card.ariaLabel))"
        faces: list[list[str]] = self.page.locator(".column").evaluate_all(names)
        return faces

    def expect_moves(self, count: int) -> None:
        expect(self.page.locator("#moves")).to_have_text(f"{count:,}")

    def spot(self, target: Locator, down: float = 5) -> Point:
        """A point just inside the top of something, where even a covered card shows."""
        x, y = target.evaluate("e => { const b = e.getBoundingClientRect(); return [b.x + b.width / 2, b.y] }")
        return x, y + down

    def press(self, kind: str, at: Point) -> None:
        """`kind` is down, move or up: with a finger on a phone, and otherwise with the mouse."""
        if self.touch:
            event = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[kind]
            points = [] if kind == "up" else [{"x": at[0], "y": at[1]}]
            self.devtools.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": points})
        elif kind == "up":
            self.page.mouse.up()
        else:
            self.page.mouse.move(*at)
            if kind == "down":
                self.page.mouse.down()

    def drag(self, start: Point, end: Point) -> None:
        for kind, at in (("down", start), ("move", end), ("up", end)):
            self.press(kind, at)

    def tap(self, at: Point, times: int = 1) -> None:
        if not self.touch:
            self.page.mouse.click(*at, click_count=times)
        for _ in range(times * self.touch):
            self.page.touchscreen.tap(*at)

    def target(self, move: str) -> Locator:
        """A Super Slide arrow or cell."""
        return self.named(spoken(move).capitalize()) if move in PLACES else self.page.get_by_label(spoken(move))

    def ends(self, move: str) -> tuple[Point, Point]:
        """Where a Spider move's drag begins and ends."""
        shift = parse_move(move)
        if shift is None:
            raise ValueError("the deal is not dragged")
        card = self.cards(shift.source + 1).nth(-(shift.cards or 1))
        return self.spot(card), self.spot(self.column(shift.target + 1), 60)
