"""Renders the home-screen icons from icon.svg: python -m scripts.icons"""

from solitaire.service.pages import WEB
from tests.chromium import chromium


def main() -> None:
    with chromium() as browser:
        for size in (180, 192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.goto((WEB / "icons" / "icon.svg").as_uri())
            page.screenshot(path=WEB / "icons" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
