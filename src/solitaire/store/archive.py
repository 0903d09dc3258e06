"""Export and import: all of a player's data as one JSON Lines file. docs/data.md describes it."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import product
from typing import IO, Any, NamedTuple, TypeVar, cast

from solitaire import catalog
from solitaire.core.errors import SolitaireError, printable, quoted
from solitaire.core.practice import Answer, Mistake
from solitaire.core.text import to_text
from solitaire.store import lines, rows, schema, version1
from solitaire.store.database import Database
from solitaire.store.errors import ArchiveError, StorageError
from solitaire.store.games import Games, find_key
from solitaire.store.intake import taking_in
from solitaire.store.lines import FORMAT, MAX_LINE_LENGTH, VERSION, EndLine, GameLine, OldGameLine
from solitaire.store.practice import read_rows
from solitaire.store.practice_lines import KINDS, AnswerLine, MistakeLine, practice_line
from solitaire.store.settings import checked, stored_settings

T = TypeVar("T")
_UNREADABLE = (sqlite3.Error, *rows.NONSENSE)
_MOST_PROBES = 1_000_000


class Imported(NamedTuple):
    added: int
    merged: int
    unchanged: int


class Export:
    """The lines of a file with all that can be read, from the live database or a connection to any version's.

    It reads a game at a time, so that play goes on meanwhile, and replays each, so that the file is sure to import.
    """

    def __init__(self, source: Database | sqlite3.Connection, owner: str) -> None:
        self.ids: list[str] = []
        """The games written so far."""
        self.skipped: list[str] = []
        """What was left out so far, and why."""
        self._source, self._owner = source, owner
        try:
            self._version = self._read(lambda db: db.execute("PRAGMA user_version").fetchone()[0])
            self._read(lambda db: db.execute("SELECT key FROM games LIMIT 0"))
        except _UNREADABLE as error:
            raise StorageError(printable(f"no games can be read from the database ({error})")) from None
        if not 1 <= self._version <= len(schema.MIGRATIONS):
            raise StorageError("the database was not written by this release of Solitaire or an earlier one")
        self._notice = getattr(source, "notice", None)

    def __iter__(self) -> Iterator[str]:
        header = {"format": FORMAT, "version": VERSION, "settings": self._settings()}
        yield json.dumps(header, separators=(",", ":")) + "\n"
        seen: set[object] = set()
        for key, game_id in sorted(self._listed().items()):
            try:
                line = self._game(key, game_id)
            except _UNREADABLE as error:
                self.skipped.append(printable(f"game {game_id}{self._deal_of(key)}: {error}"))
                continue
            if line and line.id not in seen:
                seen.add(line.id)
                self.ids.append(line.id)
                yield line.model_dump_json() + "\n"
        practice = 0
        for text in self._practice() if self._version > 1 else ():
            practice += 1
            yield text
        if getattr(self._source, "notice", None) != self._notice:
            raise StorageError("the database was found damaged, and set aside, during the export")
        yield EndLine(lines=len(self.ids) + practice, skipped=self.skipped).model_dump_json() + "\n"

    def _read(self, reader: Callable[[sqlite3.Connection], T]) -> T:
        """A fault is raised outside the transaction, or the live database would take it for a reason to start anew."""
        source = self._source
        with source.transaction(write=False) if isinstance(source, Database) else nullcontext(source) as db:
            try:
                return reader(db)
            except sqlite3.Error as error:
                fault = error
        raise fault

    def _settings(self) -> dict[str, object]:
        try:
            chosen, damaged = self._read(lambda db: stored_settings(db, self._owner))
        except _UNREADABLE as error:
            self.skipped.append(printable(f"the settings: {error}"))
            return {}
        self.skipped += (f"the setting {quoted(name)}: it cannot be read" for name in damaged)
        return chosen

    def _practice(self) -> Iterator[str]:
        for game, (kind, what) in product(catalog.KITS, ((Mistake, "mistake"), (Answer, "answer"))):
            found: list[Any] = []
            with self._skipping(f"the practice {what}s of {game}"):
                found = self._read(partial(read_rows, kind=kind, owner=self._owner, game=game))
            for row in found:
                with self._skipping(f"the practice {what} {row.id} ({game})"):
                    yield practice_line(row).model_dump_json() + "\n"

    @contextmanager
    def _skipping(self, what: str) -> Iterator[None]:
        try:
            yield
        except _UNREADABLE as error:
            self.skipped.append(printable(f"{what}: {error}"))

    def _listed(self) -> dict[int, str]:
        """Each game's key and id: from the index, or else the table, or else whatever rows can still be reached."""
        found: dict[int, str] = {}

        def scan(clause: str, *values: int) -> None:
            query = f"SELECT key, CAST(id AS BLOB) FROM games {clause} owner = ?"
            self._read(
                lambda db: found.update(
                    (key, (name or b"").decode(errors="replace"))
                    for key, name in db.execute(query, (*values, self._owner))
                )
            )

        for clause in ("WHERE", "NOT INDEXED WHERE"):
            with suppress(*_UNREADABLE):
                scan(clause)
                return found
        self.skipped.append("the list of games is damaged, so there may have been more")
        last = max(found, default=0) + 1_000
        with suppress(*_UNREADABLE):
            last = int(self._read(lambda db: db.execute("SELECT max(seq) FROM sqlite_sequence").fetchone()[0]))
        for key in range(1, min(last, _MOST_PROBES) + 1):
            with suppress(*_UNREADABLE):
                scan("WHERE key = ? AND", key)
        return found

    def _game(self, key: int, game_id: str) -> GameLine | None:
        """None for one that has been deleted meanwhile."""

        def read(db: sqlite3.Connection) -> tuple[rows.Stored, version1.Old | None] | None:
            ours = db.execute("SELECT 1 FROM games WHERE key = ? AND owner = ?", (key, self._owner)).fetchone()
            # An import gives the games that it merges new keys.
            if not (at := key if ours else find_key(db, self._owner, game_id)):
                return None
            return version1.read_game(db, at) if self._version == 1 else (rows.read_game(db, at), None)

        if not (found := self._read(read)):
            return None
        game, old = found
        if old:
            game.attempts = version1.recover(old, version1.standings(game.replay(), old))
        line = lines.game_line(game)
        line.checked()
        return line

    def _deal_of(self, key: int) -> str:
        with suppress(*_UNREADABLE):
            facts = self._read(lambda db: (version1 if self._version == 1 else rows).read_facts(db, key))
            return f" ({facts.game[:24]}, {f'seed {quoted(facts.seed)}' if facts.seed else 'no seed'})"
        return ""


def import_file(games: Games, owner: str, file: IO[bytes]) -> Imported:
    """Add what the file has and the database lacks, and take its settings: all of it, or on any fault nothing."""
    if (content := file.read()).startswith(b"SQLite format 3\0"):
        raise ArchiveError("this is a database, not an export; `solitaire export --from FILE` makes one from it")
    numbered = _numbered(to_text(content, ArchiveError))
    version, settings = _header(*next(numbered, (1, "")))
    number, end, practice = 1, None, []
    with taking_in(games, owner) as intake:
        for count, (number, text) in enumerate(numbered):
            with _at_line(number):
                if end:
                    raise ArchiveError("there is more after the end marker")
                line = _line(text, version)
                if isinstance(line, GameLine | OldGameLine):
                    intake.add(lines.within_reason(line.checked()))
                elif isinstance(line, MistakeLine | AnswerLine):
                    practice.append(line.checked())
                elif isinstance(line, EndLine) and (end := line).lines != count:
                    raise ArchiveError(f"the end marker counts {line.lines:,} lines, but the file has {count:,}")
        if version > 1 and not end:
            raise ArchiveError(f"the file is cut short: it stops after line {number}, without its end marker")
        intake.finish(settings, practice)
    return Imported(*(intake.outcomes[kind] for kind in Imported._fields))


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. A bookmark's name may hold any other line separator."""
    number, after = 1, 0
    for found in re.finditer(r"\S[^\r\n]*", text):
        gap, after = text[after : found.start()], found.end()
        number += gap.count("\n") or gap.count("\r")
        if after - found.start() > MAX_LINE_LENGTH:
            raise ArchiveError(f"line {number} is longer than the limit of {MAX_LINE_LENGTH:,} characters")
        yield number, found[0].rstrip()


@contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except SolitaireError as error:
        raise ArchiveError(f"line {number}: {error}") from None


def _object(text: str) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(values := json.loads(text), dict):
            return values
    raise ArchiveError("it is cut short, or is not a JSON object")


def _header(number: int, text: str) -> tuple[int, dict[str, object]]:
    if FORMAT not in text:
        raise ArchiveError("this is not a file made by 'solitaire export'")
    with _at_line(number):
        header = _object(text)
        version, settings = header.get("version"), header.get("settings", {})
        if isinstance(version, int) and version > VERSION:
            raise ArchiveError("this file was exported by a newer release of Solitaire; upgrade to import it")
        if header.get("format") != FORMAT or version not in range(1, VERSION + 1) or not isinstance(settings, dict):
            raise ArchiveError("the format, the version or the settings are not as an export has them")
        return cast(int, version), checked(settings)


def _line(text: str, version: int) -> lines.Line:
    values = _object(text)
    model = OldGameLine if version == 1 else (lines.KINDS | KINDS).get(str(values.get("kind")))
    if model is None:
        raise ArchiveError(f"kind: {quoted(str(values.get('kind')))} is not one that this release knows")
    return lines.parse(model, values)
