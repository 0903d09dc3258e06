"""Reaching the operations with no web framework, for a host whose only caller is the page.

The page is type-checked against the table, so values are not checked again here. The host must have imported
`service.features`, which fills the table.
"""

import io
import json
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any, get_args
from urllib.parse import parse_qsl, unquote

from solitaire.service.app import App, Context
from solitaire.service.errors import MalformedRequestError, NoSuchOperationError
from solitaire.service.rpc.calls import Call
from solitaire.service.rpc.operations import OPERATIONS, Operation, part_of
from solitaire.service.scheduler.fair_queue import Asker
from solitaire.store.games import LOCAL_OWNER

_FROM_TEXT: dict[type, Callable[[str], object]] = {str: str, int: int, date: date.fromisoformat}


def find(method: str, url: str) -> Operation | None:
    """`url` is a path under /api, with its query."""
    return next((found for found in OPERATIONS if found.method == method and _match(found, url) is not None), None)


def dispatch(app: App, method: str, url: str, body: bytes, wake: Callable[[], None]) -> Call:
    """The local player's call. `wake` is called when one that waits may have more to give."""
    context = Context(app, Asker(LOCAL_OWNER), wake)

    def handle() -> object:
        if not (operation := find(method, url)):
            raise NoSuchOperationError("Not Found")
        try:
            arguments = dict(_arguments(operation, url, body))
        except (TypeError, ValueError) as error:
            raise MalformedRequestError(str(error)) from None
        return operation.handler(context, **arguments)

    return Call(context, handle, dict(parse_qsl(url.partition("?")[2])).get("language"))


def _match(operation: Operation, url: str) -> dict[str, str] | None:
    """What the path's `{names}` stand for, or None if it is not this operation's."""
    wanted, given = operation.path.split("/"), url.partition("?")[0].split("/")
    pairs = [*zip(wanted, given, strict=False)]
    if len(wanted) != len(given) or not all(part if name.startswith("{") else part == name for name, part in pairs):
        return None
    return {name[1:-1]: unquote(part) for name, part in pairs if name.startswith("{")}


def _arguments(operation: Operation, url: str, body: bytes) -> Iterator[tuple[str, object]]:
    texts = dict(parse_qsl(url.partition("?")[2])) | (_match(operation, url) or {})
    for source, parameter in operation.parameters:
        name, kind = parameter.name, parameter.annotation
        if source == "json":
            yield name, (dict if part_of(kind) else kind)(**json.loads(body))
        elif source in ("bytes", "file"):
            yield name, body if source == "bytes" else io.BytesIO(body)
        elif name in texts:
            yield name, _from_text(kind, texts[name])


def _from_text(kind: Any, text: str) -> object:
    """An optional or annotated type is read as its first part, and a literal one as its first value's type."""
    if isinstance(kind, str):
        return text
    return _FROM_TEXT[kind](text) if kind in _FROM_TEXT else _from_text(get_args(kind)[0], text)
