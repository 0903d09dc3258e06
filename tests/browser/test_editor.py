"""Setting up a Spider position."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from solitaire.core.cards import parse_card
from tests.browser.actions import CLIPBOARD, PASTE, copied
from tests.browser.positions import LATE, LATE_COLUMNS, LATE_FACES, column_field, key, type_table
from tests.browser.screens import BOXES, SMALL, boxes, violations
from tests.chromium import DESKTOP, PHONE, SIDEWAYS

on_the_server = pytest.mark.only_on("server")
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"


def editor(sit, game="spider4", **options):
    table = sit(f"/{game}?seed=1", **options)
    table.menu("Set up a position")
    expect(table.status).to_contain_text("Copy your table")
    return table


@pytest.mark.soak
def test_a_typed_table_outlives_a_reload_and_is_played(sit):
    table = editor(sit)
    type_table(table, LATE_COLUMNS[:6])
    table.page.reload()
    expect(column_field(table, 7)).to_be_focused()
    expect(table.status).to_contain_text("cards so far")
    table.button(f"{LATE_COLUMNS[6].count('??')} face down").click()
    table.page.keyboard.type(f"{LATE_COLUMNS[6].replace('?? ', '')}\n")
    type_table(table, LATE_COLUMNS[7:])
    expect(table.status).to_contain_text("Ready to play. That leaves 2 deals")
    expect(table.button("Play")).to_be_focused()
    table.page.keyboard.press("Enter")
    expect(table.status).to_contain_text("Ask for a hint")
    assert table.settle().faces() == LATE_FACES
    assert "?game=" in table.page.url
    assert "#" not in table.page.url
    table.menu("Set up a position")
    expect(table.status).to_contain_text("Copy your table")


@pytest.mark.full
@on_the_server
def test_sixty_cards_take_under_seventy_touches_on_keys_for_a_thumb(sit):
    table = editor(sit, size=SMALL)
    expect(key(table, "king of spades")).to_have_accessible_name("king of spades, 2 left")
    assert min(min(box["width"], box["height"]) for box in boxes(table, ".dock button")) >= 44
    table.page.evaluate(COUNT_TAPS)
    for number, column in enumerate(LATE_COLUMNS, 1):
        table.button(f"{column.count('??')} face down").tap()
        cards = enumerate(map(parse_card, column.replace("??", "").split()))
        for _, run in groupby(cards, lambda placed: (placed[1].suit, placed[1].rank + placed[0])):
            high, *lower = (card.name for _, card in run)
            if len(lower) > 1:
                table.drag(table.spot(key(table, high), 20), table.spot(key(table, lower[-1]), 20))
                continue
            key(table, high).tap()
            if lower:
                table.button(f"Next in the run: {lower[0]}").tap()
        if number < 10:
            table.button("Next column").tap()
    expect(table.status).to_contain_text("Ready to play")
    assert table.faces() == LATE_FACES
    assert sum(map(len, LATE_FACES)) == 60
    assert table.page.evaluate("taps") < 70
    expect(key(table, "king of clubs")).to_have_accessible_name("king of clubs, none left")


@on_the_server
@pytest.mark.soak
def test_a_wrong_table_is_told_its_cause_and_place_and_is_not_played(sit):
    table = editor(sit)
    type_table(table, ["9h", "9h 8h zz", "2? 9h"])
    expect(table.status).to_contain_text("Column 2: “zz” is not a card")
    expect(table.page.locator(".card.played")).to_have_count(3)
    table.button("Play").click()
    expect(column_field(table, 2)).to_be_focused()
    table.button("Take back the last card").click()
    expect(table.status).to_contain_text("Column 3: a third 9♥")
    table.button("Empty table").click()
    assert table.faces() == [[]] * 10
    table.button("Play").click()
    expect(table.status).to_contain_text("still empty")
    table.button("Undo").click()
    assert table.faces()[1] == ["9 of hearts", "8 of hearts"]
    table.button("Close").click()
    expect(table.page).to_have_url(f"{table.url}/spider4?seed=1")
    assert [len(cards) for cards in table.settle().faces()] == [1] * 10


@on_the_server
@pytest.mark.soak
def test_every_way_of_typing_a_column_gives_the_same_cards(sit):
    table = editor(sit)
    ways = [
        "?? ?? 10H 9H 8H",
        "2? th9h8h",
        "? ? 10h 9 8",
        "2?10h-8h",
        "xx, XX; 10♥️, ９♥ 8♥",
        "2? 10 – 8h",
        "? (4s) t-8h",
    ]
    type_table(table, ways)
    expect(table.cards(len(ways))).to_have_count(3)
    assert table.faces()[: len(ways)] == [["10 of hearts", "9 of hearts", "8 of hearts"]] * len(ways)
    for number in range(1, len(ways) + 1):
        expect(table.column(number).first).to_have_accessible_name(f"Column {number}, 2 face down")


@on_the_server
@pytest.mark.soak
def test_a_position_is_pasted_copied_linked_and_taken_from_the_table(sit):
    table = editor(sit, "spider1", context=CLIPBOARD)
    table.button("Current table").click()
    expect(table.status).to_contain_text("Ready to play")
    expect(table.column(1).first).to_have_accessible_name("Column 1, 5 face down")
    table.button("Copy as text").click()
    assert copied(table, "Position").count("??") == 44

    table.page.evaluate(PASTE, "game: spider4\n1: 9H what")
    expect(table.status).to_contain_text("olumn 1")
    assert sum(map(len, table.faces())) == 10
    table.page.evaluate(PASTE, f"Stuck, any ideas?\n\n{LATE}")
    expect(table.status).to_contain_text("Ready to play")
    assert table.faces() == LATE_FACES
    table.button("Copy link").click()
    table.button("Copy the link anyway").click()
    table.open(copied(table, "Link").removeprefix(table.url), settle=False)
    table.page.wait_for_url("**/spider4?game=*")
    assert table.settle().faces() == LATE_FACES


@pytest.mark.soak
@on_the_server
def test_bare_lines_are_a_table_on_the_page_and_in_the_editor(sit):
    lines = "\n".join(LATE_COLUMNS).replace("??", "x") + "\n2 deals left"
    table = editor(sit, "spider1")
    table.page.evaluate(PASTE, lines)
    expect(table.status).to_contain_text("Ready to play")
    assert table.faces() == LATE_FACES
    table.button("Paste text").click()
    table.page.get_by_label("A position, a record").fill("1: 9h")
    table.page.reload()
    table.button("Paste text").click()
    expect(table.page.get_by_label("A position, a record")).to_have_value("1: 9h")
    table.open("/spider4?seed=2").page.evaluate(PASTE, lines)
    table.page.wait_for_url("**/spider4?game=*")
    assert table.settle().faces() == LATE_FACES


@on_the_server
def test_a_reload_keeps_a_half_named_deal_and_the_editor_takes_the_table_before_it(sit):
    table = sit(record=f"{LATE}moves: deal")
    key(table, "ace of clubs").click()
    table.page.keyboard.type("2c 2")
    table.page.reload()
    expect(table.page.get_by_label("Which card came in column 3?")).to_have_value("Ac 2c 2")
    assert [cards[-1] for cards in table.faces()[:2]] == ["ace of clubs", "2 of clubs"]
    table.menu("Set up a position")
    table.page.locator(".dock").get_by_role("button", name="Current table").click()
    expect(table.status).to_contain_text("the table before the last move")
    assert table.faces() == LATE_FACES


@on_the_server
@pytest.mark.soak
def test_a_table_of_another_spider_is_played_on_that_games_page(sit):
    table = editor(sit)
    table.page.get_by_role("combobox", name="Game").select_option("spider1")
    expect(table.page.get_by_role("toolbar", name="Cards").get_by_role("button")).to_have_count(13)
    column_field(table, 1).focus()
    type_table(table, ["1? k-8", "6-a"])
    expect(table.status).to_contain_text("13 cards so far")
    deals = table.page.get_by_role("combobox", name="Deals left")
    deals.select_option("1")
    expect(table.status).to_contain_text("13 cards so far")
    table.page.keyboard.press("Control+Enter")
    expect(table.status).to_contain_text("it adds up with 0 deals left")
    expect(deals).to_be_focused()
    deals.select_option("0")
    expect(table.status).to_contain_text("With 7 finished runs")
    table.button("Play").click()
    table.page.wait_for_url("**/spider1?game=*")
    # Only the 7 can lie face down, so nothing is asked.
    expect(table.button("Hint")).to_be_enabled()
    table.settle().page.keyboard.type("13")
    expect(table.cards(1).last).to_have_accessible_name("7 of spades")
    table.button("Auto-finish").click()
    expect(table.page.locator("#ending")).to_contain_text("You won!")


@on_the_server
@pytest.mark.soak
def test_the_draft_is_checked_again_when_the_connection_is_back(sit):
    table = editor(sit)
    table.intercept("**/api/**", lambda route: route.abort())
    type_table(table, ["9h 9h 9h"])
    expect(table.status).to_contain_text("Your draft is kept")
    table.page.unroute("**/api/**")
    expect(table.status).to_contain_text("a third 9♥")


@on_the_server
@pytest.mark.soak
@pytest.mark.parametrize(
    ("theme", "size"),
    [
        pytest.param("classic", DESKTOP, marks=pytest.mark.full),
        ("dark", PHONE),
        pytest.param("contrast", SIDEWAYS, marks=pytest.mark.full),
    ],
)
def test_the_editor_and_the_question_fit_the_screen_and_pass_axe(sit, theme, size):
    def check():
        assert violations(table) == []
        for box in table.page.locator(".card-picker button:visible").evaluate_all(BOXES):
            assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) >= 0, box

    table = editor(sit, size=size, theme=theme)
    table.page.evaluate(PASTE, LATE)
    expect(table.status).to_contain_text("Ready to play")
    check()
    table.button("Play").click()
    expect(table.button("Hint")).to_be_enabled()
    table.page.keyboard.press("d")
    expect(table.page.get_by_label("Which card came in column 1?")).to_be_visible()
    check()
    table.button("Correct a card").click()
    expect(table.status).to_contain_text("Which card is wrong?")
    check()


@on_the_server
def test_quick_taps_on_neighbouring_keys_both_count(sit):
    table = editor(sit, size=SMALL)
    for count, card in enumerate(("king of spades", "queen of spades"), 1):
        # A phone counts a second tap nearby as a double one.
        key(table, card).hover()
        table.page.mouse.down(click_count=count)
        table.page.mouse.up(click_count=count)
    expect(table.cards(1).last).to_have_accessible_name("queen of spades")
