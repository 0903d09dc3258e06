"""Playing on from a position whose unknown cards the player names as they come."""

import json

import pytest
from playwright.sync_api import expect

from solitaire.core.cards import parse_card
from tests.browser.positions import LATE, LATE_FACES, key, type_table
from tests.chromium import PHONE

pytestmark = pytest.mark.soak
on_the_server = pytest.mark.only_on("server")
DEALT = "AC AC 2C 2C AD AD 3C 4C 5C 6C"


def question(table, column):
    return table.page.get_by_label(f"Which card came in column {column}?")


def turn_up(table):
    """The 7♠ leaves column 8, for the 8♠."""
    table.page.keyboard.type("81")
    expect(question(table, 8)).to_be_visible()


def expect_last(table, column, name):
    expect(table.cards(column).last).to_have_accessible_name(name)
    table.settle()


def correct(table, column, name):
    table.tap(table.spot(table.cards(column).last))
    key(table, name).click()


class DealtGame:
    """The game in the other program, played here through the service."""

    def __init__(self, table):
        self.table = table
        self.state = json.loads(table.request("POST", "/open", {"game": "spider1"}))

    def ask(self, kind, **body):
        path = f"/games/{self.state['id']}/{kind}"
        return json.loads(
            self.table.request("POST", path, {"revision": self.state["revision"], **body}).splitlines()[-1]
        )

    def play(self, move):
        """The cards that the move shows, a deal's together."""
        self.state = self.ask("changes", action="play", move=move)
        view = self.state["view"]
        faces = {card["id"]: card["face"] for pile in view["columns"] + view["runs"] for card in pile}
        shown = [event for event in self.state["events"] if event["kind"] in ("dealt", "turned")]
        return [faces[card] for event in shown for card in event["cards"]]


@pytest.mark.full
@pytest.mark.parametrize("deals", [1, None], ids=["past-a-deal", "to-the-end"])
def test_a_copied_table_gets_the_hints_of_its_dealt_game(sit, deals):
    table = sit("/spider1?seed=1")
    other = DealtGame(table)
    names = {parse_card(f"{rank}S").name: rank for rank in "A23456789TJQK"}
    columns = [f"{5 if i < 4 else 4}? {names[name]}" for i, (name,) in enumerate(table.faces())]
    table.menu("Set up a position")
    expect(table.status).to_contain_text("Copy your table")
    type_table(table, columns)
    table.button("Play").click()
    expect(table.button("Hint")).to_be_enabled()
    moves = []
    while other.state["status"] == "playing":
        hint = other.ask("hint")
        table.page.keyboard.press("h")
        expect(table.status).to_contain_text(hint["text"])
        table.page.keyboard.press("g")
        if moves.count("deal") == deals:
            return
        moves.append(hint["move"])
        came = other.play(hint["move"])
        table.expect_moves(other.state["moves"])
        while table.page.locator('#table[aria-busy="false"]').wait_for(state="attached") or (
            asked := table.page.get_by_label("card to be named").count()
        ):
            table.page.keyboard.type(" ".join(came[:asked]) + "\n")
            came = came[asked:]
    expect(table.page.locator("#ending")).to_contain_text("You won!")
    assert json.loads(table.request("GET", "/statistics/spider1"))["played"] == 1


@on_the_server
def test_cards_are_named_by_a_tap_each_and_a_slip_is_corrected_later(sit):
    table = sit(record=LATE, size=PHONE)
    table.drag(*table.ends("8-1"))
    expect(question(table.settle(), 8)).to_be_visible()
    table.open(record=f"{LATE}moves: 1-2")
    expect(question(table, 8)).to_be_visible()
    expect(table.status).to_contain_text("ove 1 (1-2)")
    key(table, "king of clubs").tap()
    expect(table.status).to_contain_text("No K♣ is left")
    key(table, "queen of hearts").tap()
    expect_last(table, 8, "queen of hearts")
    table.named("Stock").tap()
    for column, word in enumerate(DEALT.split(), 1):
        expect(question(table, column)).to_be_visible()
        key(table, parse_card(word).name).tap()
    expect_last(table, 10, "6 of clubs")
    table.menu("Correct a card")
    table.page.get_by_label("The wrong card").press("Escape")
    expect(table.button("Hint")).to_be_enabled()
    table.menu("Correct a card")
    table.page.get_by_label("The wrong card").select_option(label="Column 8: queen of hearts")
    key(table, "queen of diamonds").tap()
    expect(table.status).to_contain_text("Corrected: Q♦ in column 8")
    table.page.reload()
    assert table.settle().faces()[7] == ["queen of diamonds", "4 of clubs"]
    table.expect_moves(2)


@on_the_server
def test_the_question_follows_undo_redo_restart_and_a_second_tab(sit):
    table = sit(record=LATE)
    turn_up(table)
    table.page.keyboard.press("u")
    table.expect_moves(0)
    expect(question(table, 8)).to_be_hidden()
    assert table.settle().faces() == LATE_FACES
    table.page.keyboard.press("y")
    expect(question(table, 8)).to_be_focused()
    table.menu("Restart")
    expect(question(table, 8)).to_be_hidden()
    turn_up(table.settle())
    table.button("Hint").click()
    expect(table.status).to_contain_text("column 8")
    second = sit(table.page.url.removeprefix(table.url))
    question(second, 8).fill("qh 2c")
    second.page.keyboard.press("Enter")
    expect(second.status).to_contain_text("1 card came, not 2")
    question(second, 8).fill("q")
    second.page.keyboard.press("Enter")
    expect(second.status).to_contain_text("“q” needs a suit")
    question(second, 8).fill("")
    second.button("Hint").click()
    second.page.keyboard.type("qh")
    second.page.keyboard.press("Enter")
    expect_last(table, 8, "queen of hearts")
    expect(question(table, 8)).to_be_hidden()


@on_the_server
def test_a_card_named_without_a_connection_is_sent_when_it_is_back(sit):
    table = sit(record=LATE)
    turn_up(table)
    table.intercept("**/api/**", lambda route: route.abort())
    table.page.keyboard.type("qh\n")
    expect(table.status).to_contain_text("cannot be reached")
    table.page.unroute("**/api/**")
    table.settle().page.reload()
    expect_last(table, 8, "queen of hearts")


@on_the_server
def test_two_cards_are_exchanged_and_a_correction_that_breaks_a_move_is_refused(sit):
    table = sit(record=LATE, gauge=True)
    turn_up(table)
    table.page.keyboard.type("qh\n")
    expect_last(table, 8, "queen of hearts")
    expect(table.page.locator('.gauge[aria-busy="false"]')).to_contain_text("%")
    table.menu("Correct a card")
    correct(table, 1, "2 of clubs")
    expect(table.status).to_contain_text("ove 1")
    assert table.faces()[0][-1] == "7 of spades"
    correct(table, 8, "6 of hearts")
    expect(table.status).to_contain_text("one 6♥ too many")
    correct(table, 10, "queen of hearts")
    expect(table.status).to_contain_text("Corrected: 6♥ in column 8, Q♥ in column 10")
    table.expect_moves(1)


@on_the_server
def test_the_solver_waits_for_the_unknown_cards_which_can_be_dealt_at_random(sit):
    table = sit(record=LATE)
    expect(table.page.locator(".figures .seed")).to_be_hidden()
    table.page.locator("#more").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("A position · 0 moves")
    table.page.keyboard.press("Escape")
    table.button("Auto-finish").click(force=True)
    expect(table.status).to_contain_text("44 cards are still unknown")
    table.button("Study").click()
    table.page.get_by_role("switch", name="Tell me").check()
    expect(table.page.locator("#study")).to_contain_text("needs every card")
    table.button("Study").click()
    turn_up(table)
    table.button("Deal the unknown cards at random").click()
    expect(table.status).to_contain_text("The unknown cards are dealt")
    expect(question(table, 8)).to_be_hidden()
    table.settle().named("Stock").click()
    table.expect_moves(2)
    assert sum(map(len, table.settle().faces())) == 71
    expect(table.page.get_by_label("card to be named")).to_have_count(0)


@on_the_server
def test_watching_stops_at_the_question_which_waits_behind_the_other_modes(sit):
    table = sit(record=LATE, speed="normal", watch_speed=6)
    asked = table.page.get_by_label("Which card came in column")
    table.menu("Watch hints play")
    expect(asked).to_be_visible()
    waiting = table.settle().faces()
    table.menu("Set up a position")
    expect(asked).to_be_hidden()
    table.button("Close").click()
    expect(asked).to_be_focused()
    table.menu("History and statistics")
    expect(table.page.get_by_role("dialog")).to_contain_text("a position")
    table.page.keyboard.press("Escape")
    table.button("New").click()
    expect(asked).to_be_hidden()
    table.button("Back to the last game").click()
    expect(asked).to_be_visible()
    assert table.settle().faces() == waiting
