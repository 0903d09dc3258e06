"""In the place of `pyodide._package_loader`: what Pyodide's start asks of it. The site installs no package."""

from pathlib import Path
from site import getsitepackages

# A snapshot expects Python to hold the same JavaScript objects as the real module does.
from pyodide_js import loadedPackages  # type: ignore[import-not-found]  # noqa: F401

SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    pass
