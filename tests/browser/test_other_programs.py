"""Other programs' deal numbers and saves."""

import pytest
from playwright.sync_api import expect

from solitaire import catalog
from solitaire.core.cards import parse_card
from tests.browser.actions import DROP, PASTE
from tests.helpers import case
from tests.spider.foreign import kpat_save, windows_save, windows_xml

pytestmark = pytest.mark.soak


def showing(position):
    return [
        [position.deck[card].name for card in cards[down:]]
        for cards, down in zip(position.columns, position.down, strict=True)
    ]


def type_seed(table, text, whose="Solitaire"):
    table.menu("Open")
    table.page.get_by_role("textbox", name="Seed").fill(text)
    table.page.get_by_label("From which program?").select_option(whose)


@pytest.mark.only_on("server")
def test_a_number_is_dealt_as_the_program_that_it_came_from_deals_it(sit):
    kpats = [[parse_card(word).name] for word in ["7C", "3S", "2H", "4S", "9D", "9S", "7H", "3H", "8D", "9C"]]
    table = sit("/spider4?seed=1")
    type_seed(table, "kpat:1")
    table.button("Play this deal").click()
    expect(table.page.locator("#seed")).to_have_text("kpat:1")
    assert table.settle().faces() != kpats
    type_seed(table, "kpat:1")
    table.button("Play KPat's deal 1").click()
    expect(table.page).to_have_url(f"{table.url}/spider4?kpat=1")
    assert table.settle().faces() == kpats
    type_seed(table, "#12 345", "PySolFC")
    table.button("Play this deal").click()
    expect(table.page.locator("#seed")).to_have_text("pysol:12345")
    type_seed(table, "seven", "KPat")
    table.button("Play this deal").click()
    expect(table.page.get_by_role("alert")).to_contain_text("KPat")
    assert table.open("/spider4?kpat=1").faces() == kpats


@pytest.mark.every_host
def test_saves_are_picked_dropped_and_pasted(sit):
    positions = [node.step.position for node in catalog.read(case("spider4-tall-column")).line]
    table = sit("/spider4?seed=1")
    table.menu("Open")
    picker = table.page.locator("input[type=file]")
    picker.set_input_files({"name": "a.pso", "mimeType": "", "buffer": b"\x00\x01 no save"})
    expect(table.page.get_by_role("alert")).to_contain_text("KPat")
    picker.set_input_files({"name": "a.kpat", "mimeType": "", "buffer": kpat_save(positions[:6], current=3)})
    table.expect_moves(3)
    assert table.settle().faces() == showing(positions[3])
    expect(table.button("Redo")).to_be_enabled()

    table.page.evaluate(DROP, list(windows_save(windows_xml(positions[9]))))
    table.expect_moves(0)
    assert table.settle().faces() == showing(positions[9])

    table.page.evaluate(PASTE, kpat_save(positions[:8]).decode())
    table.expect_moves(7)
    table.menu("Set up a position")
    expect(table.status).to_contain_text("Copy your table")
    table.page.evaluate(PASTE, kpat_save(positions[:3]).decode())
    expect(table.status).to_contain_text("Ready to play")
    assert table.faces() == showing(positions[2])
