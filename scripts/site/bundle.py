"""The page's modules, joined into a few files. A service worker takes as long over a small file as a large one."""

import shutil
import tempfile
from pathlib import Path

from scripts.site import parts
from scripts.site.steps import run
from solitaire.service.pages import STYLES, WEB

STYLE = "css/table.css"
"""All the style sheets that table pages share."""
BROWSERS = "--target=safari16.4,ios16.4,chrome111,firefox121"
"""The oldest that the page runs in, as web/host/opening.js tells any older."""
# Modules find other files from their own address, so every bundle lies one folder down, as they do.
_APART = ("app/figures.js", "host/client.js", "host/play-worker.js", "host/search-worker.js")
"""The help page's script, the way to the application from a page with no table, and the workers."""
_FOR_HELP = {"css/base.css"}
_OPTIONS = ("--bundle", "--minify-whitespace", "--charset=utf8", BROWSERS)


def write_assets(folder: Path) -> None:
    """A table page has one script. Modules that it imports late are in it too, and still run only when wanted."""
    shutil.copytree(WEB, folder, ignore=shutil.ignore_patterns("*.html", "*.js", "*.webmanifest", "types"))
    esbuild(*_APART, *_OPTIONS, "--format=esm", "--outbase=.", f"--outdir={folder}")
    with tempfile.TemporaryDirectory() as scratch:
        # The modules are copied, since the bundle names them by their paths and must be the same in each build.
        web = shutil.copytree(WEB, Path(scratch) / "web")
        (web / "page.js").write_text('export * from "./app/api.js"; import "./app/main.js";', encoding="utf-8")
        (web / "page.css").write_text("".join(f'@import "./{sheet}";' for sheet in STYLES), encoding="utf-8")
        esbuild("page.js", *_OPTIONS, "--format=esm", f"--outfile={folder / 'app' / 'main.js'}", folder=web)
        esbuild("page.css", *_OPTIONS, f"--outfile={folder / STYLE}", folder=web)
    (folder / "app" / "api.js").write_text('export * from "./main.js";\n', encoding="utf-8")
    for sheet in {*STYLES} - _FOR_HELP:
        (folder / sheet).unlink()


def esbuild(*arguments: str | Path, folder: Path = WEB) -> str:
    return run("npm", "exec", "--no", "--prefix", parts.npm_packages(), "--", "esbuild", *arguments, folder=folder)
