from functools import partial

import pytest

from solitaire.service.scheduler.searches import Searches
from tests.service.hosts import HOSTS, BrowserHost, Client


@pytest.fixture
def tabs(browser):
    context = browser.new_context(service_workers="block")
    yield context
    context.close()


@pytest.fixture(
    params=[
        "bare",
        pytest.param("server", marks=pytest.mark.soak),
        pytest.param("browser", marks=[pytest.mark.soak, pytest.mark.static_twin]),
    ]
)
def start(request, tmp_path, monkeypatch):
    """Start the application in one kind of host, each time on the same data. Returns a client."""
    monkeypatch.setattr(Searches, "warm_up", lambda *_: None)
    if request.param == "browser":
        host = partial(BrowserHost, request.getfixturevalue("tabs"), request.getfixturevalue("file_server").url)
    else:
        host = partial(HOSTS[request.param], tmp_path)
    clients = []

    def start():
        clients.append(Client(host()))
        return clients[-1]

    yield start
    for client in clients:
        client.close()


@pytest.fixture
def client(start):
    return start()
