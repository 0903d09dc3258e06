import pytest
from starlette.testclient import TestClient

from solitaire.server.app import create_app
from solitaire.server.policy import Policy
from solitaire.server.site import RunningServer
from solitaire.service.scheduler.searches import Searches


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Start a site in this process. Returns it, and a way to make browsers for it."""
    monkeypatch.setattr(Searches, "warm_up", lambda *_: None)
    sites = []

    def serve(policy=None, url="http://127.0.0.1:8819"):
        sites.append(RunningServer.at(tmp_path, policy or Policy()))
        app = create_app(sites[-1])
        return sites[-1], lambda: TestClient(app, base_url=url, follow_redirects=False)

    yield serve
    for site in sites:
        site.app.close()


@pytest.fixture
def client(serve):
    return serve()[1]()
