"""Fetching others' code. Each part is pinned by hash, and comes from whichever index uv or npm is set to use."""

import shutil
import sys
from functools import cache
from pathlib import Path

from scripts.site.steps import HERE, ROOT, cached, run

_FOR_PYODIDE = ("--python-platform", "wasm32-pyemscripten_2026_0", "--python-version", "3.14")


def pyodide() -> Path:
    return npm_packages() / "node_modules" / "pyodide"


@cache
def npm_packages() -> Path:
    """A project with Pyodide and esbuild installed."""
    pins = [ROOT / "package.json", ROOT / "package-lock.json"]

    def fetch(folder: Path) -> None:
        for path in pins:
            shutil.copy(path, folder)
        run("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", folder=folder)

    return cached("Fetching Pyodide and esbuild", pins, fetch)


@cache
def libraries() -> Path:
    """The Python packages that the site runs."""
    pins = _locked("site") + (HERE / "numpy.txt").read_text(encoding="utf-8")
    return _install("Fetching NumPy and the other libraries", pins, *_FOR_PYODIDE)


def linker() -> Path:
    return _install("Fetching the linker, which comes with Zig (100 MB)", _locked("linker"))


def _locked(group: str) -> str:
    return run("uv", "export", "--frozen", "--only-group", group, "--no-header", "--no-annotate", "--color=never")


def _install(doing: str, pins: str, *platform: str) -> Path:
    def fetch(folder: Path) -> None:
        (folder / "pins.txt").write_text(pins, encoding="utf-8")
        strictly = "--require-hashes", "--no-deps", "--only-binary=:all:", "--no-compile-bytecode"
        where = "--python", sys.executable, "--target", folder
        run("uv", "pip", "install", "-r", folder / "pins.txt", *strictly, *where, *platform)

    return cached(doing, [pins, *platform], fetch)
