"""A page that cannot start says why, and offers a way on."""

import re

import pytest
from playwright.sync_api import expect

from tests.chromium import PHONE, Table

pytestmark = pytest.mark.soak
static = pytest.mark.only_on("static")
DEAL = "/slide/?seed=1"
MAIN, GAME = "**/app/main.js", "**/slide/index.js"


def missing(route):
    route.fulfill(status=404)


def dropped(route):
    route.abort()


def mistyped(route):
    route.fulfill(response=route.fetch(), content_type="application/octet-stream")


def cut(keep):
    return lambda route: route.fulfill(response=(whole := route.fetch()), body=keep(whole.text()))


@pytest.fixture
def visitor(request, browser, host, lighten):
    """On a first visit, with no service worker to check the files."""
    site = request.getfixturevalue("file_server" if host == "static" else "server")
    table = Table(browser, site.url, PHONE, service_workers="block")
    if host == "static":
        lighten(table)
    yield table
    table.page.unroute_all(behavior="ignoreErrors")
    table.page.context.close()


@pytest.mark.every_host
def test_a_file_of_the_page_that_is_missing_cut_or_mistyped_is_told(visitor, host):
    page = visitor.page
    faults = (
        (MAIN, missing, "did not send the file app/main.js, and answered with status 404"),
        (MAIN, mistyped, "app/main.js with the wrong type, application/octet-stream"),
        (MAIN, cut(lambda text: ""), "app/main.js was cut short"),
        (MAIN, cut(lambda text: text[: text.rindex("start();") + 6]), "missing or damaged. The browser says"),
        (MAIN, cut(lambda text: text[: text.rindex("if(!page")]), "missing or damaged"),
        ("**/css/table.css", dropped, "css/table.css could not be fetched"),
    )
    # The hosts share the script that tells, and the server's many modules are slow to pass through a route.
    for pattern, harm, cause in faults if host == "static" else (faults[0], (GAME, missing, "status 404")):
        page.unroute_all(behavior="ignoreErrors")
        page.route(pattern, harm)
        visitor.open(DEAL, settle=False)
        expect(page.get_by_role("alert").first).to_contain_text(cause)
        expect(page.get_by_text("Opening…")).to_be_hidden()
    page.unroute_all(behavior="ignoreErrors")
    visitor.button("Try again").click()
    visitor.settle().target("L1").click()
    visitor.expect_moves(1)


@pytest.mark.only_on("server")
def test_a_page_whose_scripts_never_come_says_that_it_is_slow(visitor):
    visitor.page.route("**/*.js", dropped)
    slow = visitor.open(DEAL, settle=False).page.get_by_text("taking longer than usual")
    expect(slow).to_be_hidden()
    visitor.page.evaluate("document.getAnimations().forEach(wait => wait.finish())")
    expect(slow).to_be_visible()


@pytest.mark.every_host
def test_an_older_browser_is_told_what_it_lacks(visitor, host):
    page, asked = visitor.page, []
    page.on("request", lambda request: asked.append(request.url))
    page.add_init_script("delete Array.prototype.toReversed; delete window.DecompressionStream")
    visitor.open(DEAL, settle=False)
    lacks = {"server": "It lacks: Array.toReversed.", "static": "It lacks: Array.toReversed, DecompressionStream."}
    expect(page.get_by_role("alert")).to_contain_text([lacks[host], "Safari 16.4"])
    assert [url for url in asked if "/api/" in url or "worker" in url] == []
    if host == "static":
        page.add_init_script("delete window.WebAssembly")
        visitor.open(DEAL, settle=False)
        expect(page.get_by_role("alert")).to_contain_text(["WebAssembly is turned off", "Lockdown Mode"])


@pytest.mark.only_on("server")
def test_a_game_that_cannot_be_opened_leaves_its_cause_and_the_menu(visitor):
    visitor.page.route("**/api/open", lambda route: route.fulfill(status=507, json={"error": "the disk is full"}))
    expect(visitor.open(DEAL, settle=False).status).to_contain_text("No game could be opened. The disk is full.")
    visitor.menu("Export or import")
    expect(visitor.page.get_by_role("link", name="Export")).to_be_visible()


@static
def test_a_worker_that_cannot_start_is_told_with_its_cause_and_tried_again(visitor):
    page, context = visitor.page, visitor.page.context
    for pattern, harm, cause in (
        ("**/play-worker.js", missing, "The file play-worker.js could not be fetched whole"),
        ("**/pyodide.asm.js", missing, "pyodide.asm.js"),
        ("**/python_stdlib.zip", missing, "did not send the file python_stdlib.zip, and answered with status 404"),
    ):
        context.unroute_all(behavior="ignoreErrors")
        context.route(pattern, harm)
        expect(visitor.open(DEAL, settle=False).status).to_contain_text(re.compile(f"could not start.*{cause}"))
        expect(visitor.button("Reload")).to_be_visible()

    # A script that is empty raises no error.
    context.unroute_all(behavior="ignoreErrors")
    context.route("**/play-worker.js", cut(lambda text: ""), times=1)
    context.route("**/search-worker.js", missing)
    page.clock.install()
    with page.expect_worker():
        visitor.open(DEAL, settle=False)
    page.clock.fast_forward(15_000)
    visitor.settle().button("Hint").click()
    expect(visitor.status).to_contain_text("the file search-worker.js could not be fetched whole")
    context.unroute_all(behavior="ignoreErrors")


@static
def test_with_no_service_worker_and_a_host_that_knows_few_types_it_plays_and_says_that_it_needs_a_connection(
    sit, files
):
    files.types = dict.fromkeys((".mjs", ".wasm", ".webmanifest"), "application/octet-stream")
    table = sit(DEAL, url=files.url, context={"service_workers": "block"})
    expect(table.status).to_contain_text("needs a connection")
    expect(table.page.locator("html")).to_have_attribute("data-offline", "refused")
    table.page.keyboard.type("l1")
    table.expect_moves(1)
