"""The hosts that the service tests run against, and the small client that they all stand behind.

A host is made from a data folder. It has `request(method, url, body) -> (status, bytes)`, where `url` is under /api,
and `close()`. A second host on the same folder finds what the first has stored.
"""

from functools import partialmethod
from json import dumps, loads
from threading import Event
from typing import NamedTuple

from starlette.testclient import TestClient

from solitaire.server.app import create_app
from solitaire.server.policy import Policy
from solitaire.server.site import RunningServer
from solitaire.server.workers import ProcessWorker
from solitaire.service import features  # noqa: F401
from solitaire.service.app import App
from solitaire.service.limits import Limits
from solitaire.service.rpc.router import dispatch
from solitaire.store.database import Database


class ServerHost:
    def __init__(self, folder):
        site = RunningServer.at(folder, Policy())
        self.close = site.app.close
        self._client = TestClient(create_app(site), "http://127.0.0.1", headers={"Content-Type": "application/json"})

    def request(self, method, url, body):
        answer = self._client.request(method, f"/api{url}", content=body)
        return answer.status_code, answer.content


class BareHost:
    """The router that the browser uses, here with no browser."""

    def __init__(self, folder):
        self._app = App(Database(folder), ProcessWorker, Limits())
        self.close = self._app.close

    def request(self, method, url, body):
        news, pieces = Event(), []
        call = dispatch(self._app, method, url, body, news.set)
        while not call.done:
            news.clear()
            if (piece := call.advance()) is not None:
                pieces.append(piece)
            elif not call.done:
                assert news.wait(600)
        return pieces[0].status, "".join(pieces[1:]).encode()


class BrowserHost:
    """The static site's workers, in a tab of a browser context, which stands in for the folder."""

    _SEND = """async ([method, path, bytes]) => {
      const { send } = await import(new URL("../host/client.js", document.querySelector("[src$='figures.js']").src));
      const response = await send(path, { method, body: new Blob([Uint8Array.from(bytes, (c) => c.charCodeAt(0))]) });
      return [response.status, await response.text()];
    }"""

    def __init__(self, context, site):
        self._page = context.new_page()
        self.close = self._page.close
        # The help page opens no game of its own.
        self._page.goto(f"{site}/slide/help/")

    def request(self, method, url, body):
        status, text = self._page.evaluate(self._SEND, [method, url, body.decode("latin-1")])
        return status, text.encode()


HOSTS = {"server": ServerHost, "bare": BareHost}


class Answer(NamedTuple):
    status_code: int
    content: bytes

    @property
    def text(self):
        return self.content.decode()

    def json(self):
        return loads(self.content)


class Client:
    """As much of httpx's client as the tests use, so that their helpers serve the server's own tests too."""

    def __init__(self, host):
        self.close = host.close
        self._host = host

    def request(self, method, url, json=None, content=b""):
        body = content if json is None else dumps(json)
        body = body.encode() if isinstance(body, str) else body
        return Answer(*self._host.request(method, url.removeprefix("/api"), body))

    get = partialmethod(request, "GET")
    post = partialmethod(request, "POST")
    put = partialmethod(request, "PUT")
    patch = partialmethod(request, "PATCH")
    delete = partialmethod(request, "DELETE")
