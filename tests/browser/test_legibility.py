"""Cards and messages can be read with weak eyes, on a phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import made_up_hint
from tests.browser.screens import SIZES, SMALL, boxes, next_frame, overlaps, resize
from tests.chromium import DESKTOP, PHONE, SIDEWAYS
from tests.helpers import case

# How the table is drawn does not depend on the host.
pytestmark = [pytest.mark.only_on("server"), pytest.mark.soak]
MEASURES = Path(__file__).with_name("legibility.js").read_text(encoding="utf-8")
TALL = Path(__file__).with_name("spider-hint-over-tall-column.txt").read_text(encoding="utf-8")
TWELVE = """game: spider4
1: ?? ?? ?? ?? ?? KS QH JD TC 9S 8H 7D 6C 5S 4H 3D 2C
2: ?? ?? ?? ?? ?? TH AS
3: ?? ?? ?? ?? ?? TD
4: ?? ?? ?? ?? ?? TS
5: ?? ?? ?? ?? KH
6: ?? ?? ?? ?? KD
7: ?? ?? ?? ?? KC
8: ?? ?? ?? ?? QS
9: ?? ?? ?? ?? QD
10: ?? ?? QC
deals: 4
"""
WORDY = "It is part of a plan that puts the hearts and the diamonds together and empties column 6. "
SHOW_ALL = """async hints => {
  const found = [];
  for (const hint of hints) found.push(...(await legibility.show(hint)).map(fault => `${hint.text} ${fault}`));
  return found;
}"""


def ranks(table):
    if not table.page.evaluate("'legibility' in window"):
        table.page.evaluate(MEASURES)
    return table.page.evaluate("legibility.ranks()")


def faults(table, *hints):
    ranks(table)
    return table.page.evaluate(SHOW_ALL, list(hints))


def hint(cards, target, reason):
    return made_up_hint({"move": "L2", "cards": cards, "target": target}, f"Move {cards} to {target}.", reason)


def last_cards(table):
    return table.page.locator(".column .card:last-child").evaluate_all("cards => cards.map(card => +card.dataset.id)")


def contrast(*colours):
    def luminance(colour):
        parts = [int(part) / 255 for part in re.fullmatch(r"rgb\((\d+), (\d+), (\d+)\)", colour).groups()]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("below", [False, True])
def test_twelve_cards_over_five_face_down_show_bold_ranks_on_a_phone(sit, below):
    table = sit(record=TWELVE, size=PHONE, stock_below=below, buttons_below=below)
    assert faults(table, hint(last_cards(table)[1:2], 0, WORDY * 2)) == []
    seen = ranks(table)
    assert len(seen) == 22
    assert min(rank["shown"] for rank in seen) >= 27
    assert min(rank["height"] for rank in seen) >= 17
    assert min(rank["stroke"] for rank in seen) >= 3
    [stock], [toast], [undo] = (boxes(table, part) for part in (".stock", "#toast", "#undo"))
    if below:
        assert stock["right"] > PHONE[0] - 20
        assert toast["bottom"] + 16 <= stock["top"] < stock["bottom"] <= undo["top"] - 16


def test_every_covered_card_is_drawn_with_a_rank_that_fits_what_shows(sit):
    table = sit(record=case("spider4-tall-column"))
    for size in SIZES:
        resize(table, size)
        seen = ranks(table)
        assert len(seen) > 50
        assert min(rank["spare"] for rank in seen) >= 0, size


@pytest.mark.parametrize("game", ["spider4", "slide"])
def test_large_print_is_a_third_larger_on_every_screen(sit, game):
    heights = {}
    for face in ("auto", "large"):
        table = sit(f"/{game}?seed=1", face=face)
        for size in [*SIZES, (820, 1180)]:
            resize(table, size)
            heights.setdefault(size, []).append(ranks(table)[0]["height"])
    assert {size: pair for size, pair in heights.items() if pair[1] < pair[0] * 4 / 3} == {}


def test_dimmed_cards_keep_their_contrast_and_dimming_can_be_switched_off(sit):
    table = sit(record=TWELVE, four_colour=True)
    for theme in ("dark", "contrast", "classic"):
        table.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        pairs = {(rank["ink"], rank["paper"]) for rank in ranks(table)}
        assert len(pairs) == 4 * 2
        assert min(contrast(*pair) for pair in pairs) >= 4.5, theme
    assert {rank["paper"] for rank in ranks(sit(record=TWELVE, dim_blocked=False))} == {"rgb(255, 255, 255)"}


def test_an_arrow_reaches_its_target_and_crosses_no_rank(sit):
    table = sit(record=TALL, face="large")
    cards = last_cards(table)
    for shift, size in enumerate([PHONE, SIDEWAYS, DESKTOP], 1):
        resize(table, size)
        assert faults(table, *(hint([card], (i + 2 * shift - 1) % 10, "") for i, card in enumerate(cards))) == [], size


@pytest.mark.parametrize("game", ["spider", "slide"])
def test_a_long_hint_covers_no_card_and_is_whole_wherever_there_is_room_even_with_study_open(sit, game):
    table = sit(record=TALL if game == "spider" else case("slide-two-sets"), stock_below=True)
    target = "stock" if game == "spider" else "L2"
    for study in ("shut", "open"):
        for size in SIZES:
            resize(table, size)
            long = hint([], target, WORDY * 3)
            beside = game == "spider" and size == SIDEWAYS
            assert faults(table, long) == [f"{long['text']} scrolls"] * beside, (study, size)
        table.button("Study").click()


def test_on_a_low_table_a_long_hint_scrolls_sooner_than_squeeze_the_ranks(sit):
    table = sit(record=TWELVE, size=SIDEWAYS)
    long = hint(last_cards(table)[1:2], 8, WORDY * 3)
    assert faults(table, long) == [f"{long['text']} scrolls"]
    assert min(rank["shown"] for rank in ranks(table)) >= 14
    resize(table, (640, 360))
    table.button("Study").click()
    next_frame(table)
    assert faults(table, long) == [f"{long['text']} scrolls"]
    assert min(rank["shown"] for rank in ranks(table)) >= 12


def test_on_a_small_phone_study_can_be_enlarged_until_something_is_shown_on_the_table(sit):
    table = sit(record=TALL, size=SMALL)
    table.button("Study").click()
    [small] = boxes(table, "#study")
    table.button("Enlarge the panel").click()
    assert boxes(table, "#study")[0]["height"] > 2 * small["height"]
    table.button("Was that a good move?").click()
    expect(table.button("Enlarge the panel")).to_have_attribute("aria-pressed", "true")
    table.button("Hint").click()
    expect(table.button("Enlarge the panel")).to_have_attribute("aria-pressed", "false")
    assert overlaps(table, "#study", ".card") == []


def test_cards_that_made_way_for_a_message_stay_put_until_the_next_move(sit):
    table = sit(record=TALL, size=SMALL)
    roomy = boxes(table, ".column .card")
    faults(table, hint(last_cards(table)[:1], 8, WORDY * 2))
    squeezed = boxes(table, ".column .card")
    table.page.keyboard.press("Escape")
    expect(table.page.locator("#toast")).to_contain_class("quiet")
    next_frame(table)
    assert boxes(table, ".column .card") == squeezed != roomy
    for name, moves in (("Undo", -1), ("Redo", 1)):
        before = int(table.page.locator("#moves").text_content())
        table.button(name).click()
        table.expect_moves(before + moves)
    assert boxes(table.settle(), ".column .card") == roomy


def test_with_text_at_twice_its_size_the_words_scroll_and_the_cards_stay_clear(sit):
    table = sit(record=TALL, size=PHONE)
    long = hint(last_cards(table)[:1], 8, WORDY * 3)
    assert faults(table, long) == []
    table.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(table.status).to_have_attribute("tabindex", "0")
    for size in (PHONE, SIDEWAYS):
        resize(table, size)
        assert faults(table, long) == [f"{long['text']} scrolls"], size


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS])
def test_with_text_at_twice_its_size_a_long_hint_leaves_the_ranks_readable_and_its_buttons_in_sight(sit, size):
    table = sit(record=TWELVE, size=size, stock_below=True)
    table.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    next_frame(table)
    long = hint(last_cards(table)[1:2], 8, WORDY * 3)
    assert faults(table, long) == [f"{long['text']} scrolls"]
    assert min(rank["shown"] for rank in ranks(table)) >= 14


def test_settings_previews_the_cards_as_the_table_draws_them(sit):
    table = sit(record=TWELVE, size=PHONE)
    table.menu("Settings")
    drawings = set()
    for choice in ("Standard", "Large print"):
        table.page.get_by_role("dialog").get_by_text(choice, exact=True).click()
        queen, sample = table.named("queen of spades"), table.page.locator(".card-sample image").nth(1)
        drawings.add(sample.get_attribute("href"))
        assert sample.get_attribute("href") in queen.locator(".front").evaluate("e => getComputedStyle(e).background")
        for length in ("width", "height"):
            assert sample.bounding_box()[length] == pytest.approx(queen.bounding_box()[length])
    assert len(drawings) == 2


def test_a_small_phone_shows_the_multiplier_and_the_sums(sit):
    table = sit(record=case("slide-two-sets"))
    for size in (SMALL, SIDEWAYS):
        resize(table, size)
        expect(table.page.get_by_text("next set × 3")).to_be_in_viewport(ratio=0.99)
        shown = table.page.locator(".score").inner_text()
        assert re.search(r"5 × 2\W+10", shown), size
        assert [points.inner_text() for points in table.page.locator(".made > :last-child:visible").all()] == [
            "1",
            "10",
        ]
        assert overlaps(table, ".score", ".cell, .arrow, .stock") == []
