import pytest

from solitaire.service.searches import Searches
from tests.service.hosts import HOSTS, Client


@pytest.fixture(params=HOSTS)
def start(request, tmp_path, monkeypatch):
    """Start the application in one kind of host, each time on the same data. Returns a client."""
    monkeypatch.setattr(Searches, "warm_up", lambda *_: None)
    clients = []

    def start():
        clients.append(Client(HOSTS[request.param](tmp_path)))
        return clients[-1]

    yield start
    for client in clients:
        client.close()


@pytest.fixture
def client(start):
    return start()
