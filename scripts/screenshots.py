"""Takes the pictures in docs/images from the real product: python -m scripts.screenshots"""

import tempfile
from pathlib import Path

from solitaire import Game
from tests.chromium import PHONE, Table, chromium
from tests.servers import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def _advised(game: str, seed: int, moves: int) -> str:
    played = Game.from_seed(game, seed)
    while len(played.moves) < moves and (move := played.hint().move):
        played.play(move)
    return played.record()


def _hint(table: Table) -> None:
    table.button("Hint").click()
    table.button("Watch").wait_for(timeout=200_000)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    spider, slide = _advised("spider4", 2, 150), _advised("slide", 2, 62)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "data") as server, chromium() as browser:
        desk = Table(browser, server.url).open(record=spider)
        desk.button("Study").click()
        desk.page.get_by_role("switch", name="Verdict").check()
        desk.button("Show me").wait_for(timeout=200_000)
        desk.page.get_by_text("Still winnable").wait_for(timeout=200_000)
        _hint(desk)
        desk.page.screenshot(path=IMAGES / "spider.png")
        _hint(desk.open(record=slide))
        desk.page.screenshot(path=IMAGES / "slide.png")
        Table(browser, server.url, PHONE, device_scale_factor=2).open(record=spider).page.screenshot(
            path=IMAGES / "phone.png"
        )


if __name__ == "__main__":
    main()
