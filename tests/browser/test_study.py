import re
from datetime import date

import pytest
from playwright.sync_api import expect

from solitaire.core.records import write_record
from tests.browser.actions import expect_mode, study
from tests.chromium import PHONE
from tests.helpers import case, case_tree, record_of, spoiled_spider

pytestmark = pytest.mark.soak


def hindsight(table):
    table.button("Review this game").click()
    table.page.locator(".review summary").first.wait_for()
    table.button("Find the turning point").click()


def test_lose_review_rewind_win(sit):
    tree, point = spoiled_spider()
    table = sit(record=write_record(tree), watch_speed=6)
    panel = study(table, verdict=True)
    expect(panel).to_contain_text("Proven: no sequence of moves wins")
    hindsight(table)
    expect(panel).to_contain_text(f"It slipped at move {point + 1}")
    expect(panel).to_contain_text(re.compile("A mistake|Bad luck"))
    mistake = "A mistake" in panel.inner_text()
    table.button("Show the turning point").click()
    expect(table.page.locator(".arrows > g")).to_have_count(2 if mistake else 1)
    table.button("Redo").click()
    table.button("Redo").click()
    table.expect_moves(point + 2)
    expect(panel).to_contain_text("Proven")
    table.button("Rewind to winnable").click()
    table.expect_moves(point)
    expect(panel).to_contain_text("Still winnable")
    table.button("Next move").click()
    table.expect_moves(point + 1)
    table.button("Show me").click()
    expect(table.page.locator("#ending")).to_contain_text("You won")


@pytest.mark.only_on("server")
def test_opening_study_asks_nothing_about_hidden_cards(sit):
    table, asked = sit("/spider4?seed=1", size=PHONE), []
    table.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    panel = study(table)
    expect(panel.get_by_role("table")).to_contain_text("Cards not yet seen")
    table.named("Stock").click()
    expect(panel).to_contain_text("Move 1 of 1")
    assert not {"verdict", "review", "hint", "analyse", "judge", "coach"} & set(asked)
    assert panel.bounding_box()["width"] == PHONE[0]


@pytest.mark.only_on("server")
def test_a_late_verdict_is_never_shown_for_the_next_position(sit):
    table, held = sit("/spider4?seed=1"), []
    table.intercept("**/verdict", lambda route: held.append(route))
    panel = study(table, verdict=True)
    with table.page.expect_request("**/verdict"):
        table.named("Stock").click()
    answer = '{"payoff": %d, "proven": true, "line": ["deal"], "best": 1, "rewind": null, "searching": false}\n'
    table.page.wait_for_timeout(200)
    held[-1].fulfill(body=answer % 1)
    held[0].fulfill(body=answer % 0)
    table.page.wait_for_timeout(200)
    expect(panel.locator(".verdict")).to_have_text("Still winnable")


def test_the_super_slide_review_graphs_and_explains_each_drop(sit):
    table = sit(record=case("slide-two-sets"))
    panel = study(table)
    expect(panel).to_contain_text("One more discard would kill: 3, 4, 8, 10, Q.")
    table.page.get_by_role("switch", name="Mark the arrows").check()
    expect(table.target("L1")).to_have_accessible_name("Slide row 1 right, discards")
    hindsight(table)
    expect(panel).to_contain_text("second king discarded: no set of kings (proven)")
    expect(panel.get_by_role("img", name="Best reachable score, from 819")).to_be_visible()


def test_scrub_bookmark_and_return_to_a_branch(sit):
    table = sit(record=record_of(case_tree("slide-perfect"), 9))
    panel = study(table)
    expect(panel).to_contain_text("Move 9 of 9")
    panel.get_by_role("slider").fill("4")
    table.expect_moves(4)
    table.button("Bookmark this position").click()
    table.page.keyboard.type("t1t2" if case_tree("slide-perfect").moves()[4] != "T1" else "t2t1")
    table.expect_moves(6)
    panel.get_by_role("button", name="Branch from move 4: 5 moves").click()
    table.expect_moves(9)
    table.button("Bookmark: Move 4").click()
    table.expect_moves(4)


def test_the_daily_deal_history_and_confirmed_deletion(sit):
    table = sit("/slide?seed=1")
    table.menu("Daily deal")
    table.button("Play today's deal").click()
    expect(table.page.locator("#seed")).to_have_text(date.today().isoformat())
    table.target("L1").click()
    table.button("New").click()
    table.expect_moves(0)
    table.menu("History and statistics")
    history = table.page.get_by_role("dialog", name="History")
    expect(history.get_by_role("listitem")).to_contain_text(f"Lost · seed {date.today()}")
    for answer, left in (("Keep", "Lost ·"), ("Delete", "No games yet")):
        history.get_by_role("button", name="Delete").click()
        table.page.get_by_role("dialog", name="Delete this game?").get_by_role("button", name=answer).click()
        expect(history.get_by_role("listitem")).to_contain_text(left)


def test_a_record_goes_out_by_download_and_link_and_comes_in_by_paste_pick_and_drop(sit):
    record = write_record(case_tree("slide-two-sets"))
    table = sit(record=record, context={"permissions": ["clipboard-read", "clipboard-write"]})
    table.menu("Share the record")
    with table.page.expect_download() as download:
        table.page.get_by_role("link", name="Download").click()
    assert download.value.path().read_text() == record
    table.button("Copy link to position").click()
    table.button("Copy the link anyway").click()
    expect(table.status).to_have_text("Link copied.")
    table.open(table.page.evaluate("navigator.clipboard.readText()").removeprefix(table.url)).expect_moves(14)

    table.menu("Open")
    table.page.get_by_role("textbox").fill(record + " P11")
    table.button("Open").click()
    expect(table.page.get_by_role("alert")).to_contain_text("Move 15 (P11): row 1, column 1 already holds")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": (record + " L1").encode("utf-16")}
    table.page.locator("input[type=file]").set_input_files(file)
    table.expect_moves(15)

    drop = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'x.txt')); return data }"
    table.page.dispatch_event(
        "#felt", "drop", {"dataTransfer": table.page.evaluate_handle(drop, case("spider4-tall-column"))}
    )
    table.expect_moves(68)


def test_a_restart_in_another_window_switches_the_verdict_off(sit):
    table = sit("/slide?seed=1")
    table.page.keyboard.type("l1")
    table.expect_moves(1)
    other = sit("/slide?seed=1")
    study(other, verdict=True)
    table.menu("Restart")
    other.expect_moves(0)
    assert not other.page.get_by_role("switch", name="Tell me").is_checked()


def test_every_press_of_the_verdicts_next_move_is_played(sit):
    table = sit("/spider1?seed=11")
    expect(study(table, verdict=True)).to_contain_text("Still winnable")
    table.button("Next move").evaluate("button => { for (let i = 0; i < 4; i++) button.click() }")
    table.expect_moves(4)
    table.page.evaluate("buttons => buttons.forEach(b => b.click())", presses(table, "Next move", "Next move", "Undo"))
    expect(table.settle().page.locator("#study")).to_contain_text("Move 4 of 5")
    expect(table.page.locator("#study")).to_contain_text("Still winnable")
    table.settle().expect_moves(4)
    table.page.evaluate("buttons => buttons.forEach(b => b.click())", presses(table, "Next move", "Show me"))
    expect(table.page.locator("#toast")).to_contain_text("Playing the best line that was found.")


def presses(table, *names):
    return [table.button(name).element_handle() for name in names]


@pytest.mark.full
@pytest.mark.only_on("server")
def test_hindsight_on_a_phone_shows_its_wait_and_then_its_answer(sit):
    table, held = sit(record=case("slide-lost"), size=PHONE), []
    table.intercept("**/review", lambda route: held.append(route))
    table.button("Review").click()
    table.page.locator(".review summary").first.wait_for()
    with table.page.expect_request("**/review"):
        table.button("Find the turning point").click()
    expect(table.status).to_contain_text("Reviewing.")
    expect(table.page.get_by_text("Waiting for the solver")).to_be_in_viewport()
    held[0].continue_()
    expect(table.button("Show the turning point")).to_be_in_viewport(ratio=0.99)
    expect(table.page.get_by_text("One more discard")).to_be_hidden()
    table.button("Undo").click()
    expect_mode(table.settle(), "reviewing")


def test_a_review_praises_no_moves_that_were_never_made(sit):
    table = sit("/spider1?seed=11")
    study(table).get_by_role("button", name="Review this game").click()
    expect(table.page.locator(".review")).to_contain_text("No move has been made yet.")
    table.button("Find the turning point").click()
    expect(table.page.locator("#study")).to_contain_text("No move to review yet")


def test_history_breaks_no_figure_and_gives_a_record_no_time(sit):
    table = sit(record=case("slide-perfect"), size=PHONE)
    table.menu("History and statistics")
    figures = table.page.locator(".games .figure")
    expect(figures).to_have_text(["Score 819", "154 moves", re.compile(str(date.today().year))])
    assert figures.evaluate_all("all => all.map(e => e.getClientRects().length)") == [1, 1, 1]
