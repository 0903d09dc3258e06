"""Writing an export to a file that may hold a better one."""

import io
import os
import stat
import sys
import time
from contextlib import nullcontext
from itertools import count
from pathlib import Path

from solitaire.store.database import stamp
from solitaire.store.errors import ArchiveError
from solitaire.store.files import replace_file


def write_backup(name: str, lines: list[str], *, whole: bool) -> str | None:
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
    if not (reason := _why_keep(target, lines) if whole else "this export is incomplete"):
        replace_file(target, lines, mode)
        return None
    names = (target.with_stem(f"{target.stem}-{stamp(time.time())}{f'-{n}' * (n > 1)}") for n in count(1))
    replace_file(beside := next(path for path in names if not os.path.lexists(path)), lines, mode)
    return f"{name} is left as it was, since {reason}; the export is in {beside}"


def _why_keep(backup: Path, lines: list[str]) -> str | None:
    """Why the file must not be replaced by these lines, if anything in it would be lost."""
    from solitaire.store.archive import ExportFile
    from solitaire.store.losses import what_is_lost

    if not backup.stat().st_size:
        return None
    with backup.open("rb") as file:
        try:
            lost = what_is_lost(ExportFile(file), ExportFile(io.BytesIO("".join(lines).encode())))
        except ArchiveError as error:
            return f"it cannot be read as an export ({error})"
    return lost and f"it holds {lost}"
