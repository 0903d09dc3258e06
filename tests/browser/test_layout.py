"""Words never cover cards, and the table suits the hand that holds it."""

import json
import math
from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import made_up_hint
from tests.browser.screens import SIZES, SMALL, boxes, in_full, next_frame, overlaps, resize
from tests.chromium import DESKTOP, PHONE, SIDEWAYS
from tests.helpers import case

# How the table is drawn does not depend on the host.
pytestmark = [pytest.mark.only_on("server"), pytest.mark.soak]
TALL = Path(__file__).with_name("spider-hint-over-tall-column.txt").read_text(encoding="utf-8")
BOXES = "all => all.map(e => e.getBoundingClientRect().toJSON())"
PLAYABLE = ".column .card, .stock, .cell, .arrow"


def hint(table):
    """Ask a stand-in for the advisor, whose plans come with as many buttons as any, and with words long and short."""
    reasons = cycle(
        ["It is part of a plan that turns a card in column 3 and joins two runs in suit. " * 2, "It helps."]
    )

    def answer(route):
        view = table.page.request.get(route.request.url.removesuffix("/hint")).json()["view"]
        moves = [
            {"move": move, "cards": [int(card)], "target": int(column)}
            for card, grab in view.get("grabs", {}).items()
            for column, move in grab["moves"].items()
        ]
        pointer = moves[0] if moves else {"move": "L2", "cards": [], "target": "L2"}
        route.fulfill(body=json.dumps(made_up_hint(pointer, f"Play {pointer['move']}.", next(reasons))) + "\n")

    table.intercept("**/hint", answer)
    table.button("Hint").click()
    table.button("Next move").wait_for()


def drawn(table, selector, part):
    return table.page.locator(selector).evaluate_all(f"all => all.map(e => getComputedStyle(e, '{part}').content)")


@pytest.mark.parametrize(
    ("game", "mirrored"),
    [
        ("spider", False),
        ("slide", True),
        pytest.param("spider", True, marks=pytest.mark.full),
        pytest.param("slide", False, marks=pytest.mark.full),
    ],
)
def test_a_hint_covers_nothing_and_moves_nothing_with_study_open_or_shut(sit, game, mirrored):
    record = TALL if game == "spider" else case("slide-two-sets")
    table = sit(record=record, stock_right=mirrored, buttons_below=mirrored)
    before = boxes(table, PLAYABLE)
    hint(table)
    assert boxes(table, PLAYABLE) == before
    for _study in ("shut", "open"):
        for size in SIZES:
            resize(table, size)
            assert overlaps(table, "#toast", f"{PLAYABLE}, .score, .bar button, #study") == [], size
            [toast] = boxes(table, "#toast")
            for box in boxes(table, "#toast button"):
                assert toast["left"] <= box["left"] < box["right"] <= toast["right"] <= size[0], size
                assert toast["top"] <= box["top"] < box["bottom"] <= toast["bottom"] <= size[1], size
        table.button("Study").click()


@pytest.mark.parametrize("size", [SIDEWAYS, *in_full(PHONE)], ids=str)
def test_the_end_of_a_tall_column_can_be_tapped_while_a_hint_shows(sit, size):
    table = sit(record=TALL, size=size, one_tap=False)
    hint(table)
    tallest = max(range(1, 11), key=lambda column: table.column(column).locator(".card").count())
    last = table.cards(tallest).last
    table.tap(table.spot(last, 15))
    expect(last).to_contain_class("picked")
    expect(table.button("Stop")).to_be_hidden()


@pytest.mark.parametrize("size", [SMALL, *in_full(DESKTOP, PHONE, SIDEWAYS)], ids=str)
def test_stop_stays_put_while_the_words_change(sit, size):
    table = sit(record=TALL, size=size, watch_speed=4)
    hint(table)
    table.menu("Watch hints play")
    places = []
    for _ in range(3):
        expect(table.status).not_to_have_text(table.status.text_content())
        places.append(table.button("Stop").bounding_box())
    assert places == places[:1] * 3


def test_columns_show_their_numbers_while_words_use_them(sit):
    table = sit(record=TALL, size=PHONE)
    assert drawn(table, ".column", "::after") == ["none"] * 10
    hint(table)
    expect(table.status).to_contain_text("column")
    assert [text.split('"')[1] for text in drawn(table, ".column", "::after")] == [str(n) for n in range(1, 11)]


def test_face_down_cards_lie_apart_or_are_counted_in_a_figure(sit):
    table, counted = sit(record=case("spider4-tall-column")), 0
    for size in SIZES:
        resize(table, size)
        for column, figure in enumerate(drawn(table, ".tally", "::after")):
            tops = [box["top"] for box in table.column(column + 1).locator(".card").evaluate_all(BOXES)]
            down = table.column(column + 1).locator(".down").count()
            assert figure == f'"{down}"' or all(tops[i + 1] - tops[i] >= 5 for i in range(down)), (size, column)
            counted += figure != "none"
    assert counted


@pytest.mark.parametrize("name", ["spider4-lost", "slide-perfect", *in_full("spider4-won", "slide-lost")])
def test_an_ending_keeps_its_buttons_in_a_row_and_its_facts_whole(sit, name):
    table = sit(record=case(name), size=PHONE)
    expect(table.page.locator("#ending")).to_be_visible()
    for size in (PHONE, SMALL):
        resize(table, size)
        [ending] = boxes(table, "#ending")
        assert 0 <= ending["left"] < ending["right"] <= size[0]
        assert len({box["top"] for box in boxes(table, "#ending .row button")}) == 1
        assert table.page.locator("#ending .row button").evaluate_all(
            "bs => bs.every(b => b.scrollWidth <= b.clientWidth)"
        )
        facts = table.page.locator("#ending p span").all()
        assert all(fact.bounding_box()["height"] < 20 for fact in facts if len(fact.text_content()) < 30)
        assert overlaps(table, "#ending", ".cell, .bar button") == []


def test_a_long_review_keeps_its_headline_in_view(sit):
    table = sit(record=case("slide-lost"), size=PHONE)
    table.page.locator("#ending").get_by_role("button", name="Review").click()
    table.page.locator(".review summary").first.wait_for()
    table.button("Find the turning point").click()
    last = table.page.locator("#study .places").filter(has_text="Move").get_by_role("button").last
    last.wait_for(timeout=200_000)
    last.evaluate("e => e.scrollIntoView({block: 'end'})")
    headline = table.page.locator("#study .verdict").last
    expect(headline).to_be_in_viewport(ratio=0.99)
    assert headline.bounding_box()["y"] >= math.floor(boxes(table, "#study .heading")[0]["bottom"])


@pytest.mark.parametrize("game", ["spider4", "slide"])
def test_the_table_settings_show_at_once_and_are_kept(sit, game):
    table = sit(f"/{game}?seed=1", size=PHONE)

    def seen():
        next_frame(table)
        [stock], [undo] = boxes(table, ".stock"), boxes(table, "#undo")
        return {
            "Hide the score": table.page.locator("#score, .total").filter(visible=True).count() == 0,
            "Hide the clock": table.page.locator("#time").is_hidden(),
            "Stock on the right": stock["left"] + stock["right"] > PHONE[0],
            "Buttons at the bottom": undo["top"] > PHONE[1] - 60,
        }

    wanted = seen()
    assert not any(wanted.values())
    table.menu("Settings")
    table.page.get_by_text("More settings").click()
    for name in wanted:
        with table.page.expect_response("**/api/settings"):
            if name == "Stock on the right":
                table.page.get_by_label("Stock’s place").select_option("On the right")
            else:
                table.page.get_by_role("switch", name=name).check()
        wanted[name] = True
        assert seen() == wanted
    table.page.reload()
    table.settle()
    assert seen() == wanted


@pytest.mark.parametrize("size", [SMALL, *in_full(SIDEWAYS, PHONE)], ids=str)
def test_study_is_one_tap_away_on_a_phone(sit, size):
    table = sit(size=size)
    table.button("Study").tap()
    expect(table.button("Was that a good move?")).to_be_in_viewport()


def test_super_slides_ending_cuts_no_card_in_half(sit):
    table = sit(record=case("slide-perfect"))
    for size in SIZES:
        resize(table, size)
        for ending, box in overlaps(table, "#ending", ".card, .score"):
            assert ending["left"] - 1 <= box["left"] < box["right"] <= ending["right"] + 1, size
            assert ending["top"] - 1 <= box["top"] < box["bottom"] <= ending["bottom"] + 1, size
    resize(table, PHONE)
    table.button("Study").click()
    next_frame(table)
    assert overlaps(table, "#ending", ".card, .cell") == []


@pytest.mark.parametrize("game", ["slide", "spider4"])
def test_every_button_of_a_lost_games_ending_can_be_read_and_pressed_on_a_small_phone(sit, game):
    table = sit(record=case(f"{game}-lost"), context={"locale": "de"})
    for size in ((667, 375), (740, 360), (640, 360), (360, 640)):
        resize(table, size)
        expect(table.page.locator("#ending h2")).to_be_in_viewport(ratio=0.99)
        for button in table.page.locator("#ending .row button:visible").all():
            expect(button).to_be_in_viewport(ratio=0.99)
            assert button.evaluate("button => button.scrollWidth <= button.clientWidth")
            button.click(trial=True)
