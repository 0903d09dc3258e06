"""The coach while a game is played: the gauge, plans, a move judged, the tutor, and hints that explain."""

import json
import re
from functools import partial
from itertools import chain

import pytest
from playwright.sync_api import expect

from solitaire import Game
from tests.browser.actions import expect_mode, saved, study
from tests.browser.positions import WON, mixed_stack
from tests.browser.screens import violations
from tests.chromium import PHONE
from tests.helpers import case_tree, record_of
from tests.tables import LATE, MUCH_TO_DO


def switch(table, name):
    return table.page.locator("#study").get_by_role("switch", name=name)


def test_the_tutor_holds_a_mistake_back_before_any_card_is_shown(sit):
    table, game = sit(record=MUCH_TO_DO, tutor=True, gauge=True), Game.from_record(MUCH_TO_DO)
    expect(table.page.locator("#gauge")).to_have_text(f"{game.analyse().value:.0%}")
    before = table.faces()
    table.named("Stock").click()
    expect(table.status).to_contain_text(re.compile("A (mistake|blunder): it costs .* You dealt with"))
    assert (table.faces(), saved(table)["moves"]) == (before, 0)
    table.button("Take it back").click()
    expect_mode(table, "playing")

    table.named("Stock").click()
    table.button("Show better").click()
    expect_mode(table, "showing")
    table.page.keyboard.press("Escape")
    table.named("Stock").click()
    table.button("Play it anyway").click()
    table.expect_moves(1)
    table.button("Undo").click()
    table.settle().drag(*table.ends(game.hint().move))
    table.expect_moves(1)
    expect_mode(table, "playing")


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_moves_typed_behind_a_held_one_are_dropped_and_a_silent_tutor_holds_nothing(sit):
    table = sit(record=MUCH_TO_DO, tutor=True)
    table.page.keyboard.type("dd")
    expect(table.button("Take it back")).to_be_focused()
    table.page.keyboard.press("Enter")
    expect_mode(table.settle(), "playing")
    assert saved(table)["moves"] == 0

    table.intercept("**/judge", lambda route: None)
    table.page.keyboard.press("d")
    table.button("Play it now").click()
    table.expect_moves(1)
    table.intercept("**/judge", lambda route: route.fulfill(status=503, json={"error": "the coach is away"}))
    table.page.keyboard.press("d")
    table.expect_moves(2)
    expect(table.status).to_contain_text("The coach did not judge that move: the coach is away")


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_the_tutor_judges_a_move_that_ends_a_review_and_is_read_whole_on_a_phone(sit):
    table = sit(record=MUCH_TO_DO, size=PHONE, tutor=True, gauge=True)
    expect(table.page.locator("#gauge")).to_contain_text("%")
    study(table)
    table.button("Review this game").tap()
    expect_mode(table, "reviewing")
    table.named("Stock").tap()
    expect(table.status).to_contain_text("of winning chance. You dealt")
    assert table.status.evaluate("words => words.scrollHeight <= words.clientHeight")
    assert saved(table)["moves"] == 0


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_a_plan_is_previewed_without_its_hidden_card_and_can_be_stepped_through_and_played(sit):
    table, plans = sit(record=MUCH_TO_DO, watch_speed=6), Game.from_record(MUCH_TO_DO).analyse().plans
    before, panel = table.faces(), study(table)
    switch(table, "Show the best plans").check()
    buttons = panel.get_by_role("list", name="Plans").get_by_role("button")
    expect(buttons).to_contain_text([f"{plan.value:.0%} {plan.goal}" for plan in plans])
    by_mouse = (buttons.first.hover, table.button("New").hover)
    by_keys = (
        partial(switch(table, "Show the best plans").press, "Tab"),
        partial(table.page.keyboard.press, "Shift+Tab"),
    )
    for point, leave in (by_mouse, by_keys):
        point()
        expect(table.page.locator("html")).to_have_attribute("data-supposed", "preview")
        assert table.faces() != before
        assert sorted(chain(*table.faces())) == sorted(chain(*before))
        leave()
        expect(table.page.locator("html")).not_to_have_attribute("data-supposed", "preview")
        assert table.faces() == before

    buttons.first.click()
    expect(table.status).to_contain_text("It leads to this table.")
    table.page.keyboard.press("ArrowRight")
    expect(table.status).not_to_contain_text("It leads to this table.")
    source, target = re.findall(r"\d+", plans[0].moves[0])[:2]
    expect(table.status).to_contain_text(f"from column {source} to column {target}.")
    assert (violations(table), saved(table)["moves"]) == ([], 0)
    table.button("Play it").click()
    table.expect_moves(len(plans[0].moves))
    table.button("New").click()
    expect(switch(table, "Show the best plans")).not_to_be_checked()


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_was_that_a_good_move_on_a_phone(sit):
    table = sit(record=MUCH_TO_DO, size=PHONE)
    before, panel = table.faces(), study(table)
    table.button("Was that a good move?").tap()
    expect(panel).to_contain_text("No move has been made yet.")
    table.named("Stock").tap()
    table.button("Was that a good move?").tap()
    expect(panel.get_by_text("You dealt with")).to_be_in_viewport()
    expect(panel.get_by_role("button", name="Lesson: ")).to_be_visible()
    table.button("Show better").tap()
    expect_mode(table, "showing")
    assert (table.faces(), saved(table)["moves"]) == (before, 1)
    table.button("Take it back").tap()
    table.expect_moves(0)
    expect(panel).not_to_contain_text("You dealt")


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_the_tutor_judges_each_move_of_a_carried_stack(sit):
    count, move = mixed_stack()
    table, judged = sit(record=record_of(WON, count), carry_stacks=True, tutor=True), []

    def fault_the_second(route):
        judged.append(moves := route.request.post_data_json["moves"])
        played = {"move": moves[-1], "text": "", "cards": [], "target": 0}
        fault = {"cost": 0.2, "grade": "blunder", "better": {"moves": moves[-1:], "goal": "Go on."}}
        answer = {"cost": 0, "grade": None, "better": None, "why": "", "final": True, "played": played}
        route.fulfill(body=json.dumps(answer | (fault if len(moves) == 2 else {})) + "\n")

    table.intercept("**/judge", fault_the_second)
    table.drag(*table.ends(move))
    table.button("Show better").click()
    expect(table.status).to_contain_text("Move 1 of 2. Go on.")
    assert ([len(moves) for moves in judged], saved(table)["moves"]) == ([1, 2, 3], count)


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_super_slide_hints_follow_the_aim_and_study_lists_the_recycled_cards(sit):
    game = Game.from_record(record_of(case_tree("slide-perfect"), 12))
    while game.hint(aim=500).move == game.hint().move:
        game.play(game.hint().move)
    table = sit(record=game.record())
    panel = study(table)
    recycled = [face[0].replace("T", "10") for face in saved(table)["view"]["recycled"]]
    assert recycled
    expect(panel.get_by_role("list", name="Recycled").get_by_role("listitem")).to_have_text(recycled)
    expect(panel.get_by_label("Score to aim for")).to_have_value("500")
    for aim in (500, 819):
        panel.get_by_label("Score to aim for").select_option(str(aim))
        table.button("Hint").click()
        expect(table.target(game.hint(aim=aim).move)).to_have_attribute("data-mark", "hint")


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_the_coach_works_with_unknown_cards_and_hindsight_says_why_it_cannot(sit):
    table = sit(record=LATE, gauge=True)
    panel = study(table, verdict=True)
    expect(panel).to_contain_text("needs every card")
    switch(table, "Tell me").uncheck()
    switch(table, "Show the best plans").check()
    expect(table.page.locator("#gauge")).to_contain_text("%")
    panel.locator(".plan").first.click()
    expect(table.status).to_contain_text("It leads to this table.")
    table.page.keyboard.press("Escape")
    table.page.keyboard.type("12")
    expect(panel).to_contain_text("First name the card")
    table.button("Was that a good move?").click()
    expect(panel).to_contain_text("You played: Move 9♥")
    table.button("Review this game").click()
    table.button("Find the turning point").click()
    expect(panel).to_contain_text("needs every card")
    expect(panel).to_contain_text("Every move graded (1)")
