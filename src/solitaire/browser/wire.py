"""Turns and their messages as text, which crosses between Python and JavaScript with nothing to free afterwards."""

import pickle
from typing import Any


def pack(value: object) -> str:
    return pickle.dumps(value).decode("latin-1")


def unpack(text: str) -> Any:
    """The value that `pack` was given. It unpickles, so use it only on what the other worker has packed."""
    return pickle.loads(text.encode("latin-1"))
