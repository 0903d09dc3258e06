"""A copied link is one that a friend can open."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import CLIPBOARD, copied
from tests.servers import Server

SPY_ON_COPYING = "addEventListener('copy', () => window.copied = document.activeElement.value)"


def test_a_private_table_says_so_and_offers_the_seed_or_the_record(sit):
    table = sit("/slide?seed=a%20b", context=CLIPBOARD)
    table.menu("Copy link to deal")
    expect(table.page.get_by_role("dialog")).to_contain_text("opens only on this device")
    table.button("Copy the seed").click()
    assert copied(table, "Seed") == "a b"
    table.menu("Share the record")
    table.button("Copy link to position").click()
    table.button("Copy the record").click()
    assert "seed: a b" in copied(table, "Record")
    table.menu("Copy link to deal")
    table.button("Copy the link anyway").click()
    assert copied(table, "Link") == table.page.url


@pytest.mark.soak
def test_links_lead_to_the_public_copy_that_the_player_names(sit):
    table = sit("/slide?seed=1", context=CLIPBOARD)
    table.menu("Copy link to deal")
    field = table.page.get_by_label("Public copy")
    field.fill("not an address")
    field.press("Enter")
    expect(table.page.get_by_role("alert")).to_contain_text("http")
    field.fill(" cards.test/play/spider2/?seed=9 ")
    field.press("Enter")
    assert copied(table, "Link") == "https://cards.test/play/slide/?seed=1"

    table.open("/spider1?seed=2").menu("Share the record")
    table.button("Copy link to position").click()
    assert copied(table, "Link").startswith("https://cards.test/play/spider1/#record=game")
    table.menu("Settings")
    table.page.get_by_text("More settings").click()
    field.fill("")
    field.press("Enter")
    expect(table.page.get_by_role("dialog")).to_contain_text("No public copy is named")
    table.page.keyboard.press("Escape")
    table.menu("Copy link to deal")
    expect(table.button("Copy the seed")).to_be_visible()


@pytest.mark.only_on("server")
@pytest.mark.soak
def test_a_public_server_gives_its_own_links_and_opens_those_made_for_it(sit, tmp_path):
    with Server(tmp_path / "data", "--public", "--allow-host", "sofa.test") as server:
        table = sit(
            "/slide/#record=game%3A%20slide%0Aseed%3A%201%0Amoves%3A%20L1", url=f"http://sofa.test:{server.port}"
        )
        table.expect_moves(1)
        table.open("/slide/?seed=7").page.evaluate(SPY_ON_COPYING)
        table.menu("Copy link to deal")
        expect(table.status).to_have_text("Link copied.")
        assert table.page.evaluate("copied") == f"{table.url}/slide?seed=7"
