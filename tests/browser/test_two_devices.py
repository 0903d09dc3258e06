"""One game, carried from the server to the static site and played on in both."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.chromium import Table
from tests.helpers import case_tree
from tests.store.keeping import history_of

PERFECT = case_tree("slide-perfect")
SHARED = next(depth for depth, step in enumerate(PERFECT.steps()) if PERFECT.rules.is_win(step.position))


def carry(giver, taker, folder):
    """Export and import as a player does. Returns what the import reports."""
    giver.menu("Export or import")
    with giver.page.expect_download() as download:
        giver.page.get_by_role("dialog").get_by_text("Export", exact=True).click()
    download.value.save_as(file := folder / "games.jsonl")
    giver.page.keyboard.press("Escape")
    taker.menu("Export or import")
    taker.page.locator("input[type=file]").set_input_files(file)
    report = taker.page.get_by_text(re.compile(r"^Games: \d+ added")).text_content()
    with taker.page.expect_navigation():
        taker.page.keyboard.press("Escape")
    taker.settle()
    return report


def play(table, moves):
    """By the application's own door: the keys for 150 moves would take a minute."""
    state = json.loads(table.request("POST", "/open", {"game": "slide", "seed": PERFECT.seed}))
    for move in moves:
        change = {"revision": state["revision"], "action": "play", "move": move, "elapsed": state["elapsed"] + 1000}
        state = json.loads(table.request("POST", f"/games/{state['id']}/changes", change))
    table.expect_moves(state["moves"])


def listed(table):
    table.menu("History and statistics")
    table.page.get_by_text("2 attempts").click()
    expect(table.page.locator(".tiles").first).to_contain_text("Best score819")
    words = table.page.locator(".games").inner_text()
    table.page.keyboard.press("Escape")
    return words


@pytest.mark.only_on("static")
def test_both_hosts_come_to_the_same_true_history(sit, server, browser, lighten, tmp_path):
    laptop = lighten(Table(browser, server.url)).open(f"/slide?seed={PERFECT.seed}")
    phone = sit(f"/slide/?seed={PERFECT.seed}")
    play(laptop, PERFECT.moves()[:SHARED])
    carry(laptop, phone, tmp_path)
    phone.expect_moves(SHARED)

    laptop.page.keyboard.type("".join(PERFECT.moves()[SHARED:]).lower())
    laptop.expect_moves(PERFECT.depth)
    stray = "t1" if PERFECT.moves()[SHARED] != "T1" else "t2"
    phone.page.keyboard.type(stray)
    phone.expect_moves(SHARED + 1)
    phone.settle(), laptop.settle()

    first, second = ([carry(phone, laptop, tmp_path), carry(laptop, phone, tmp_path)] for _ in range(2))
    assert all("1 merged" in report for report in first)
    [ours], [theirs] = (history_of(table.request("GET", "/export"))["games"].values() for table in (laptop, phone))
    assert [(one["outcome"], one["moves"], one["score"] == 819) for one in ours["attempts"]] == [
        ("won", PERFECT.depth, True),
        ("won", SHARED + 1, False),
    ]
    # The clock of the hand on the table runs on.
    for game in (ours, theirs):
        del game["attempts"][-1]["clock"]
    assert (ours, all("0 added" in report for report in second)) == (theirs, True)
    assert listed(laptop) == listed(phone)
    assert "Clean win" in listed(phone) and "Score 819" in listed(phone).partition("2 attempts")[0]
    laptop.page.context.close()
    assert laptop.errors == []
