"""The coach's review of a whole game."""

import pytest
from playwright.sync_api import expect

from solitaire import Game
from tests.browser.actions import expect_mode, saved, study
from tests.browser.screens import violations
from tests.chromium import PHONE
from tests.helpers import case
from tests.tables import IDLE_DEALS, MUCH_TO_DO

pytestmark = pytest.mark.soak


@pytest.mark.every_host
def test_a_takeaway_is_shown_stepped_through_and_tried_again(sit):
    table, coaching = sit(record=MUCH_TO_DO, watch_speed=6), Game.from_record(IDLE_DEALS).coach()
    table.page.keyboard.type("dd")
    table.expect_moves(2)
    panel = study(table)
    table.button("Review this game").click()
    expect(panel).to_contain_text(coaching.summary)
    expect(panel).to_contain_text(f"Accuracy {coaching.accuracy:.0f}")
    takeaways = panel.get_by_role("list", name="Takeaways").locator("> li")
    expect(takeaways).to_contain_text([takeaway.why for takeaway in coaching.takeaways])
    expect(takeaways.first.get_by_text(coaching.takeaways[0].habit)).to_be_in_viewport()
    expect(takeaways.first.get_by_role("button", name="Lesson: ")).to_be_visible()
    first = next(takeaway for takeaway in coaching.takeaways if takeaway.move == 1)
    panel.get_by_role("button", name="Move 1:").click()
    table.expect_moves(0)
    expect(table.status).to_contain_text("Better (gold)")
    opening = table.faces()

    table.button("Step through").click()
    expect(table.status).to_contain_text(first.stages[0].text)
    table.button("Step back").click()
    expect(table.status).to_contain_text(first.goal)
    assert table.faces() != opening
    table.page.keyboard.press("Escape")
    expect_mode(table, "reviewing")
    assert table.faces() == opening

    table.button("Try again").click()
    expect_mode(table, "trying")
    table.named("Stock").click()
    expect(table.status).to_contain_text(f"it costs {round(100 * first.cost)} points of winning chance. {first.why}")
    table.page.keyboard.press("u")
    expect(table.status).to_contain_text("Find something better")
    for move in first.better:
        table.drag(*table.ends(move))
        expect(table.status).not_to_contain_text("Find something better")
    expect(table.status).to_contain_text("That is better.")
    assert saved(table)["moves"] == 0
    table.button("Play on").click()
    table.expect_moves(len(first.better))
    expect(panel).to_contain_text("Branch from move 0: 2 moves")


@pytest.mark.full
@pytest.mark.only_on("server")
def test_a_lost_hand_is_reviewed_on_a_phone(sit):
    table, coaching = sit(record=case("slide-lost"), size=PHONE), Game.from_record(case("slide-lost")).coach(aim=500)
    table.page.locator("#ending .row button").first.tap()
    panel, length = table.page.locator("#study"), len(coaching.costs)
    expect(panel.get_by_text(coaching.takeaways[0].why).first).to_be_in_viewport()
    expect(panel).to_contain_text("These moves ")
    expect(panel).to_contain_text("Moves that came with a record do not count as yours.")
    graph = panel.get_by_role("img", name="Expected score along the game")
    graph.evaluate("graph => graph.scrollIntoView({block: 'center'})")
    box = graph.bounding_box()
    table.tap((box["x"] + box["width"] * 7 / length, box["y"] + 40))
    table.expect_moves(7)
    panel.get_by_role("slider").press("Home")
    table.expect_moves(0)
    table.button("First takeaway").tap()
    table.expect_moves(coaching.takeaways[0].move - 1)
    expect(table.page.locator("[data-mark=hint], [data-mark=played]")).to_have_count(2)
    expect(panel.locator(".takeaways [aria-current]")).to_be_in_viewport()
    lesser = next(error for error in coaching.errors if error.move not in {one.move for one in coaching.takeaways})
    panel.get_by_role("slider").fill(str(lesser.move - 1))
    here = panel.get_by_role("list", name="This mistake")
    expect(here).to_contain_text(lesser.why)
    expect(here.get_by_role("button", name="Try again")).to_be_visible()
    panel.get_by_text("Every move graded").tap()
    expect(panel.get_by_role("list", name="Every move graded").get_by_role("listitem")).to_have_count(length)
    assert violations(table) == []
    table.button("Done").tap()
    table.button("Back to where I was").tap()
    table.expect_moves(length)


@pytest.mark.only_on("server")
def test_a_review_that_failed_can_be_asked_for_again_and_ends_with_its_game(sit):
    table = sit(record=IDLE_DEALS)
    table.intercept("**/coach", lambda route: route.fulfill(status=503, json={"error": "the coach is away"}), times=1)
    panel = study(table)
    table.button("Review this game").click()
    expect(panel).to_contain_text("The coach is away.")
    table.button("Ask again").click()
    table.button("Try again").click()
    expect_mode(table, "trying")
    table.button("New").click()
    expect_mode(table, "playing")
    expect(panel.get_by_role("heading", level=2)).to_have_text("Study")
    expect(table.button("Try again")).to_be_hidden()
