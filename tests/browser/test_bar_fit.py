"""The bar's buttons keep to one row of a small phone, in every language that ships."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import SMALL

ROWS = """() => {
  const boxes = [...document.querySelectorAll(".bar button")].map((each) => each.getBoundingClientRect());
  const rows = new Set(boxes.map(({ top, bottom }) => Math.round((top + bottom) / 20)));
  return [rows.size, boxes.every((box) => box.right <= innerWidth)];
}"""
LONGEST = [
    "ru",
    *(pytest.param(tag, marks=pytest.mark.full) for tag in ("de", "es", "fr", "it", "nl", "pl", "pt-BR", "tr")),
]


@pytest.mark.only_on("server")
@pytest.mark.parametrize("language", LONGEST)
def test_long_words_do_not_give_the_bar_another_row(sit, language):
    table = sit("/spider4?seed=1", size=SMALL, context={"locale": language})
    assert table.page.locator("html").get_attribute("lang") == language
    assert table.page.evaluate(ROWS) == [2, True]
    assert table.page.locator("#undo").aria_snapshot().startswith(f'- button "{table.page.text_content("#undo")}"')


@pytest.mark.only_on("server")
@pytest.mark.parametrize(("language", "size"), [("ru", (1000, 700)), ("pl", (667, 375))])
def test_the_bar_still_fits_once_its_figures_have_come(sit, language, size):
    table = sit("/spider4?seed=1", size=size, context={"locale": language})
    expect(table.page.locator("#more")).to_be_in_viewport(ratio=0.99)
