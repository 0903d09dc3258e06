"""Choosing a difficulty, and the progress that finished games bring."""

import json
import time

import pytest
from playwright.sync_api import expect

from solitaire import Game
from solitaire.spider.difficulty import pool
from tests.browser.actions import tile
from tests.browser.screens import violations
from tests.chromium import PATIENCE, PHONE
from tests.helpers import random_game

pytestmark = pytest.mark.soak


def give_up(table, tree):
    def post(path, **body):
        return json.loads(table.request("POST", path, body))

    state = post("/open", game=tree.rules.id, seed=tree.seed)
    for move in tree.moves():
        state = post(f"/games/{state['id']}/changes", revision=state["revision"], action="play", move=move)
    post("/open", game=tree.rules.id, seed="next", leaving=state["id"])


def seed_of(table):
    return table.settle().page.url.partition("seed=")[2]


@pytest.mark.only_on("server")
def test_new_keeps_to_a_chosen_difficulty_and_its_games_are_counted_apart(sit):
    table = sit("/spider4?seed=1", size=PHONE)
    table.named("Stock").click()
    table.expect_moves(1)
    table.button("Spider · 4 suits").click()
    easy = table.page.get_by_role("radio", name="Easy")
    expect(easy).to_be_visible()
    assert violations(table) == []
    easy.click()
    expect(table.page.get_by_role("dialog")).to_contain_text("This game stays as it is.")
    assert seed_of(table) == "1"
    table.button("Deal one now").click()
    table.expect_moves(0)
    first = seed_of(table)
    table.named("Stock").click()
    table.expect_moves(1)
    table.button("New").click()
    table.expect_moves(0)
    assert len({first, seed_of(table)} & {*pool("spider4", "easy")}) == 2
    table.named("Stock").click()
    table.expect_moves(1)

    table.menu("History and statistics")
    expect(table.button("Easy")).to_have_attribute("aria-pressed", "true")
    expect(tile(table, "Under way")).to_have_text("1")
    table.button("Any").click()
    expect(tile(table, "Under way")).to_have_text("0")
    expect(tile(table, "Lost")).to_have_text("1")


def test_the_statistics_coach_finished_games_and_lead_to_a_tip_and_puzzles(sit):
    table, trees = sit("/spider2?seed=next"), [random_game("spider2", seed, 12) for seed in (1, 2)]
    for tree in trees:
        give_up(table, tree)
    table.menu("History and statistics")
    expect(table.page.locator(".tiles dt").filter(visible=True)).to_have_count(4)
    table.page.get_by_text("More statistics").click()
    accuracy = sum(Game(tree).coach().accuracy for tree in trees) / 2
    expect(table.page.get_by_text("Means of your last 2 games.")).to_be_visible()
    expect(table.page.locator("#trend-accuracy")).to_contain_text("out of 100")
    assert float(table.page.locator("#trend-accuracy b").inner_text()) == pytest.approx(accuracy, abs=0.5)
    expect(table.page.get_by_text("Share of recent games won")).to_have_count(0)
    table.page.get_by_role("button", name="Cards turned").click()
    expect(table.page.get_by_role("img", name="Cards turned over time")).to_be_visible()
    assert violations(table) == []

    worst = table.page.locator(".kinds li").first
    with table.page.context.expect_page() as opened:
        worst.get_by_role("link").click()
    expect(opened.value.locator("li:target")).to_be_visible()
    opened.value.close()
    worst.get_by_role("button", name="Puzzles").click()
    expect(table.page.locator('html[data-mode="puzzle"]')).to_be_attached()
    expect(table.page.locator("dialog")).to_have_count(0)


@pytest.mark.only_on("server")
def test_a_finished_game_is_coached_unasked_and_unseen(sit):
    table = sit("/slide?seed=next")
    give_up(table, random_game("slide", 1, 12))
    table.page.clock.install()
    table.open("/slide?seed=next")
    deadline = time.monotonic() + PATIENCE / 1000
    while not json.loads(table.request("GET", "/progress/slide"))["coached"]:
        assert time.monotonic() < deadline
        table.page.clock.run_for(5_000)
    expect(table.status).to_be_empty()
