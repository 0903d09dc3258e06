import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.chromium import CHROMIUM, chromium
from tests.needs import need
from tests.static_site import FileServer

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# The tests start hundreds of Pythons, and each would otherwise compile what it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_addoption(parser):
    parser.addoption("--as-shipped", action="store_true", help="treat every browser test as marked as_shipped")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Building the static site takes minutes, so a plain run leaves out whatever needs it.

    Each of its pages starts Python afresh, so a case that repeats another host's is `full` unless marked `every_host`.
    """
    for item in items:
        if "built_site" in item.fixturenames:
            item.add_marker(pytest.mark.soak)
        if item.get_closest_marker("static_twin") and not item.get_closest_marker("every_host"):
            item.add_marker(pytest.mark.full)
        if item.get_closest_marker("full"):
            item.add_marker(pytest.mark.soak)


def pytest_collection_finish():
    """What has been imported lives to the end, so the garbage collector need not walk it again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The static site's folder: the one that SOLITAIRE_BUILT_SITE names, or else a new build."""
    if built := os.environ.get("SOLITAIRE_BUILT_SITE"):
        return Path(built).absolute()
    folder = tmp_path_factory.mktemp("built") / "site"
    subprocess.run([sys.executable, "-m", "scripts.build_site", folder], cwd=Path(__file__).parents[1], check=True)
    return folder


@pytest.fixture(scope="session")
def file_server(built_site):
    with FileServer(built_site) as files:
        yield files


@pytest.fixture(scope="session")
def browser():
    need(CHROMIUM, "Chromium")
    # A name other than localhost is an insecure origin, as a home network's address is.
    insecure = "--host-resolver-rules=MAP sofa.test 127.0.0.1"
    # A test's page is too short-lived to repay optimising any but the hottest WebAssembly.
    thrifty = "--js-flags=--wasm-tiering-budget=1000000000"
    # Drawing in software takes less of the processor in fewer processes and threads.
    drawing = "--in-process-gpu", "--num-raster-threads=1"
    with chromium(insecure, thrifty, *drawing) as browser:
        yield browser
