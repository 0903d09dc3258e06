"""Takes the pictures in docs/images from the real product: python -m scripts.screenshots"""

import tempfile
from pathlib import Path

from benchmarks.amateur import amateur_game
from solitaire import Game
from solitaire.core.records import write_record
from tests.chromium import PHONE, Table, chromium
from tests.servers import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def _advised(game: str, seed: int, moves: int) -> str:
    """The advisor's game, up to the start of its first long plan after this many moves."""
    played = Game.from_seed(game, seed)
    while (hint := played.hint()).move and (len(played.moves) < moves or hint.step > 1 or hint.steps < 5):
        played.play(hint.move)
    return played.record()


def _lost() -> str:
    return write_record(amateur_game("spider4", 2, deals=6))


def _hint(table: Table) -> None:
    table.button("Hint").click()
    table.page.locator("#offers button").first.wait_for(timeout=200_000)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    spider, slide = _advised("spider4", 2, 40), _advised("slide", 2, 62)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "data") as server, chromium() as browser:
        desk = Table(browser, server.url).open(record=spider)
        desk.button("Study").click()
        for name in ("Gauge", "Plans"):
            desk.page.get_by_role("switch", name=name).check()
        desk.page.locator(".plan").first.wait_for(timeout=200_000)
        _hint(desk)
        desk.page.screenshot(path=IMAGES / "spider.png")
        desk.page.get_by_role("switch", name="Gauge").uncheck()
        desk.await_setting("gauge", False)
        desk.open(record=_lost())
        desk.button("Study").click()
        desk.button("Review this game").click()
        desk.button("Costliest error").click(timeout=200_000)
        desk.page.get_by_text("Better (gold)").wait_for()
        desk.settle().page.screenshot(path=IMAGES / "review.png")
        _hint(desk.open(record=slide))
        desk.page.screenshot(path=IMAGES / "slide.png")
        Table(browser, server.url, PHONE, device_scale_factor=2).open(record=spider).page.screenshot(
            path=IMAGES / "phone.png"
        )


if __name__ == "__main__":
    main()
