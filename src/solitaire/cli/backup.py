"""Writing an export to a file that may hold a better one."""

import json
import os
import stat
import sys
import time
from contextlib import nullcontext, suppress
from pathlib import Path

from solitaire.core.errors import SolitaireError
from solitaire.core.text import to_text
from solitaire.store.database import set_aside_since, stamp
from solitaire.store.files import replace_file


def write_backup(name: str, lines: list[str], folder: Path, *, whole: bool) -> str | None:
    """Write the lines to this file, or else beside it, and then return a message that says why."""
    path = Path(name)
    # With links followed, so that the file that one names is replaced, and not the link.
    target = Path(os.path.realpath(path))
    if name == "-" or (path.exists() and not target.is_file()):
        with nullcontext(sys.stdout.buffer) if name == "-" else path.open("wb") as stream:
            stream.writelines(line.encode() for line in lines)
            stream.flush()
        return None
    if not target.exists():
        replace_file(target, lines)
        return None
    mode = stat.S_IMODE(target.stat().st_mode)
    reason = _why_keep(target, lines, folder) if whole else "this export is incomplete"
    beside = target.with_stem(f"{target.stem}-{stamp(time.time())}")
    replace_file(beside if reason else target, lines, mode)
    return reason and f"{name} is left as it was, since {reason}; the export is in {beside}"


def _why_keep(backup: Path, lines: list[str], folder: Path) -> str | None:
    """Games that the player deleted are no reason. Games that went with another database are."""
    data = backup.read_bytes()
    if data.startswith(b"SQLite format 3"):
        return "it is a database"
    theirs, ours = set(), _played(lines)
    with suppress(SolitaireError):
        theirs = _played(to_text(data, SolitaireError).split("\n"))
    lacking = theirs - ours
    if lacking and (lacking == theirs or set_aside_since(folder, backup.stat().st_mtime)):
        return f"this database lacks {len(lacking):,} of its games"
    return None


def _played(lines: list[str]) -> set[str]:
    """The ids of an export's games that have a move."""
    ids = set()
    for line in lines:
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            if (game := json.loads(line))["moves"]:
                ids.add(game["id"])
    return ids
