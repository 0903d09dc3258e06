"""The paths that only iPhones and iPads take, forced in Chromium. test_webkit.py has those that need WebKit itself."""

import pytest
from playwright.sync_api import expect

from tests.apple import HOME_SCREEN, IPAD, IPHONE, OLD_IPHONE, SAFARI_16, SHARE_SHEET
from tests.browser.actions import USUAL
from tests.chromium import PHONE, Table
from tests.static_site import FileServer, altered, seed_settings
from tests.store.keeping import game_lines

pytestmark = pytest.mark.soak
DEAL = "/slide/?seed=1"
TOUCH = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"
NO_PERSISTENCE = "if (navigator.storage) navigator.storage.persist = async () => false;"


@pytest.fixture
def device(browser, lighten):
    tables = []

    def device(url, user_agent, *scripts):
        tables.append(lighten(Table(browser, url, PHONE, user_agent=user_agent)))
        tables[-1].page.add_init_script(SAFARI_16 + "".join(scripts))
        return tables[-1]

    yield device
    for table in tables:
        table.page.context.close()
    assert [error for table in tables for error in table.errors] == []


def test_an_ipad_that_poses_as_a_mac_plays_and_takes_its_games_to_the_home_screen(device, built_site, tmp_path):
    with FileServer(altered(built_site, tmp_path / "site", OLD_IPHONE)) as files:
        # Any other browser keeps the quicker trampoline, and so meets the fault.
        other = device(files.url, None).open(DEAL, settle=False)
        expect(other.status).to_contain_text("GC is broken")
        other.page.close()
        other.errors.clear()

        tab = device(files.url, IPAD, TOUCH, NO_PERSISTENCE)
        seed_settings(tab.page, tab.url, USUAL)
        tab.open(DEAL).button("Hint").click()
        expect(tab.button("Explain")).to_be_visible()
        tab.page.keyboard.type("l1l2l3")
        expect(tab.status).to_contain_text("Keep your games on the Home Screen")
        tab.button("Show me how").click()
        expect(tab.page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
        with tab.page.expect_download() as download:
            tab.page.get_by_role("link", name="Export").click()

        app = device(files.url, IPAD, TOUCH, HOME_SCREEN).open("/", settle=False)
        app.button("I know the rules").click()
        app.button("Bring my games").click()
        app.page.locator("input[type=file]").set_input_files(download.value.path())
        expect(app.page.get_by_role("alert")).to_contain_text("1 added")
        arrived = game_lines(app.request("GET", "/export").encode())
        assert [len(line["moves"]) for line in arrived if line["game"] == "slide"] == [3]


def test_a_home_screen_app_shares_from_a_tap_and_claims_only_what_it_knows(device, server):
    table = device(server.url, IPHONE, HOME_SCREEN, SHARE_SHEET).open(DEAL)
    page, report = table.page, table.page.get_by_role("alert")
    table.target("L1").click()
    table.settle().menu("Export or import")
    page.get_by_role("link", name="Export").click()
    page.evaluate("sheetFails = 'AbortError'")
    table.button("Save the file").click()
    expect(report).to_contain_text("Nothing was saved")
    page.evaluate("sheetFails = null")
    table.button("Save the file").click()
    expect(report).to_contain_text("was passed to the app that you chose")
    assert [len(line["moves"]) for line in game_lines(page.evaluate("shared.pop().files[0].text()").encode())] == [1]
    page.evaluate("sheetFails = 'NotAllowedError'")
    table.button("Save the file").click()
    with page.expect_download():
        page.get_by_role("link", name="Save the file").click()
    page.keyboard.press("Escape")

    # A link that is made in time goes at the first tap, and one that is late asks for another.
    page.evaluate("sheetFails = null")
    with page.expect_response("**/challenge") as made:
        table.menu("Challenge a friend")
    code = made.value.json()["code"]
    table.button("Share the link").click()
    page.get_by_label("Public copy").fill("https://cards.test/")
    table.button("Save and share the link").click()
    page.get_by_role("dialog", name="The link is ready").get_by_role("button", name="Share the link").click()
    assert page.evaluate("shared.pop().url") == f"https://cards.test/slide/#challenge={code}"
    table.menu("Challenge a friend")
    page.get_by_label("Your name").evaluate("name => { name.value = 'Bo' }")
    table.button("Share the link").click()
    expect(page.get_by_role("dialog")).to_contain_text("The link is ready now")
    table.button("Share the link").click()
    assert page.evaluate("shared.pop().url").startswith("https://cards.test/slide/#challenge=")


def test_signals_are_joined_without_the_browsers_help(device, server):
    table = device(server.url, IPHONE).open(DEAL)
    assert table.page.evaluate("""() => {
      const [first, second] = [new AbortController(), new AbortController()];
      const joint = AbortSignal.any([first.signal, second.signal]), before = joint.aborted;
      second.abort("second");
      first.abort("first");
      return [before, joint.reason, AbortSignal.any([new AbortController().signal, first.signal]).reason];
    }""") == [False, "second", "first"]
