"""A built site's Python under Node, for tests and benchmarks."""

import inspect
import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any


def in_pyodide(
    site: Path, function: Callable[..., Any], *arguments: object, stages: tuple[str, ...] = (), **variables: str
) -> Any:
    """Call a function that imports all that it needs itself. Arguments and result must be plain data.

    `variables` are added to Node's environment: see pyodide.mjs.
    """
    source = f"{inspect.getsource(function)}\nimport json\njson.dumps({function.__name__}(*{arguments!r}))"
    command = ["node", str(Path(__file__).with_suffix(".mjs")), str(next(site.glob("*/runtime"))), *stages]
    done = subprocess.run(
        command, input=source, capture_output=True, encoding="utf-8", timeout=1200, env=os.environ | variables
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)
