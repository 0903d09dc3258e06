"""Nothing is lost: by a slip, a reload, a second tab or a dying server."""

import os
import random
import re
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from solitaire import Game
from tests.browser.actions import HIDE
from tests.helpers import case_tree, long_record
from tests.needs import need
from tests.quick_restarts import ForkedServer
from tests.servers import Server


def test_new_and_restart_destroy_nothing(sit):
    table = sit("/spider4?seed=1")
    table.named("Stock").click()
    faces = table.settle().faces()
    table.button("New").click()
    expect(table.page.locator("#seed")).to_have_text(re.compile(r"^\d{9}$"))
    table.button("Back to the last game").click()
    assert table.settle().faces() == faces
    table.menu("Restart")
    table.expect_moves(0)
    table.button("Back to where I was").click()
    assert table.settle().faces() == faces


@pytest.mark.soak
def test_position_history_and_clock_survive_help_another_game_and_a_reload(sit):
    table = sit("/slide?seed=1")
    table.page.keyboard.type("l1l2l3u")
    expect(table.page.locator("#time")).to_have_text("0:02")
    table.menu("How to play")
    expect(table.page.get_by_role("main")).to_contain_text("Warren Schwader")
    table.page.get_by_role("link", name="Back to the game").click()
    for here, there in (("Super Slide", "Spider · 2 suits"), ("Spider · 2 suits", "Super Slide")):
        table.settle().button(here).click()
        table.page.get_by_role("link", name=there.replace(" ·", "")).click()
        expect(table.button(there)).to_be_visible()
    table.settle().page.reload()
    assert table.settle().page.locator("#time").inner_text() >= "0:02"
    table.button("Redo").click()
    table.expect_moves(3)


def test_the_clock_stops_while_the_page_is_hidden(sit):
    table = sit("/slide?seed=1")
    table.page.clock.install()
    table.open("/slide?seed=1").target("L1").click()
    table.settle().page.evaluate(HIDE, True)
    table.page.clock.fast_forward("10:00")
    table.page.evaluate(HIDE, False)
    table.page.clock.fast_forward("01:00")
    expect(table.page.locator("#time")).to_have_text(re.compile(r"^1:\d\d"))


def test_a_bad_seed_gets_a_message_and_a_strange_one_stays_text(sit):
    table = sit("/slide?seed=pysol:1")
    expect(table.status).to_contain_text("works only in Spider")
    table.menu("Open")
    for seed in ("x" * 65, "<img src=x>/../&#é"):
        table.page.get_by_role("textbox").fill(seed)
        table.page.keyboard.press("Enter")
        if len(seed) > 64:
            expect(table.page.get_by_role("alert")).to_contain_text("the limit is 64")
    expect(table.page.locator("#seed")).to_have_text(seed)
    table.open(table.page.url.removeprefix(table.url))
    expect(table.page.locator("#seed")).to_have_text(seed)
    table.menu("Share the record")
    expect(table.page.get_by_role("link", name="Download")).to_have_attribute("download", "slide-_img_src_x_é.txt")


@pytest.mark.only_on("server")
def test_two_tabs_follow_each_other_and_a_stale_move_is_refused(sit):
    first, second = sit("/slide?seed=1"), sit("/slide?seed=1")
    first.target("L1").click()
    second.expect_moves(1)
    second.intercept("**/revision", lambda route: route.fulfill(json={"revision": 1}))
    first.target("L2").click()
    first.expect_moves(2)
    second.target("T1").click()
    expect(second.status).to_contain_text("moved on in another window")
    second.expect_moves(2)


@pytest.mark.only_on("server")
def test_a_move_that_was_not_saved_is_taken_back_and_says_so(sit):
    table = sit("/spider4?seed=1")
    faces = table.faces()
    table.intercept("**/changes", lambda route: route.fulfill(status=507, json={"error": "the disk is full"}))
    table.drag(*table.ends("3-6"))
    expect(table.status).to_have_text("That was not saved: the disk is full.")
    assert table.faces() == faces


@pytest.mark.soak
def test_a_game_of_20000_moves_loads_plays_and_undoes(sit):
    table = sit(record=long_record(20_000))
    table.drag(*table.ends("1-3"))
    table.expect_moves(20_001)
    table.page.keyboard.type("uu")
    table.expect_moves(19_999)


@pytest.mark.soak
@pytest.mark.only_on("server")
@pytest.mark.parametrize("kills", [4, pytest.param(100, marks=pytest.mark.full)])
def test_the_server_is_killed_again_and_again_during_play(sit, tmp_path, kills):
    need(hasattr(os, "fork"), "a system that can fork")
    perfect, chance = case_tree("slide-perfect"), random.Random(1)
    with closing(ForkedServer(tmp_path / "data")) as server:
        table = sit(f"/slide?seed={perfect.seed}", url=server.url, context={"reduced_motion": "reduce"})
        for count, move in enumerate(perfect.moves()[:kills], 1):
            # The kill lands before, during or after the write.
            table.page.keyboard.type(move.lower())
            table.page.wait_for_timeout(chance.choice([0, 0, 2, 5, 10]))
            server.kill()
            if count == 1:
                expect(table.status).to_contain_text("cannot be reached")
            server.start()
            table.expect_moves(count)
        game = httpx.post(f"{server.url}/api/open", json={"game": "slide"}, trust_env=False).json()
        record = httpx.get(f"{server.url}/api/games/{game['id']}/record", trust_env=False).text
    assert (Game.from_record(record).moves, game["revision"]) == (perfect.moves()[:kills], kills)


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_on_the_first_run_cards_move_while_the_hint_gets_ready(sit, tmp_path):
    with Server(tmp_path / "data", SOLITAIRE_CACHE_DIR=str(tmp_path / "cache")) as server:
        table = sit("/slide?seed=1", url=server.url)
        table.target("L1").click()
        table.button("Hint").click()
        expect(table.status).to_contain_text("Hint is getting ready")
        table.expect_moves(1)
        expect(table.button("Play it")).to_be_visible()


@pytest.mark.only_on("server")
@pytest.mark.soak
def test_a_shared_game_goes_from_desk_to_phone_over_plain_http(sit, tmp_path):
    with Server(tmp_path / "data", "--share", "--host", "127.0.0.1", "--allow-host", "sofa.test") as server:
        key = server.address.partition("?")[2]
        desk = sit(f"/slide?seed=1&{key}", url=server.url)
        desk.menu("Play on your phone")
        expect(desk.page.get_by_role("img", name="QR code")).to_be_visible()
        expect(desk.page.get_by_role("dialog")).to_contain_text(server.address)
        phone = sit(f"/?{key}", url=f"http://sofa.test:{server.port}", size=(390, 844))
        assert phone.page.evaluate("[isSecureContext, location.search]") == [False, "?seed=1"]
        phone.target("L1").tap()
        desk.expect_moves(1)
        phone.menu("Copy link to deal")
        phone.button("Copy the link anyway").click()
        expect(phone.status).to_have_text("Link copied.")


def test_export_and_import_in_the_page(sit):
    table = sit("/slide?seed=1")
    table.target("L1").click()
    table.settle().menu("Export or import")
    with table.page.expect_download() as download:
        table.page.get_by_role("link", name="Export").click()
    table.page.locator("input[type=file]").set_input_files(download.value.path())
    expect(table.page.get_by_role("alert")).to_have_text("Games: 0 added, 0 merged, 1 already here.")
