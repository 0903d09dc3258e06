"""Puzzles in the page."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from benchmarks.greedy import greedy_lines
from solitaire import Game
from solitaire.search.slices import finish
from solitaire.study.puzzles.judging import Try
from solitaire.study.puzzles.practice import daily
from solitaire.study.puzzles.start import lay_out
from tests.browser.actions import choose, play, upcoming
from tests.browser.screens import resize
from tests.chromium import PHONE
from tests.tables import MUCH_TO_DO

UNCUT = """() => {
  const { scrollHeight, clientHeight } = document.getElementById("status");
  return scrollHeight <= clientHeight + 1;
}"""


@pytest.mark.soak
@pytest.mark.every_host
def test_a_wrong_try_is_told_why_and_a_solution_is_rated_while_the_game_waits(sit):
    table = sit("/spider4?seed=1", size=PHONE)
    table.drag(*table.ends("3-6"))
    table.expect_moves(1)
    game, first = table.settle().faces(), upcoming(table, "spider4")
    choose(table, "Next puzzle")
    play(table, *first.solution)
    expect(table.status).to_contain_text("Your rating: ")
    table.page.get_by_role("button", name="Lesson: ").click()
    expect(table.button("See it on the table")).to_be_visible()
    table.button("Back to the game").click()
    expect(table.status).to_contain_text("Your rating: ")
    second = upcoming(table, "spider4")
    table.button("Next").click()
    expect(table.button("Skip")).to_be_visible()
    wrong = next(line for line, _ in greedy_lines(lay_out(second), 3, "test") if failing(second, line))
    play(table, *wrong[: failing(second, wrong)])
    expect(table.status).to_contain_text("Not this way.")
    table.button("Try again").click()
    expect(table.status).not_to_contain_text("Not this way.")
    table.button("More").click()
    menu = table.page.get_by_role("dialog")
    expect(menu).to_contain_text("Settings")
    expect(menu).not_to_contain_text(re.compile("Seed 1|Share"))
    menu.get_by_role("button", name="Back to the game").click()
    assert table.settle().faces() == game
    table.menu("Puzzles")
    expect(table.page.locator(".tiles dd").nth(1)).to_have_text("1")


def failing(puzzle, line):
    """The fewest of these moves that fail, if any do."""
    rulings = (finish(Try(puzzle, line[:count]).ruling()) for count in range(1, len(line) + 1))
    return next((count for count, ruling in enumerate(rulings, 1) if ruling["outcome"] == "failed"), None)


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_hints_come_in_grades_and_step_through_the_daily_puzzle_by_keyboard(sit):
    table = sit("/slide")
    # The test must not depend on its date: failing at a puzzle far above one's rating costs less than a point.
    puzzles, days = Game.puzzles("slide"), [date(2027, 1, 1) + timedelta(later) for later in range(365)]
    url = f"{table.url}/api/practice/slide?today={min(days, key=lambda day: daily(puzzles, day).rating)}"
    table.intercept("**/practice/slide?today=*", lambda route: route.continue_(url=url))
    choose(table, "Daily puzzle")
    for words in ("Hint again for more.", "Play into "):
        table.page.keyboard.press("h")
        expect(table.status).to_contain_text(words)
    table.page.keyboard.press("h")
    while True:
        expect(table.button("Play it").or_(table.button("More puzzles"))).to_be_visible()
        if table.button("More puzzles").is_visible():
            break
        table.page.locator("#aside").evaluate("aside => aside.replaceChildren()")
        table.page.keyboard.press("g")
        expect(table.page.locator("#aside")).not_to_be_empty()
    expect(table.status).to_contain_text("Solved, with help.")
    practice = json.loads(table.request("GET", "/practice/slide"))
    assert practice["solved"] == 0 and practice["rating"] < 900


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_a_session_brings_back_the_player_s_own_mistake(sit):
    table = sit(record=MUCH_TO_DO)
    table.page.keyboard.type("dd")
    table.expect_moves(2)
    table.settle()
    state = json.loads(table.request("POST", "/open", {"game": "spider4"}))
    table.request("POST", f"/games/{state['id']}/coach", {"revision": state["revision"]})
    choose(table, "Practise")
    table.button("Skip").click()
    expect(table.status).to_contain_text("In your game you chose: Deal from the stock.")
    play(table, "deal")
    expect(table.status).to_contain_text("You dealt with")
    resize(table, (320, 640))
    table.page.wait_for_function(UNCUT)
    for number in range(3, 7):
        table.button("Skip").click()
        expect(table.status).to_contain_text(f"({number} of 6)")
    table.button("Skip").click()
    expect(table.status).to_contain_text("You solved 0 of 6 unaided.")
    table.button("Back to the game").click()
    table.expect_moves(2)
