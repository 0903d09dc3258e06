"""A language is chosen by the browser or the player, and the static site fetches and keeps only that one."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from scripts.site.pages import seal, write_languages
from tests import translations
from tests.browser.actions import choose as choose_puzzle
from tests.browser.screens import SMALL
from tests.chromium import PHONE, Table
from tests.static_site import FileServer, await_stored, version_of

# Notes whether the page's own English was ever on show in a frame.
WATCH_FOR_ENGLISH = """(function look() {
  const undo = document.getElementById("undo");
  if (undo?.textContent === "Undo" && getComputedStyle(document.body).visibility === "visible") window.flashed = true;
  requestAnimationFrame(look);
})()"""


def choose(table, name):
    table.page.locator("button.language").click()
    table.button(name).click()


def open_settings(table):
    table.page.locator("#more").click()
    table.page.locator("dialog .entry", has_text="Settings").click()


@pytest.mark.only_on("server")
def test_the_setting_overrides_the_browser_and_keeps_the_game(sit):
    table = sit("/slide?seed=1", context={"locale": "en-XA"})
    table.page.keyboard.type("l1")
    table.expect_moves(1)
    open_settings(table.settle())
    choose(table, "English")
    expect(table.page.locator("html")).to_have_attribute("lang", "en")
    table.expect_moves(1)
    expect(table.button("Undo")).to_be_enabled()


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_a_solved_puzzle_and_the_rest_of_its_session_are_told_anew_in_the_language_chosen(sit):
    table = sit("/slide?seed=1", context={"locale": "en-XA"}, language="en")
    choose_puzzle(table, "Practise")
    for _ in range(3):
        told = table.status.inner_text()
        table.button("Hint").click()
        expect(table.status).not_to_have_text(told)
    table.button("Play it").click()
    expect(table.status).to_contain_text("Your rating")
    why = table.status.locator("span").inner_text().split(". ")[1].split(".")[0]
    open_settings(table)
    choose(table, "Same as the browser")
    expect(table.status).to_contain_text("⟦Your rating")
    expect(table.status).to_contain_text(f"⟦{why}")
    table.button("⟦Next⟧").click()
    expect(table.status).to_contain_text("⟦2 of")
    expect(table.status.locator("strong")).to_have_text(re.compile("^⟦"))


@pytest.mark.soak
def test_the_first_screen_keeps_its_choices_when_the_language_changes(browser, server, host, lighten):
    table = lighten(Table(browser, server.url, SMALL, locale="en-XA"))
    table.page.goto(server.url)
    for name in ("2 suits", "Large print"):
        table.page.locator("#welcome label", has_text=name).click()
    expect(table.page.locator("button.language")).to_be_in_viewport(ratio=0.99)
    choose(table, "English")
    expect(table.page.locator("html")).to_have_attribute("lang", "en")
    expect(table.page.locator("#welcome label:has(:checked) b")).to_have_text(["2 suits", "Large print"])
    table.page.context.close()


@pytest.mark.only_on("server")
def test_a_page_that_cannot_start_says_so_in_its_language(browser, server, host):
    page = Table(browser, server.url, locale="en-XA").page
    catalog = {"messages": {"The file {file} could not be fetched.": "{file} fehlt."}, "games": []}
    page.route("**/locale/en-XA.json", lambda route: route.fulfill(json=catalog))
    page.route("**/app/main.js", lambda route: route.abort())
    page.goto(f"{server.url}/slide")
    expect(page.get_by_role("alert").first).to_have_text("app/main.js fehlt.")
    page.context.close()


@pytest.fixture
def translated_site(built_site, tmp_path):
    site = shutil.copytree(built_site / version_of(built_site), tmp_path / "site", ignore=lambda *_: ["locale"])
    with translations.only(tmp_path, ja=translations.signed("ja", "あ"), ko=translations.signed("ko", "가")):
        write_languages(site)
        seal(site)
    with FileServer(site) as files:
        yield files


@pytest.mark.only_on("static")
def test_the_static_site_fetches_only_the_language_in_use_and_speaks_it_offline(
    browser, translated_site, host, lighten
):
    files = translated_site
    table = lighten(Table(browser, files.url, PHONE, locale="ja-JP"))
    page = table.page
    page.add_init_script(WATCH_FOR_ENGLISH)
    table.open(settle=False).button("あTeach me").click()
    expect(table.status).to_contain_text(re.compile("^あ"))
    assert (page.locator("#undo").text_content(), page.evaluate("window.flashed")) == ("あUndo", None)
    manifest = page.request.get(page.evaluate("document.querySelector('[rel=manifest]').href")).json()
    assert manifest["name"] == "あSolitaire"
    await_stored(page)
    assert {found[1] for path, _ in files.sent if (found := re.search("/locale/(.*)/", path))} == {"ja"}

    files.stop()
    table.open("/slide/help/", settle=False)
    expect(page.get_by_role("heading", level=1)).to_have_text("あHow to play Super Slide")
    expect(page.locator(".lessons a").first).to_contain_text("あ")
    table.open("/slide/?seed=1")
    page.keyboard.type("l1")
    table.expect_moves(1)
    assert json.loads(table.request("GET", "/lessons/slide"))[0]["ask"].startswith("あ")
    page.locator("#hint").click()
    expect(table.status).to_contain_text(re.compile("あ(Slide|Put|Play)"))

    open_settings(table)
    choose(table, "한국어")
    expect(page.get_by_role("alert")).to_contain_text("not on this device")
    table.button("English").click()
    expect(table.button("Undo")).to_be_enabled()
    table.expect_moves(1)
    table.await_setting("language", "en")
    page.context.close()
    assert table.errors == []
