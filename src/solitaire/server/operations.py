"""The application's table of operations, mounted under /api. Handlers run on threads, and wait on the event loop."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import MISSING, fields
from functools import cache, reduce
from inspect import Parameter, Signature, cleandoc
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field, create_model
from starlette.types import Receive, Scope, Send

from solitaire.server.site import RunningServer, asker_of
from solitaire.service.app import Context
from solitaire.service.features import OPERATIONS
from solitaire.service.rpc.calls import LINES, Call, Head, Piece
from solitaire.service.rpc.operations import Operation, part_of
from solitaire.store.settings import Settings

_RAW_BODY = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}
# A handler holds its whole file in memory, so the server reads one at a time.
_FILE_READER = ThreadPoolExecutor(1)

router = APIRouter(prefix="/api")


def checked(kind: Any) -> Any:
    """The type with its `Bounds` as pydantic's own."""
    if get_origin(kind) is Annotated:
        plain, bounds = get_args(kind)
        return Annotated[plain, Field(**{name: bound for name, bound in vars(bounds).items() if bound is not None})]
    return reduce(or_, map(checked, get_args(kind))) if get_origin(kind) in (Union, UnionType) else kind


@cache
def body_model(kind: Any) -> type[BaseModel]:
    """The model of a request's body. A `PartOf` may hold unknown keys, so that a page of another version works."""
    part = part_of(kind)
    members: dict[str, Any] = {
        field.name: (checked(field.type), ... if field.default is MISSING else field.default)
        for field in fields(part.whole if part else kind)
    }
    if part:
        return create_model(part.name, __config__=ConfigDict(strict=True), **members)
    # A dataclass without a docstring is given its signature for one.
    doc = None if kind.__doc__.startswith(f"{kind.__name__}(") else kind.__doc__
    return create_model(kind.__name__, __config__=ConfigDict(strict=True, extra="forbid"), __doc__=doc, **members)


def from_model(kind: Any, body: BaseModel) -> object:
    return (dict if part_of(kind) else kind)(**body.model_dump(exclude_unset=True))


def _mount(operation: Operation) -> None:
    """FastAPI learns what to check and describe from the endpoint's signature, so it gets the handler's."""

    async def endpoint(http: Request, **given: Any) -> Response:
        with ExitStack() as files:
            return await _answer(operation, http, await _arguments(operation, http, given, files))

    declared = [
        parameter.replace(annotation=(body_model if source == "json" else checked)(parameter.annotation))
        for source, parameter in operation.parameters
        if source in ("path", "query", "json")
    ]
    request = Parameter("http", Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    endpoint.__signature__ = Signature([request, *declared])  # type: ignore[attr-defined]
    router.add_api_route(
        operation.path,
        endpoint,
        methods=[operation.method],
        name=operation.handler.__name__,
        description=cleandoc(operation.handler.__doc__ or ""),
        status_code=204 if operation.answer is None else 200,
        response_model=Settings if operation.answer is Settings else None,
        openapi_extra=_RAW_BODY if len(declared) < len(operation.parameters) else None,
    )


async def _arguments(operation: Operation, request: Request, given: dict[str, Any], files: ExitStack) -> dict[str, Any]:
    for source, parameter in operation.parameters:
        if source == "json":
            given[parameter.name] = from_model(parameter.annotation, given[parameter.name])
        elif source == "bytes":
            given[parameter.name] = await request.body()
        elif source == "file":
            file = files.enter_context(tempfile.SpooledTemporaryFile(max_size=4_000_000))  # noqa: SIM115
            async for chunk in request.stream():
                file.write(chunk)
            file.seek(0)
            given[parameter.name] = file
    return given


async def _answer(operation: Operation, request: Request, arguments: dict[str, Any]) -> Response:
    site: RunningServer = request.app.state.site
    loop, news = asyncio.get_running_loop(), asyncio.Event()

    def wake() -> None:
        with suppress(RuntimeError):  # The server has stopped.
            loop.call_soon_threadsafe(news.set)

    async def pull() -> Piece:
        while True:
            news.clear()
            if (piece := await _on_thread(operation, call.advance)) is not None or call.done:
                return piece
            await news.wait()

    context = Context(site.app, await asker_of(request), wake)
    call = Call(context, lambda: operation.handler(context, **arguments), request.query_params.get("language"))
    with ExitStack() as unsent:
        unsent.callback(context.close)
        head = await pull()
        assert isinstance(head, Head)
        if head.media_type != LINES:
            # The body was made before its head was given, so this does no work.
            return Response(call.advance(), head.status, media_type=head.media_type)
        unsent.pop_all()
    return _Stream(head, pull, context)


def _on_thread(operation: Operation, step: Callable[[], Piece]) -> Awaitable[Piece]:
    if any(source == "file" for source, _ in operation.parameters):
        return asyncio.wrap_future(_FILE_READER.submit(step))
    return run_in_threadpool(step)


class _Stream(StreamingResponse):
    """However it ends, even before its first line, its searches are cancelled."""

    def __init__(self, head: Head, pull: Callable[[], Awaitable[Piece]], context: Context) -> None:
        async def lines() -> AsyncIterator[str]:
            while isinstance(line := await pull(), str):
                yield line

        attachment = {"Content-Disposition": f'attachment; filename="{head.filename}"'}
        super().__init__(
            lines(), headers=attachment if head.filename else {"X-Accel-Buffering": "no"}, media_type=LINES
        )
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with closing(self._context):
            await super().__call__(scope, receive, send)


for _operation in OPERATIONS:
    _mount(_operation)
