"""The player's guide as HTML pages, rendered from the Markdown in docs/guide.

The server renders a page when it is asked for, and the static site's build renders them all. The module is here, and
not in the service, so that the browser's Python needs no Markdown library.
"""

import html
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from solitaire.service.pages import Place

_PACKAGE = Path(__file__).parents[1]
# A wheel holds a copy of the folder (see pyproject.toml). A checkout has only the original.
FOLDER = _PACKAGE / "guide" if (_PACKAGE / "guide").is_dir() else _PACKAGE.parents[1] / "docs" / "guide"
PAGES = {"" if file.stem == "README" else file.stem: file for file in sorted(FOLDER.glob("*.md"))}
"""Each page's file, by the page's name in its address. The contents page has the empty name."""
PICTURES = {file.name: file for file in sorted(FOLDER.glob("images/*.webp"))}

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def address(name: str, place: Place) -> str:
    """The address of the guide's page of this name."""
    return f"{place.root}guide/{name}".removesuffix("/") + place.page_ending


def parse(markdown: str) -> list[Token]:
    """The Markdown's tokens. Each heading has the id that GitHub would give it, so that one link works in both."""
    tokens = _MARKDOWN.parse(markdown)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", re.sub(r"[^\w -]", "", _text(tokens[index + 1]).lower()).replace(" ", "-"))
    return tokens


def markup(name: str, place: Place, pictures: str) -> dict[str, str]:
    """The HTML that web/guide.html needs for one page. `pictures` is the address of the folder that holds PICTURES."""
    tokens = parse(PAGES[name].read_text(encoding="utf-8"))
    for token in tokens:
        if token.children:
            token.children = _for_site(token.children, place, pictures)
    return {
        "heading": html.escape(_text(tokens[1])),
        "contents": html.escape(address("", place)),
        "article": _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}),
    }


def _text(inline: Token) -> str:
    return "".join(child.content for child in inline.children or ())


def _for_site(tokens: Sequence[Token], place: Place, pictures: str) -> list[Token]:
    """The tokens with the site's addresses. A link to a file that the site does not carry becomes plain text."""
    kept: list[Token] = []
    target = None
    for token in tokens:
        if token.type == "image":
            token.attrSet("src", f"{pictures}/{Path(str(token.attrs['src'])).name}")
        elif token.type == "link_open":
            target = _target(str(token.attrs["href"]), place)
            token.attrSet("href", target or "")
        if target or token.type not in ("link_open", "link_close"):
            kept.append(token)
    return kept


def _target(href: str, place: Place) -> str | None:
    """Where a link leads on the site, or None if it leads to a file outside the guide."""
    link = urlsplit(href)
    if link.scheme or not link.path:
        return href
    for name, file in PAGES.items():
        if file.name == link.path:
            return link._replace(path=address(name, place)).geturl()
    return None
