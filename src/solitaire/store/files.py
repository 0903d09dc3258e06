"""Replacing a file whole or not at all."""

import os
import secrets
from collections.abc import Iterable
from pathlib import Path


def replace_file(path: Path, lines: Iterable[str], mode: int = 0o666) -> None:
    """Write UTF-8 beside the file, sync it and rename it. Nothing is left behind if that fails."""
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.writelines(line.encode() for line in lines)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
