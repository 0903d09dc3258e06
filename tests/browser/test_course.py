"""The course in the page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import expect_mode, saved, study
from tests.browser.screens import SMALL, overlaps, violations
from tests.tables import MUCH_TO_DO


def press(table, name):
    """By keyboard, since a second click that comes at once is passed over."""
    table.button(name).press("Enter")


def answer(table, drill, line):
    """Give a drill of Super Slide its `right` answer or its `wrong` one."""
    expect(table.status).to_contain_text(drill["question"])
    if drill["form"] == "find":
        table.target(drill[line]["moves"][0]["pointer"]["move"]).click()
    else:
        letter = "A" if f"A: {drill[line]['words']}\n" in table.status.text_content() else "B"
        press(table, f"Choose {letter}")
    expect(table.status).to_contain_text("Yes" if line == "right" else "Not this time")
    expect(table.status).to_contain_text(drill["why"])
    press(table, "Next")


@pytest.mark.soak
@pytest.mark.every_host
def test_a_lesson_is_taken_with_a_wrong_answer_coming_round_again_while_the_game_waits(sit):
    table = sit("/slide?seed=1", size=SMALL)
    table.target("L1").click()
    table.expect_moves(1)
    table.settle().menu("Course")
    table.page.get_by_role("button", name="Next lesson").click()
    expect_mode(table, "course")
    path = f"/course/slide/lessons/{table.page.url.partition('#lesson=')[2]}"
    lesson = json.loads(table.request("GET", path))
    expect(table.status).to_have_text(lesson["rule"])
    press(table, "See it on the table")
    for beat in lesson["example"]["beats"]:
        expect(table.status).to_contain_text(beat["ask"])
        for move in beat["moves"]:
            table.target(move["pointer"]["move"]).click()
        if beat["tell"] or not beat["moves"]:
            press(table, "Next")
    expect(table.status).to_contain_text(lesson["evidence"])
    if lesson["caution"]:
        press(table, "Next")
        expect(table.status).to_contain_text(lesson["caution"])
    press(table, "Start the drills")
    first, *rest = lesson["drills"]
    expect(table.page.locator("#aside")).to_contain_text(f"{lesson['title']}: Drill 1 of")
    assert overlaps(table.settle(), ".cell .card", "#toast") == violations(table) == []
    answer(table, first, "wrong")
    for drill in (*rest, first):
        answer(table, drill, "right")
    expect(table.status).to_contain_text(f"{len(rest)} of {len(rest) + 1} drills right at the first try")
    press(table, "All lessons")
    expect(table.page.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("Done")
    table.page.reload()
    expect(table.status).to_have_text(lesson["rule"])
    table.button("Back to the game").click()
    expect_mode(table, "playing")
    table.page.wait_for_function("!location.hash")
    assert saved(table)["moves"] == 1


def review_two_idle_deals(table):
    table.page.keyboard.type("dd")
    table.expect_moves(2)
    panel = study(table)
    table.button("Review this game").click()
    return panel


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_leaving_a_takeaway_s_lesson_returns_to_the_review_as_it_was(sit):
    table = sit(record=MUCH_TO_DO)
    panel = review_two_idle_deals(table)
    panel.get_by_role("button", name="Move 1:").click()
    table.expect_moves(0)
    faces = table.settle().faces()
    panel.get_by_role("button", name="Lesson: ").first.click()
    expect(table.button("See it on the table")).to_be_visible()
    table.page.keyboard.press("Escape")
    expect_mode(table, "reviewing")
    assert table.faces() == faces
    table.button("Done").click()
    table.button("Back to where I was").click()
    table.expect_moves(2)


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_a_review_outlives_a_reload_in_its_lesson(sit):
    table = sit(record=MUCH_TO_DO)
    panel = review_two_idle_deals(table)
    panel.get_by_role("button", name="Lesson: ").first.click()
    expect(table.button("See it on the table")).to_be_visible()
    table.page.reload()
    expect(table.button("See it on the table")).to_be_visible()
    table.page.keyboard.press("Escape")
    expect_mode(table, "reviewing")


@pytest.mark.only_on("server")
def test_the_browser_s_back_button_leaves_a_lesson_for_the_game(sit):
    table = sit("/slide?seed=1")
    address = table.page.url
    for _ in range(2):
        table.settle().menu("Course")
        table.page.get_by_role("button", name="Next lesson").click()
        expect_mode(table, "course")
        table.page.evaluate("history.back()")
        expect_mode(table, "playing")
        assert table.page.url == address
    # The lesson's own button goes back too, so that no entry is left for the browser's to stop at.
    table.page.evaluate("history.forward()")
    expect_mode(table, "course")
    table.button("Back to the game").click()
    table.page.wait_for_function("!location.hash")
    assert table.page.evaluate("navigation.canGoForward")
