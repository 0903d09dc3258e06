import re

import pytest
from playwright.sync_api import expect

from solitaire import Game, catalog
from tests.chromium import DESKTOP, PHONE
from tests.helpers import case, case_tree, record_of

KIT = catalog.DEFINITIONS["slide"]
PERFECT = case_tree("slide-perfect")


@pytest.mark.soak
@pytest.mark.parametrize(
    ("size", "played"),
    [
        (DESKTOP, PERFECT.depth - 24),
        pytest.param(DESKTOP, 0, marks=pytest.mark.full),
        pytest.param(PHONE, 0, marks=pytest.mark.full),
    ],
    ids=["mouse-end", "mouse-whole", "finger-whole"],
)
@pytest.mark.only_on("server")
def test_a_hand_to_819_by_click_and_drag(sit, size, played):
    table = sit(f"/slide?seed={PERFECT.seed}", record=record_of(PERFECT, played) if played else "", size=size)
    for count, move in enumerate(PERFECT.moves()[played:], played + 1):
        target = table.spot(table.target(move), 20)
        if count % 4:
            table.tap(target)
        else:
            table.drag(table.spot(table.named("Stock").get_by_role("img"), 30), target)
        table.expect_moves(count)
    expect(table.status).to_contain_text("Perfect! You won. Score 819")
    expect(table.page.locator(".grades .reached")).to_have_count(3)


@pytest.mark.full
@pytest.mark.only_on("server")
def test_a_whole_hand_typed_without_waiting(sit):
    table = sit(f"/slide?seed={PERFECT.seed}", speed="fast")
    table.page.keyboard.type("".join(PERFECT.moves()).lower())
    expect(table.page.locator("#ending")).to_contain_text("Score 819")


def test_each_set_shows_and_announces_its_sum(sit):
    tree = case_tree("slide-two-sets")
    table = sit(record=record_of(tree, -1))
    table.target(tree.moves()[-1]).click()
    expect(table.page.locator(".sum")).to_have_text(["1 × 1 = 1", "5 × 2 = 10"])
    expect(table.status).to_contain_text("Set of aces: 1 × 1 = 1. Set of 5s: 5 × 2 = 10.")


@pytest.mark.only_on("server")
def test_hover_and_focus_preview_the_push_without_playing(sit):
    table = sit("/slide?seed=1")
    card = table.named("Row 1, column 4").get_by_role("img")
    resting = table.spot(card)
    table.target("L1").hover()
    assert table.spot(card)[0] > resting[0]
    expect(card).to_have_class(re.compile("discarded"))
    table.page.mouse.move(5, 500)
    assert table.spot(card) == resting
    table.page.keyboard.press("Shift")
    table.target("T4").focus()
    assert table.spot(card)[1] > resting[1]
    table.expect_moves(0)


@pytest.mark.only_on("server")
def test_a_taken_cell_refuses_and_a_low_score_is_lost(sit):
    table = sit("/slide?seed=1")
    table.named("Row 2, column 2").click()
    expect(table.status).to_contain_text("That cell is taken")
    table.open(record=case("slide-lost"))
    expect(table.status).to_contain_text(f"lost. Score {Game.from_record(case('slide-lost')).score}")


def test_an_opening_set_is_explained(sit):
    table = sit(f"/slide?seed={case_tree('slide-opening-set').seed}")
    expect(table.status).to_contain_text("That puts 819 out of reach")


@pytest.mark.soak
def test_watch_plays_the_hints_until_stopped(sit):
    table = sit("/slide?seed=1", watch_speed=6)
    table.button("Hint").click()
    table.button("Watch").click()
    expect(table.page.locator("#moves")).to_have_text(re.compile(r"^\d\d"))
    table.button("Stop").click()
    played, game = int(table.settle().page.locator("#moves").inner_text()), Game.from_seed("slide", 1)
    for _ in range(played):
        game.play(game.hint(aim=500).move)
    table.menu("Share the record")
    expect(table.page.get_by_role("textbox", name="Record")).to_have_value(game.record())
