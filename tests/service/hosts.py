"""The hosts that the service tests run against, and the small client that they all stand behind.

A host is made from a data folder. It has `request(method, url, body) -> (status, bytes)`, where `url` is under /api,
and `close()`. A second host on the same folder finds what the first has stored.
"""

import pickle
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partialmethod
from json import dumps, loads
from threading import Event
from typing import NamedTuple
from unittest.mock import patch

from starlette.testclient import TestClient

from solitaire.server.app import create_app
from solitaire.server.policy import Policy
from solitaire.server.site import RunningServer
from solitaire.service import features  # noqa: F401
from solitaire.service.app import App, Limits
from solitaire.service.rpc.router import dispatch
from solitaire.service.scheduler.runner import Runner
from solitaire.store.database import Database


class ThreadWorker:
    """A worker in this process, where the kernels are loaded already. Turns and messages are pickled, as for a pipe.

    All such workers share one thread. The server's own and the browser's tests use real worker processes.
    """

    _thread = ThreadPoolExecutor(1)

    def __init__(self, lane):
        self._interrupted = Event()
        self._runner = Runner(lambda message: lane.receive(_copied(message)), self._interrupted.is_set)

    def send(self, turn):
        self._interrupted.clear()
        self._thread.submit(self._runner.take, _copied(turn))

    def interrupt(self):
        self._interrupted.set()

    def close(self):
        self.interrupt()
        self._thread.submit(lambda: None).result()


def _copied(message):
    return pickle.loads(pickle.dumps(message))


class ServerHost:
    def __init__(self, folder):
        with patch(f"{RunningServer.__module__}.ProcessWorker", ThreadWorker):
            site = RunningServer.at(folder, Policy())
        client = TestClient(create_app(site), "http://127.0.0.1", headers={"Content-Type": "application/json"})
        # Once entered, it keeps its event loop and threads between requests. Leaving it closes the application.
        running = ExitStack()
        self._client, self.close = running.enter_context(client), running.close

    def request(self, method, url, body):
        answer = self._client.request(method, f"/api{url}", content=body)
        return answer.status_code, answer.content


class BareHost:
    """The router that the browser uses, here with no browser."""

    def __init__(self, folder):
        self._app = App(Database(folder), ThreadWorker, Limits())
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


class HeldWorker:
    """A worker that takes a turn only when the test calls `work`."""

    def __init__(self, lane):
        self.turns, self.interrupted = deque(), False
        self.send = self.turns.append
        self._runner = Runner(lambda message: lane.receive(_copied(message)), lambda: False)

    def work(self):
        self._runner.take(_copied(self.turns.popleft()))

    def interrupt(self):
        self.interrupted = True

    def close(self):
        pass
