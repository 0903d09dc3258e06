"""Copying the rows that a damaged file still holds into a new database.

The file is only read as bytes. Its tables' definitions come from the migrations, so it need not hold them.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from types import NoneType

from solitaire.store import schema
from solitaire.store.btrees import CellRecord, Pages

_SCHEMA = "sqlite_master"
_STORED_AS = {"INTEGER": (int, float), "REAL": (int, float), "TEXT": (str,)}
_ANY = (int, float, str, bytes)


@dataclass(frozen=True)
class _Shape:
    """What the records of one table or index look like."""

    name: str
    has_rowid: bool
    columns: tuple[str, ...]
    """The columns, in the order in which they are stored."""
    types: tuple[tuple[type, ...], ...]
    shortest: int
    """The fewest values in a record. A row that is older than a column has no value for it."""
    rowid_column: int | None = None
    is_ours: bool = False
    """Whether it is a table that a migration makes, and so neither an index nor one of SQLite's own."""

    def fits(self, record: CellRecord) -> bool:
        return (
            self.has_rowid == (record.rowid is not None)
            and self.shortest <= len(record.values) <= len(self.types)
            and all(map(isinstance, record.values, self.types))
        )


@dataclass(frozen=True)
class _Version:
    number: int
    shapes: dict[str, _Shape]
    statements: set[object]


def salvage(data: bytes, db: sqlite3.Connection) -> None:
    """Give an empty database the file's version, and every row that can be read."""
    pages, versions = Pages(data), list(_versions())
    entries = [record.values for _, record in _records(pages, [versions[0].shapes[_SCHEMA]], {_SCHEMA: 1})]
    version = _version_of(pages, versions, {entry[4] for entry in entries})
    # An entry's name may be what is damaged, and then its table is found as one without an entry is.
    roots = {_SCHEMA: 1} | {str(entry[1]): entry[3] for entry in entries if isinstance(entry[3], int)}
    db.execute("BEGIN")
    with db:
        schema.migrate(db, 0, version.number)
        for shape, (rowid, values) in _records(pages, version.shapes.values(), roots):
            if shape.is_ours:
                if shape.rowid_column is not None:
                    values[shape.rowid_column] = rowid
                names, marks = '", "'.join(shape.columns[: len(values)]), ", ".join("?" * len(values))
                db.execute(f'INSERT OR IGNORE INTO "{shape.name}" ("{names}") VALUES ({marks})', values)


def _records(pages: Pages, shapes: Iterable[_Shape], roots: dict[str, int]) -> Iterator[tuple[_Shape, CellRecord]]:
    """The records under each root, and then those of the pages that the damage has cut off from theirs."""
    reached: set[int] = set()
    broken = []
    for shape in shapes:
        waiting, whole = [roots.get(shape.name, 0)], True
        while waiting:
            number = waiting.pop()
            page = pages.read(0 if number in reached else number)
            fitting = list(filter(shape.fits, page.records))
            whole &= page.whole and len(fitting) == len(page.records)
            if fitting or not page.records:
                reached.add(number)
                waiting += page.children
            yield from ((shape, record) for record in fitting)
        if not whole:
            broken.append(shape)
    if broken:
        yield from _strays(pages, broken, reached)


def _strays(pages: Pages, shapes: list[_Shape], reached: set[int]) -> Iterator[tuple[_Shape, CellRecord]]:
    """The records of each other subtree in use that has the shape of just one of these."""
    children = {number: pages.read(number).children for number in set(pages.numbers) - reached - pages.free()}
    below = {child for numbers in children.values() for child in numbers}
    for top in sorted(children.keys() - below):
        waiting, records = [top], []
        while waiting:
            if (number := waiting.pop()) in children:
                waiting += children.pop(number)
                records += pages.read(number).records
        owners = [shape for shape in shapes if all(map(shape.fits, records))]
        if len(owners) == 1:
            yield from ((owners[0], record) for record in records)


def _version_of(pages: Pages, versions: list[_Version], statements: set[object]) -> _Version:
    """The version that the header names, or else the one that the file's statements and records fit best."""
    if 0 < pages.user_version <= len(versions):
        return versions[pages.user_version - 1]
    most = max(len(version.statements & statements) for version in versions)
    likely = [version for version in versions if len(version.statements & statements) == most]
    if len(likely) == 1:
        return likely[0]
    return max(likely, key=lambda version: sum(1 for _ in _strays(pages, [*version.shapes.values()], set())))


def _versions() -> Iterator[_Version]:
    shapes: dict[str, _Shape] = {}
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.row_factory = sqlite3.Row
        for number in range(1, len(schema.MIGRATIONS) + 1):
            schema.migrate(db, number - 1, number)
            entries = db.execute("SELECT name, tbl_name, sql FROM sqlite_master WHERE rootpage").fetchall()
            trees = [(_SCHEMA, _SCHEMA, None), *entries]
            shapes = {name: _shape(db, name, table, shapes.get(name)) for name, table, _ in trees}
            yield _Version(number, shapes, {sql for *_, sql in entries if sql})


def _shape(db: sqlite3.Connection, name: str, table: str, earlier: _Shape | None) -> _Shape:
    declared = {row["name"]: row for row in db.execute("SELECT * FROM pragma_table_info(?)", (table,))}
    # A table without rowids is stored as an index is, with its key first. In an index, the rowid has no name.
    indexed = tuple(row["name"] or "" for row in db.execute("SELECT name FROM pragma_index_xinfo(?)", (name,)))
    columns = indexed or tuple(declared)
    types = [
        _STORED_AS.get(row["type"].upper(), _ANY) + (() if row["notnull"] else (NoneType,)) if row else (int,)
        for row in map(declared.get, columns)
    ]
    key = [row for row in declared.values() if row["pk"]]
    rowid_column = key[0]["cid"] if not indexed and [row["type"] for row in key] == ["INTEGER"] else None
    if rowid_column is not None:
        types[rowid_column] = (NoneType,)
    shortest = earlier.shortest if earlier and columns[: len(earlier.columns)] == earlier.columns else len(columns)
    is_ours = name == table and not name.startswith("sqlite_")
    return _Shape(name, not indexed, columns, tuple(types), shortest, rowid_column, is_ours)
