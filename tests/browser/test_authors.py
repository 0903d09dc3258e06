"""The page says who chose each move, and a review is of the line that was asked for."""

import json

import pytest
from playwright.sync_api import expect

from tests.helpers import case_tree

pytestmark = [pytest.mark.only_on("server"), pytest.mark.soak]
LOST = case_tree("slide-lost")


def authors(table):
    return json.loads(table.settle().request("GET", "/export").splitlines()[1])["authors"]


def test_each_way_of_playing_for_the_player_is_marked_and_the_review_shows_it(sit):
    table = sit("/slide?seed=1", watch_speed=1)
    table.page.keyboard.type("l1")
    table.settle().button("Hint").click()
    table.page.get_by_role("button", name="Play it").or_(table.button("Next move")).click()
    table.expect_moves(2)
    table.menu("Watch hints play")
    table.expect_moves(3)
    table.button("Stop").click()
    table.button("Study").click()
    table.page.get_by_label("Tell me").check()
    table.page.locator("#study").get_by_role("button", name="Next move").click()
    table.expect_moves(4)
    assert authors(table) == "phws"

    table.button("Review this game").click()
    study = table.page.locator("#study")
    expect(study).to_contain_text("1 of the 4 moves counts as yours.")
    study.get_by_text("Every move graded").click()
    for words in ("Move 2: played by a hint", "Move 3: played by Watch", "Move 4: played by the solver"):
        expect(study).to_contain_text(words)


@pytest.mark.full
def test_history_reviews_the_line_of_its_row_and_the_table_its_own(sit):
    table = sit(f"/slide?seed={LOST.seed}")
    table.page.keyboard.type("".join(LOST.moves()).lower())
    expect(table.status).to_contain_text("This hand is lost")
    table.button("Restart").click()
    table.page.keyboard.type("t1" if LOST.moves()[0] != "T1" else "t2")
    table.expect_moves(1)
    table.menu("History and statistics")
    table.page.get_by_role("dialog").get_by_role("button", name="Review", exact=True).click()
    study = table.page.locator("#study")
    expect(study).to_contain_text(f"After move {LOST.depth} of {LOST.depth}")
    table.expect_moves(LOST.depth)
    table.page.get_by_role("slider", name="Move").fill("14")
    table.expect_moves(14)
    table.settle().page.reload()
    expect(study).to_contain_text(f"After move 14 of {LOST.depth}")
    table.button("Done").click()
    table.button("Back to where I was").click()
    table.expect_moves(1)
    table.button("Review this game").click()
    expect(study).to_contain_text("After move 1 of 1")


def test_an_import_is_answered_even_if_its_dialog_is_closed_meanwhile(sit):
    table, held = sit("/slide?seed=1"), []
    table.intercept("**/import", lambda route: held.append(route))
    table.menu("Export or import")
    table.page.locator("input[type=file]").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"x"})
    expect(table.page.get_by_role("dialog")).to_contain_text("Importing")
    table.page.keyboard.press("Escape")
    held[0].continue_()
    expect(table.status).to_contain_text("Could not import a.txt: this is not a file made by")
