"""Write the page's types from the application's. With --check, fail if they are stale. It needs `npm ci`."""

import json
import subprocess
import sys
from pathlib import Path
from types import UnionType
from typing import Any, get_args

from msgspec.json import schema_components

from solitaire.service.errors import ErrorResponse
from solitaire.service.features import OPERATIONS
from solitaire.service.pages import WEB, Boot, Invitation
from solitaire.service.rpc.calls import Preparing
from solitaire.service.rpc.operations import Download, Operation, part_of
from solitaire.slide.view import SlideView
from solitaire.spider.view import SpiderView

ROOT = Path(__file__).parents[1]
TARGET = WEB / "types" / "service.d.ts"
_BANNER = "// Generated from the Python types by `uv run python -m scripts.page_types`. Do not edit."
_ALSO = (Boot, Invitation, Preparing, ErrorResponse, SpiderView, SlideView)
"""What reaches the page and is named by no operation."""


def _body(operation: Operation) -> Any:
    """A dataclass, or else its type in TypeScript's words."""
    for source, parameter in operation.parameters:
        if source == "json":
            part = part_of(parameter.annotation)
            return f"Partial<{part.whole.__name__}>" if part else parameter.annotation
        if source in ("bytes", "file"):
            return "Blob"
    return "undefined"


def _answers(operation: Operation) -> tuple[Any, ...]:
    """What it may answer with, or for a stream what a line may be."""
    kind = get_args(operation.answer)[0] if operation.streams else operation.answer
    return get_args(kind) if isinstance(kind, UnionType) else (kind,)


def schema() -> dict[str, Any]:
    """`Operations` has the body and the answer of each that answers in JSON, under its method and path."""
    operations = [operation for operation in OPERATIONS if operation.answer not in (str, Download)]
    requests = [body for body in map(_body, operations) if not isinstance(body, str)]
    kinds = [*requests, *(kind for operation in operations for kind in _answers(operation)), *_ALSO]
    schemas, definitions = schema_components(kinds)
    shapes = dict(zip(kinds, schemas, strict=True))
    for name in definitions.keys() - {request.__name__ for request in requests}:
        # A field with a default may be left out of a request, but an answer always holds it.
        members = definitions[name]["properties"]
        definitions[name]["required"] += [key for key in members if "default" in members[key]]

    def entry(operation: Operation) -> dict[str, Any]:
        body, answers = _body(operation), [shapes[kind] for kind in _answers(operation)]
        return _object({"body": shapes.get(body, {"tsType": body}), "answer": {"anyOf": answers}})

    table = {f"{operation.method} {operation.path}": entry(operation) for operation in operations}
    parts = {"operations": {"title": "Operations", **_object(table)}, "also": {"anyOf": [*map(shapes.get, _ALSO)]}}
    return {"title": "Service", **_object(parts), "$defs": definitions}


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": [*properties]}


def declarations() -> str:
    """They are global, like the page's other types, so nothing is exported."""
    options = ["--no-additionalProperties", "--bannerComment", _BANNER]
    text = _node("json2ts", *options, given=json.dumps(schema())).replace("export ", "")
    return _node("biome", "format", f"--stdin-file-path={TARGET}", given=text)


def _node(*command: str, given: str) -> str:
    return subprocess.check_output(["npx", "--no", "--", *command], input=given, encoding="utf-8", cwd=ROOT)


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(declarations(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != declarations():
        sys.exit(f"{TARGET.name} is stale; run 'uv run python -m scripts.page_types'")
