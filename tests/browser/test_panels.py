"""History, the daily calendar, and files coming and going."""

import json
import sqlite3
from contextlib import closing
from datetime import date

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.actions import tile
from tests.chromium import PHONE
from tests.service.hands import Hand

pytestmark = pytest.mark.soak
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'games.jsonl'));
  document.querySelector('dialog').dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


@pytest.mark.only_on("server")
def test_the_calendar_begins_its_weeks_as_the_region_does(sit):
    for locale, first in (("en-US", "Sun"), ("en-GB", "Mon")):
        table = sit("/slide", context={"locale": locale})
        table.menu("Daily deal")
        expect(table.page.locator(".calendar > *").first).to_have_text(first)
        cells = table.page.locator(".calendar > *").all_inner_texts()
        assert cells[cells.index("1") % 7] == f"{date.today().replace(day=1):%a}"


def test_history_shows_attempts_and_games_under_way_and_a_reset_says_what_stays(sit, client):
    hand = Hand(client, seed="2020-02-02").play("L1", "L2")
    hand.send("restart")
    Hand(client, seed="1", leaving=hand.play("T1").state["id"]).play("L1")
    table = sit("/slide", size=PHONE)
    table.menu("History and statistics")
    for name, figure in {"Lost": "1", "Under way": "1", "Win rate": "0%"}.items():
        expect(tile(table, name)).to_have_text(figure)
    table.page.get_by_text("2 attempts").click()
    expect(table.page.locator(".games ol li")).to_contain_text(["Unfinished · Score 0 · 2 moves", "Lost · Score 0"])
    table.page.get_by_text("More statistics").click()
    table.button("Reset statistics").click()
    expect(table.page.get_by_role("dialog").last).to_contain_text("the daily calendar and its streak stay")
    table.button("Reset").click()
    expect(tile(table, "Lost")).to_have_text("0")
    expect(table.page.locator(".games > li")).to_have_count(2)


def test_deleting_on_a_later_page_keeps_the_place_and_skips_no_game(sit, client):
    for seed in range(62):
        Hand(client, seed=f"s{seed}").play("L1")
    table = sit("/slide")
    table.menu("History and statistics")
    table.button("Older games").click()
    doomed, above = (table.page.locator(f".games > li:has(bdi:text-is('{seed}'))") for seed in ("s10", "s11"))
    doomed.get_by_role("button", name="Delete").click()
    table.page.get_by_role("dialog").last.get_by_role("button", name="Delete").click()
    expect(tile(table, "Under way")).to_have_text("61")
    expect(above).to_be_in_viewport()
    table.button("Older games").click()
    expect(table.page.locator(".games bdi")).to_have_text([f"s{seed}" for seed in range(61, -1, -1) if seed != 10])
    expect(table.button("Older games")).to_be_hidden()


def test_an_export_that_is_refused_cut_or_incomplete_says_so(sit, client, shared_server):
    Hand(client, seed="broken").play("L1")
    with closing(sqlite3.connect(shared_server[1] / "solitaire.sqlite3", timeout=30)) as db, db:
        db.execute("UPDATE moves SET move = 'P99'")
    table = sit("/slide?seed=1")
    table.menu("Export or import")
    export, alert = table.page.get_by_role("link", name="Export"), table.page.get_by_role("alert")
    for answer, words in (
        ({"status": 429, "json": {"error": "too many requests"}}, "Nothing was exported: too many requests."),
        ({"json": {"format": "solitaire-export"}}, "Nothing was exported: the file was cut short."),
    ):
        table.intercept("**/api/export", lambda route, _, answer=answer: route.fulfill(**answer), times=1)
        export.click()
        expect(alert).to_have_text(words)
    with table.page.expect_download() as download:
        export.click()
    expect(alert).to_contain_text("broken")
    assert json.loads(download.value.path().read_text().splitlines()[1])["seed"] == "1"


@pytest.mark.parametrize("dialog", ["Export or import", "Open"])
def test_a_dropped_export_is_offered_for_import(sit, client, dialog):
    hand = Hand(client, seed="kept").play("L1")
    backup = client.get("/api/export").text
    client.delete(hand.path)
    table = sit("/slide?seed=1")
    table.menu(dialog)
    table.page.evaluate(DROP, backup)
    table.page.get_by_role("dialog", name="Import this export?").get_by_role("button", name="Import").click()
    expect(table.page.get_by_role("alert")).to_have_text("Games: 1 added, 0 merged, 0 already here.")


def test_a_link_to_a_position_opens_as_a_record(sit):
    table = sit("/slide?seed=2")
    table.menu("Open")
    table.page.get_by_role("textbox").fill(f"{table.url}/slide#record=game%3A%20slide%0Aseed%3A%201%0Amoves%3A%20L1")
    table.button("Open").click()
    table.expect_moves(1)
