"""The page's modules, joined into a few files. A service worker takes as long over a small file as a large one."""

import shutil
from pathlib import Path

from scripts.site import parts
from scripts.site.steps import run
from solitaire.service.pages import WEB

_PAGES = ("app/main.js", "app/figures.js", "app/api.js", "host/client.js")
"""The pages' scripts, and the two ways to the application, which keep their addresses."""
_WORKERS = ("host/play-worker.js", "host/search-worker.js")
BROWSERS = "--target=safari16.4,ios16.4,chrome111,firefox121"
"""The oldest that the page runs in, as web/host/opening.js tells any older."""
# Modules find other files from their own address, so every piece lies one folder down, as they do.
_SHARING = ("--splitting", "--chunk-names=app/[name]-[hash]")


def write_assets(folder: Path) -> None:
    shutil.copytree(WEB, folder, ignore=shutil.ignore_patterns("*.html", "*.js", "*.webmanifest", "types"))
    options = "--bundle", "--format=esm", "--minify-whitespace", "--charset=utf8", "--outbase=.", f"--outdir={folder}"
    for entries in ((*_PAGES, *_SHARING), _WORKERS):
        esbuild(*entries, *options, BROWSERS)


def esbuild(*arguments: str | Path) -> str:
    return run("npm", "exec", "--no", "--prefix", parts.npm_packages(), "--", "esbuild", *arguments, folder=WEB)
