"""The docs' links, and the player's guide on both hosts."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import httpx
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from solitaire.server import guide
from tests.chromium import PHONE, Table
from tests.needs import need
from tests.servers import Server
from tests.static_site import FileServer, await_stored, listing

ROOT = Path(__file__).parents[1]
DOCS = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
JARGON = r"node|beam|kernel|sqlite|indexeddb|database|json\w*|webassembly|pyodide|worker|cache|hash|api|id|server|utf"


def links_of(file):
    text = file.read_text(encoding="utf-8")
    inline = [child for token in guide.parse(text) for child in token.children or ()]
    found = [token.attrs.get("href") or token.attrs.get("src") for token in inline]
    return [urlsplit(link) for link in (*found, *re.findall(r'<img src="([^"]+)"', text)) if link]


def anchors_of(file):
    return {token.attrs.get("id") for token in guide.parse(file.read_text(encoding="utf-8"))}


def test_every_relative_link_and_anchor_resolves_and_every_page_is_linked():
    broken, linked = [], {ROOT / "README.md"}
    for file in DOCS:
        for link in (link for link in links_of(file) if not link.scheme):
            target = (file.parent / unquote(link.path)).resolve() if link.path else file
            linked |= {target} - {file}
            if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors_of(target)):
                broken.append(f"{file.relative_to(ROOT)}: {link.geturl()}")
    assert broken == []
    assert set(DOCS) - linked == set()


def test_every_page_that_the_code_names_exists():
    files = [file for folder in ("src", "scripts", "tuning", "benchmarks") for file in (ROOT / folder).rglob("*.py")]
    named = {name for file in files for name in re.findall(r"\bdocs/[\w/]+\.md", file.read_text(encoding="utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).is_file()] == []


@pytest.mark.parametrize("file", guide.PAGES.values(), ids=lambda file: file.name)
def test_the_guide_has_no_jargon(file):
    assert re.findall(rf"(?i)\b(?:{JARGON})s?\b", file.read_text(encoding="utf-8")) == []


def check_the_guide(root):
    """Follow every link from How to play through the guide. Each must stay on the site, and reach its anchor."""
    pages, pictures = {}, set()
    with httpx.Client(trust_env=False, follow_redirects=True) as client:

        def visit(url):
            if url in pages:
                return pages[url]
            answer = client.get(url).raise_for_status()
            page = pages[url] = BeautifulSoup(answer.text, "html.parser")
            for element in page.select("a, img, link"):
                address = urljoin(str(answer.url), element.get("href") or element["src"])
                target, _, anchor = address.partition("#")
                assert target.startswith(f"{root}/")
                if element.name == "a" and target.startswith(f"{root}/guide"):
                    found = visit(target)
                    assert not anchor or found.find(id=anchor), address
                elif client.get(target).raise_for_status().headers["content-type"] == "image/webp":
                    pictures.add(target.rpartition("/")[2])
            return page

        visit(f"{root}/slide/help")
    assert len(pages) == 1 + len([*ROOT.glob("docs/guide/*.md")])
    assert pictures == {file.name for file in ROOT.glob("docs/guide/images/*")} != set()
    # The words of a link to the reference stay, though the site cannot link there.
    assert any("see the reference that" in page.get_text() for page in pages.values())


def test_the_server_has_the_whole_guide(tmp_path):
    with Server(tmp_path / "data") as server:
        check_the_guide(server.url)
        for path in ("README", "playing.md", "images/none.webp"):
            assert httpx.get(f"{server.url}/guide/{path}", trust_env=False).status_code == 404


@pytest.mark.soak
def test_a_wheel_has_the_whole_guide(tmp_path):
    subprocess.run([need(shutil.which("uv"), "uv"), "-q", "build", "--wheel", "-o", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    start = "import solitaire.cli.main as cli; assert 'installed' in cli.__file__; cli.main()"
    command = [sys.executable, "-c", start]
    with Server(tmp_path / "data", command=command, PYTHONPATH=str(tmp_path / "installed")) as server:
        check_the_guide(server.url)


@pytest.mark.soak
def test_the_static_site_has_the_whole_guide_and_shows_it_offline(built_site, browser):
    assert {file["play"] for file in listing(built_site)["files"] if file["type"] == "image/webp"} == {False}
    with FileServer(built_site) as files:
        check_the_guide(files.url)
        table = Table(browser, files.url, PHONE).open("/slide/")
        await_stored(table.page)
    page = table.page
    table.menu("How to play")
    page.get_by_role("link", name="Guide", exact=True).click()
    page.get_by_role("link", name="Study and the coach").click()
    page.get_by_role("img", name="The review").evaluate("picture => picture.decode()")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    page.get_by_role("link", name="Back to the game").click()
    expect(page).to_have_url(re.compile(f"^{files.url}/slide/"))
    page.context.close()
    assert table.errors == []
