"""A screenshot of another program's table, beside the card picker."""

import struct
import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.actions import PASTE
from tests.browser.positions import LATE, column_field, key
from tests.browser.screens import SIZES, SMALL, boxes, next_frame, overlaps, resize, violations

HAND_OVER = """([kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], 'table.png', {type: 'image/png'}));
  const options = {clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true};
  document.activeElement.dispatchEvent(new (kind === 'drop' ? DragEvent : ClipboardEvent)(kind, options));
}"""
AWAIT_STORED = """async count => {
  const done = request => new Promise(resolve => { request.onsuccess = () => resolve(request.result); });
  for (let tries = 0; tries < 1000; tries++) {
    const named = (await indexedDB.databases()).find(({name}) => name.endsWith(':screenshots'));
    const database = named && await done(indexedDB.open(named.name));
    const stored = database && await done(database.transaction('pictures').objectStore('pictures').count());
    database?.close();
    if (stored === count) return;
    await new Promise(resolve => setTimeout(resolve, 20));
  }
  throw new Error(`${count} pictures were never stored`);
}"""


def png(width, height):
    """A black picture, at one bit a pixel."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(bytes((1 + -(-width // 8)) * height)),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def picture(table):
    return table.page.get_by_role("img", name="Your screenshot")


def hand_over(table, kind, width):
    table.page.evaluate(HAND_OVER, [kind, [*png(width, 900)]])
    expect(picture(table)).to_have_js_property("naturalWidth", width)


def pick(table, file, content):
    file.write_bytes(content)
    table.page.locator("dialog input[type=file]").set_input_files(file)


def editor(sit, **options):
    table = sit("/spider4?seed=1", **options)
    table.menu("Set up a position")
    expect(table.status).to_contain_text("Copy your table")
    return table


@pytest.mark.soak
def test_a_screenshot_outlives_a_reload_serves_for_a_deal_and_goes_with_its_game(sit):
    table = editor(sit)
    sent = []
    table.page.on("request", lambda request: sent.append(request.post_data_buffer or b""))
    hand_over(table, "paste", 1600)
    table.page.evaluate(PASTE, LATE)
    expect(table.status).to_contain_text("Ready to play")
    table.page.evaluate(AWAIT_STORED, 1)
    table.page.reload()
    expect(picture(table)).to_have_js_property("naturalWidth", 1600)
    expect(table.status).to_contain_text("Ready to play")
    table.button("Play").click()
    expect(table.status).to_contain_text("Ask for a hint")
    expect(picture(table)).to_be_hidden()

    table.settle().page.keyboard.press("d")
    older = table.page.get_by_role("button", name="From before these cards")
    expect(older).to_be_visible()
    hand_over(table, "drop", 1500)
    expect(older).to_be_hidden()
    expect(table.page.get_by_label("Which card came in column 1?")).to_be_focused()
    table.page.keyboard.type("ac ac 2c 2c ad ad 3c 4c 5c 6c\n")
    expect(table.cards(10).last).to_have_accessible_name("6 of clubs")
    expect(picture(table)).to_be_hidden()
    table.page.evaluate(AWAIT_STORED, 1)
    table.settle().button("New").click()
    table.page.evaluate(AWAIT_STORED, 0)
    # The second is the start of every PNG in base 64.
    assert not [body for body in sent if b"PNG" in body or b"iVBOR" in body]


@pytest.mark.soak
@pytest.mark.only_on("server")
def test_a_screenshot_zooms_follows_the_column_and_covers_neither_it_nor_the_keys(sit, tmp_path):
    table = editor(sit, size=SMALL)
    table.button("Screenshot").tap()
    for content, refusal in (
        (b"game: spider4", "not a picture"),
        (png(8000, 8000), "up to 50 megapixels"),
        (bytes(20_000_001), "up to 20 MB"),
    ):
        pick(table, tmp_path / f"{len(content)}.png", content)
        expect(table.page.get_by_role("dialog")).to_contain_text(refusal)
    pick(table, tmp_path / "table.png", png(1600, 900))
    expect(picture(table)).to_have_js_property("clientWidth", 640)
    table.button("Zoom in").tap()
    expect(picture(table)).to_have_js_property("clientWidth", 896)
    x, y = table.spot(table.page.locator(".viewer"), 90)
    for kind, apart in (("touchStart", 20), ("touchMove", 40), ("touchEnd", 0)):
        points = [{"x": x + side * apart, "y": y, "id": side + 1} for side in (-1, 1) if apart]
        table.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(picture(table)).to_have_js_property("clientWidth", 1792)

    key(table, "king of spades").tap()
    for column, size in zip((1, 5, 6, 10), SIZES[::-1], strict=True):
        resize(table, size)
        table.column(column).press("Enter")
        expect(column_field(table, column)).to_be_visible()
        next_frame(table)
        assert overlaps(table, ".screenshot", f".dock, .column[data-number='{column}']") == []
        (window,), (image,) = boxes(table, ".viewer"), boxes(table, ".viewer img")
        assert window["left"] < image["left"] + image["width"] * (column - 0.5) / 10 < window["right"]
    assert violations(table) == []
    column_field(table, 10).press("PageDown")
    expect(picture(table)).to_have_js_property("clientWidth", 1280)

    table.button("Hide the screenshot").click()
    expect(picture(table)).to_be_hidden()
    table.button("Screenshot").click()
    expect(picture(table)).to_be_visible()
    table.button("Screenshot").click()
    table.button("Remove").click()
    expect(picture(table)).to_be_hidden()
    table.page.evaluate(AWAIT_STORED, 0)
