"""The service as web/host/play-worker.js drives it. That stores what a call changed before passing its answer on."""

import json
import logging
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, Protocol

from solitaire.browser.database import MemoryDatabase
from solitaire.browser.searching import pack, unpack
from solitaire.service import features  # noqa: F401
from solitaire.service.app import App, Limits
from solitaire.service.rpc.calls import Call, Head
from solitaire.service.rpc.router import dispatch, find
from solitaire.service.scheduler.lanes import Lane
from solitaire.service.scheduler.runner import Compiling, Turn

log = logging.getLogger("solitaire.browser")

_SLICE_SECONDS = 0.01
"""After this long, a long answer such as an export lets other requests in."""


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class _SearchWorker:
    """One lane's way to the search worker, which both lanes share."""

    def __init__(self, post: Callable[[str], None], lane: Lane) -> None:
        self._post, self.lane = post, lane
        self.turn: int | None = None
        """The number of the job whose messages are awaited."""

    def send(self, turn: Turn) -> None:
        self.turn = turn.number
        self._post(pack((self.lane.name, turn)))

    def interrupt(self) -> None:
        """A busy worker reads no messages. Turns are short, and a cancelled job gets no other."""

    def close(self) -> None:
        """The worker ends with its page."""


class Host:
    def __init__(self, folder: str, wake: Callable[[int], None], post_turn: Callable[[str], None]) -> None:
        self._database = MemoryDatabase(Path(folder))
        self.path = str(self._database.path)
        self._wake = wake
        self._calls: dict[int, Call] = {}
        self._workers: list[_SearchWorker] = []

        def connect(lane: Lane) -> _SearchWorker:
            self._workers.append(_SearchWorker(post_turn, lane))
            return self._workers[-1]

        self._app = App(self._database, connect, Limits())

    def advance(self, number: int, method: str, url: str, body: str | JsBytes, refusal: str | None) -> str:
        """Begin a request or go on with it, and return the next `Piece` of its answer (see web/types/host.d.ts)."""
        self._database.refusal = refusal
        if number not in self._calls:
            if (operation := find(method, url)) and not all(map(find_spec, operation.needs)):
                return self._piece("load")
            sent = body.encode(errors="replace") if isinstance(body, str) else body.to_bytes()
            self._calls[number] = dispatch(self._app, method, url, sent, lambda: self._wake(number))
        try:
            return self._pull(self._calls[number])
        except Exception as error:
            # Only a request's body tells whether some modules are needed. They are fetched, and it begins again.
            if isinstance(error, ModuleNotFoundError):
                log.info("%s %s waits for %s", method, url, error.name)
                self.cancel(number)
                return self._piece("load")
            log.exception("%s %s failed", method, url)
            return self._piece("failed")

    def cancel(self, number: int) -> None:
        if call := self._calls.pop(number, None):
            call.cancel()

    def reopen(self) -> None:
        """Another tab's changes are about to be laid over the file."""
        self._database.close()

    def forget(self) -> None:
        """The latest changes are about to be taken back, so nothing that was read since can be trusted."""
        self._database.close()
        self._app.games.forget()

    def receive(self, packed: str) -> None:
        """A job that was failed as lost may still have reached the next worker, and is not listened to."""
        number, message = unpack(packed)
        for worker in self._workers:
            if worker.turn == number:
                worker.lane.receive(message)

    def show_loading(self, share: float) -> None:
        for worker in self._workers:
            worker.lane.receive(Compiling(share))

    def lose_searches(self) -> None:
        for worker in self._workers:
            worker.turn = None
            worker.lane.lost()

    def _pull(self, call: Call) -> str:
        head, texts, until = None, [], 0.0
        while (part := call.advance()) is not None:
            if isinstance(part, Head):
                head = part
            else:
                texts.append(part)
            until = until or time.perf_counter() + _SLICE_SECONDS
            if time.perf_counter() > until:
                return self._piece("more", head, "".join(texts))
        return self._piece("done" if call.done else "wait", head, "".join(texts))

    def _piece(
        self, after: Literal["done", "more", "wait", "load", "failed"], head: Head | None = None, text: str = ""
    ) -> str:
        news = {"damaged": self._database.take_set_aside(), "outdated": self._database.outdated}
        return json.dumps({"head": head and head._asdict(), "text": text, "next": after, **news})
