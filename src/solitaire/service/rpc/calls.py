"""One request being answered, piece by piece, at whatever pace its host pulls.

Handlers that wait are coroutines, and a `Call` steps them itself. So the application needs no event loop, which the
browser would be slow to load, and the server can run each step on a thread.
"""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Generator, Iterable, Iterator
from typing import Any, Literal, NamedTuple, TypedDict

from solitaire.core.language import speaking
from solitaire.service.app import Context
from solitaire.service.errors import REFUSED, refuse
from solitaire.service.rpc.operations import Download
from solitaire.service.scheduler.jobs import Job

JSON, LINES, TEXT = "application/json", "application/x-ndjson", "text/plain"
_END = object()


class Preparing(TypedDict):
    """A search waits for its kernels. Any stream may hold these lines."""

    preparing: Literal[True]
    progress: float


class Head(NamedTuple):
    status: int
    media_type: str | None = None
    filename: str | None = None


Piece = Head | str | None


class Call:
    def __init__(self, context: Context, handle: Callable[[], object], language: str | None) -> None:
        self.done = False
        self._language = language
        self._context = context
        self._pieces = self._answer(handle)

    def advance(self) -> Piece:
        """The head, and then each part of the body. None means that it is `done`, or else to wait until woken.

        It raises for a bug, and for a download that breaks off, which must not pass for a whole file.
        """
        try:
            with speaking(self._language):
                return next(self._pieces)
        except StopIteration:
            self.cancel()
            return None
        except BaseException:
            self.cancel()
            raise

    def cancel(self) -> None:
        self.done = True
        self._pieces.close()
        self._context.close()

    def _answer(self, handle: Callable[[], object]) -> Generator[Piece, None, None]:
        try:
            answer = handle()
            if isinstance(answer, Coroutine):
                answer = yield from _awaited(answer, lambda _: [None])
            if isinstance(answer, AsyncIterator):
                # Until its first line or its first wait, a stream can still be refused with a status.
                lines = self._lines(answer)
                first = next(lines, "")
        except REFUSED as error:
            status, refusal = refuse(error)
            yield from (Head(status, JSON), to_json(refusal))
            return
        if isinstance(answer, AsyncIterator):
            yield Head(200, LINES)
            yield from _ending_in_refusal(first, lines)
        else:
            yield from _whole(answer)

    def _lines(self, answers: AsyncIterator[object]) -> Iterator[str | None]:
        told = -1.0

        def waiting(job: Job[Any]) -> Iterator[str | None]:
            nonlocal told
            share = self._context.searches.lane(job).preparing(job)
            if share is not None and share > told:
                told = share
                yield _line(Preparing(preparing=True, progress=round(share, 3)))
            else:
                yield None

        while (answer := (yield from _awaited(anext(answers, _END), waiting))) is not _END:
            yield _line(answer)


def to_json(answer: object) -> str:
    """A dataclass becomes an object of its fields."""
    return json.dumps(answer, default=vars, separators=(",", ":"), allow_nan=False)


def _line(answer: object) -> str:
    return to_json(answer) + "\n"


def _whole(answer: object) -> Iterator[Piece]:
    if answer is None:
        yield Head(204)
    elif isinstance(answer, Download):
        yield Head(200, LINES, answer.name)
        yield from answer.lines
    else:
        yield from (Head(200, TEXT), answer) if isinstance(answer, str) else (Head(200, JSON), to_json(answer))


def _ending_in_refusal(first: str | None, rest: Iterator[str | None]) -> Iterator[str | None]:
    try:
        if first:
            yield first
        yield from rest
    except REFUSED as error:
        yield _line(refuse(error)[1])


def _awaited(
    work: Awaitable[object], waiting: Callable[[Job[Any]], Iterable[str | None]]
) -> Generator[str | None, None, object]:
    """Step the work to its result. Whenever it waits for a job, yield what `waiting` has to say."""
    steps = work.__await__()
    while True:
        try:
            job = next(steps)
        except StopIteration as end:
            return end.value
        yield from waiting(job)
