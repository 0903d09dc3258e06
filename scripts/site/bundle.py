"""The page's modules, joined into a few files. A service worker takes as long over a small file as a large one."""

import shutil
from pathlib import Path

from scripts.site import parts
from scripts.site.steps import run
from solitaire.service.pages import WEB

_PAGES = ("app/main.js", "app/figures.js", "app/api.js", "host/client.js")
"""The pages' scripts, and the two ways to the application, which keep their addresses."""
_WORKERS = ("host/play-worker.js", "host/search-worker.js")
# Modules find other files from their own address, so every piece lies one folder down, as they do.
_SHARING = ("--splitting", "--chunk-names=app/[name]-[hash]")


def write_assets(folder: Path) -> None:
    shutil.copytree(WEB, folder, ignore=shutil.ignore_patterns("*.html", "*.js", "*.webmanifest", "types"))
    options = "--bundle", "--format=esm", "--minify-whitespace", "--charset=utf8", "--outbase=.", f"--outdir={folder}"
    for entries in ((*_PAGES, *_SHARING), _WORKERS):
        run("npm", "exec", "--no", "--prefix", parts.npm_packages(), "--", "esbuild", *entries, *options, folder=WEB)
