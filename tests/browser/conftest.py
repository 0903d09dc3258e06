import os
import sqlite3
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from tests.chromium import CHROMIUM, DESKTOP, Table, chromium
from tests.needs import need
from tests.servers import Server

# The first search of a run may have to compile its kernels.
expect.set_options(timeout=int(os.environ.get("SOLITAIRE_TEST_TIMEOUT", "90000")))


@pytest.fixture(scope="session")
def browser():
    need(CHROMIUM, "Chromium")
    # A name other than localhost is an insecure origin, as a home network's address is.
    with chromium("--host-resolver-rules=MAP sofa.test 127.0.0.1") as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, browser):
    folder = tmp_path_factory.mktemp("site") / "data"
    with Server(folder) as server:
        yield server, folder


@pytest.fixture
def server(shared_server):
    """One server for all tests, so that its kernels load once, with its player forgotten each time."""
    server, folder = shared_server
    with closing(sqlite3.connect(folder / "solitaire.sqlite3", timeout=30)) as db, db:
        for table in ("attempts", "bookmarks", "moves", "games", "settings"):
            db.execute(f"DELETE FROM {table}")
    return server


@pytest.fixture
def sit(browser, server):
    """Sit down at a table. Animation is off unless a test asks for a speed."""
    tables = []

    def sit(path="/", record="", size=DESKTOP, url=None, context=None, **settings):
        if url is None:
            usual = {"speed": "instant", "taught_spider": True, "taught_slide": True}
            httpx.patch(f"{server.url}/api/settings", json=usual | settings, trust_env=False).raise_for_status()
        tables.append(Table(browser, url or server.url, size, **context or {}))
        return tables[-1].open(path, record)

    yield sit
    for table in tables:
        table.page.context.close()
    assert [error for table in tables for error in table.errors] == []
