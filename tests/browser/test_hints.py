"""Hints in the page: steps, the whole plan, nudges, and the player's own idea."""

import re

import pytest
from playwright.sync_api import expect

from solitaire import Game
from tests.browser.actions import expect_mode, saved, study
from tests.browser.screens import violations
from tests.chromium import PHONE
from tests.tables import MUCH_TO_DO

MARKS = ".arrows > g, .glow.hint:visible, .card.hint"


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_a_plan_goes_by_steps_is_listed_whole_and_leads_to_its_lesson_and_back(sit):
    game = Game.from_seed("spider2", 1)
    while not ((hint := game.hint()).stage == 2 and hint.step == hint.stages[0].moves + 1 > 2 and hint.tip):
        game.play(hint.move)
    for _ in range(hint.stages[0].moves):
        game.undo()
    table = sit(record=game.record(), size=PHONE)
    table.button("Hint").click()
    expect(table.status).to_contain_text(f"Step 1 of {len(hint.stages)}. {hint.stages[0].text}")
    expect(table.page.locator("#toast button")).to_have_text(["Explain", "Play the step", "Next move"])
    table.button("Play the step").click()
    expect(table.status).to_contain_text("Step 2 of")
    table.expect_moves(len(game.moves) + hint.stages[0].moves)

    table.button("Explain").click()
    steps = table.page.get_by_role("dialog").get_by_role("listitem")
    expect(steps).to_contain_text([stage.text for stage in hint.stages])
    expect(steps.get_by_role("img")).to_have_count(hint.steps)
    expect(steps.nth(1)).to_have_attribute("aria-current", "step")
    assert violations(table) == []
    table.page.locator(".lesson-link").click()
    expect_mode(table, "course")
    table.page.keyboard.press("Escape")
    expect(table.status).to_contain_text("Step 2 of")


@pytest.mark.only_on("server")
def test_a_nudge_marks_nothing_counts_as_help_and_is_followed_by_the_move(sit):
    table, hint = sit("/spider4?seed=1", nudge=True), Game.from_seed("spider4", 1).hint()
    table.button("Hint").click()
    expect(table.status).to_contain_text(hint.nudge)
    expect(table.page.locator(MARKS)).to_have_count(0)
    assert '"used_help":true' in table.request("GET", "/export").replace(" ", "")
    table.button("Hint").click()
    expect(table.status).to_contain_text("from column")
    expect(table.page.locator(".arrows > g")).to_have_count(1)
    study(table).get_by_role("button", name="Nudge me").click()
    expect(table.page.locator("#toast button")).to_have_text(["Show the move"])
    expect(table.page.locator(MARKS)).to_have_count(0)


@pytest.mark.soak
def test_an_idea_is_compared_unsaved_and_then_either_is_played(sit):
    table = sit(record=MUCH_TO_DO, size=PHONE)
    faces = table.faces()
    table.button("Hint").click()
    table.button("Explain").click()
    table.button("Why not my move?").click()
    table.named("Stock").click()
    expect(table.status).to_contain_text(re.compile(r"The hint is better\..* costs \d+ points.* You dealt"))
    expect(table.page.locator("#toast button")).to_have_text(["Lesson", "Play mine", "Play the hint"])
    assert (table.faces(), saved(table)["moves"]) == (faces, 0)
    table.button("Undo").click()
    expect(table.status).to_contain_text("Make your own move.")
    table.named("Stock").click()
    table.button("Play the hint").click()
    table.expect_moves(1)
    expect_mode(table, "playing")

    table.settle().button("Hint").click()
    table.button("Explain").click()
    table.button("Why not my move?").click()
    table.named("Stock").click()
    table.button("Play mine").click()
    table.expect_moves(2)
    assert saved(table.settle())["author"] == "player"
