"""DEALS: record files, or a game with a seed, a range of seeds or KPat's number."""

import errno
import glob
import os
import re
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, Annotated, Any, NamedTuple

import typer

from solitaire import catalog
from solitaire.cli.output import complain
from solitaire.core.errors import RecordError, SolitaireError, quoted
from solitaire.core.record_text import MAX_BYTES
from solitaire.core.tree import Tree

Files = Annotated[list[str] | None, typer.Argument(metavar="[FILES]...", help="Records or saves; - is standard input.")]
GameOption = Annotated[str | None, typer.Option("--game", help=f"One of {', '.join(catalog.DEFINITIONS)}.")]
SeedOption = Annotated[str | None, typer.Option("--seed", help="Any text of 1 to 64 characters.")]
KpatOption = Annotated[str | None, typer.Option("--kpat", metavar="N", help="KPat's Spider deal of this number.")]
SeedsOption = Annotated[str | None, typer.Option("--seeds", help="A range of numbers, such as 1-1000.")]


class DealSource(NamedTuple):
    """One deal, not yet read: a seed of `game` or KPat's number for it, or else a file."""

    source: str
    game: str | None = None
    piped: bytes | None = None
    kpat: bool = False

    def load(self) -> Tree[Any]:
        if self.game:
            return (catalog.kpat_deal if self.kpat else catalog.deal)(self.game, self.source)
        tree = catalog.read(read_file(self.source) if self.piped is None else self.piped)
        if tree.note:
            complain(f"{self.source}: {tree.note}")
        return tree


class Deals(NamedTuple):
    each: Iterable[DealSource]
    total: int


def open_input(name: str) -> AbstractContextManager[IO[bytes]]:
    if name != "-":
        return Path(name).open("rb")
    if sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
    return nullcontext(sys.stdin.buffer)


def read_file(name: str) -> bytes:
    """A file's bytes, up to one past the limit, so that a huge file is refused unread."""
    try:
        with open_input(name) as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot be read: {error.strerror}") from None


def choose_deals(
    files: list[str] | None, game: str | None, seed: str | None, seeds: str | None, kpat: str | None = None
) -> Deals:
    if [files or None, seed, seeds, kpat].count(None) != 3:
        raise SolitaireError("give record files, or --seed, or --seeds, or --kpat, and only one of them")
    if files:
        if game is not None:
            raise SolitaireError("--game goes with --seed, --seeds or --kpat; a record names its own game")
        files = [match for name in files for match in _expanded(name)]
        # Worker processes have neither standard input nor our pipes, so those are read here.
        return Deals((DealSource(name, piped=_piped(name)) for name in files), len(files))
    game = catalog.find_definition(catalog.DEFAULT_GAME if game is None else game).rules.id
    if seed is not None:
        return Deals([DealSource(seed, game)], 1)
    if kpat is not None:
        return Deals([DealSource(kpat, game, kpat=True)], 1)
    match = re.fullmatch(r"([0-9]{1,18})(?: ?[-–] ?([0-9]{1,18}))?", (seeds or "").strip())
    numbers = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
    if not numbers:
        raise SolitaireError(f"--seeds takes a rising range such as 1-1000, not {quoted(seeds or '')}")
    return Deals((DealSource(str(number), game) for number in numbers), len(numbers))


def _expanded(name: str) -> list[str]:
    """The files that a pattern matches. Shells on Windows leave `*.txt` to the program."""
    if os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207 (Path.glob takes no absolute pattern)


def _piped(name: str) -> bytes | None:
    try:
        return read_file(name) if name == "-" or Path(name).is_fifo() else None
    except (RecordError, OSError):
        return None
