"""Reading an SQLite file's b-tree pages from its bytes, as https://sqlite.org/fileformat2.html lays them out.

SQLite gives up on a table at its first bad page, and Python has no binding for its recovery extension.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

Value = int | float | str | bytes | None

_PAGE_SIZE, _FILE_HEADER, _MOST_RESERVED = 4096, 100, 255
_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_FIXED_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)
"""The bytes that a value takes, by its serial type."""
_UNREADABLE = (ValueError, IndexError, struct.error)


class CellRecord(NamedTuple):
    rowid: int | None
    """The row's id, or None in an index, and in a table without rowids."""
    values: list[Value]


class BtreePage(NamedTuple):
    records: list[CellRecord]
    children: list[int]
    whole: bool
    """Whether all of it could be read."""


class Pages:
    """A file's pages, numbered from 1."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.numbers = range(1, -(-len(data) // _PAGE_SIZE) + 1)
        has_header = data.startswith(b"SQLite format 3\0")
        self.user_version = int.from_bytes(data[60:64]) if has_header else 0
        self._usable = _PAGE_SIZE - int.from_bytes(data[20:21]) if has_header else self._measure_usable()

    def read(self, number: int) -> BtreePage:
        """Whatever can be read of a page, which is nothing if it is no b-tree page."""
        records, whole = [], True
        try:
            page, kind, cells, children = self._layout(number)
        except _UNREADABLE:
            return BtreePage([], [], False)
        for at in cells:
            try:
                if kind in (_INDEX_INTERIOR, _TABLE_INTERIOR):
                    children.append(_number(page, at))
                    at += 4
                if kind != _TABLE_INTERIOR:
                    rowid, size, at = _cell_head(page, at, kind)
                    records.append(CellRecord(rowid, _values(self._payload(page, at, size, kind))))
            except _UNREADABLE:
                whole = False
        return BtreePage(records, children, whole)

    def free(self) -> set[int]:
        """The pages on the freelist, which may still hold deleted rows.

        Its trunk pages are known by their form, since the header that leads to them may be lost.
        """
        found: set[int] = set()
        for number in self.numbers:
            with suppress(*_UNREADABLE):
                page = self._bytes(number)
                following, count = struct.unpack_from(">II", page)
                if following <= len(self.numbers) and count < _PAGE_SIZE // 4:
                    leaves = struct.unpack_from(f">{count}I", page, 8)
                    if all(leaf in self.numbers for leaf in leaves):
                        found.update(leaves)
        return found

    def _bytes(self, number: int) -> bytes:
        if number not in self.numbers:
            raise IndexError
        return self._data[(number - 1) * _PAGE_SIZE : number * _PAGE_SIZE]

    def _layout(self, number: int) -> tuple[bytes, int, tuple[int, ...], list[int]]:
        """A page's bytes, its kind, where its cells start, and its rightmost child if it has one."""
        page, start = self._bytes(number), _FILE_HEADER if number == 1 else 0
        kind, count = struct.unpack_from(">B2xH", page, start)
        if kind not in (_INDEX_INTERIOR, _TABLE_INTERIOR, _INDEX_LEAF, _TABLE_LEAF):
            raise ValueError
        rightmost = [_number(page, start + 8)] if kind in (_INDEX_INTERIOR, _TABLE_INTERIOR) else []
        return page, kind, struct.unpack_from(f">{count}H", page, start + 8 + 4 * len(rightmost)), rightmost

    def _payload(self, page: bytes, at: int, size: int, kind: int) -> bytes:
        """A cell's record, with the part that is on overflow pages."""
        usable = self._usable
        most = usable - 35 if kind == _TABLE_LEAF else (usable - 12) * 64 // 255 - 23
        if size <= most:
            return page[at : at + size]
        least = (usable - 12) * 32 // 255 - 23
        local = least + (size - least) % (usable - 4)
        local = local if local <= most else least
        parts, following = [page[at : at + local]], _number(page, at + local)
        if not local < size <= len(self._data):
            raise ValueError
        for _ in range(local, size, usable - 4):
            overflow = self._bytes(following)
            parts.append(overflow[4:usable])
            following = _number(overflow, 0)
        if following or not any(parts[-1]):
            raise ValueError
        return b"".join(parts)[:size]

    def _measure_usable(self) -> int:
        """How far cells reach into a page. Some builds of SQLite reserve its last bytes."""

        def ends() -> Iterator[int]:
            for number in self.numbers:
                with suppress(*_UNREADABLE):
                    page, kind, cells, _ = self._layout(number)
                    if kind in (_INDEX_LEAF, _TABLE_LEAF):
                        _, size, at = _cell_head(page, max(cells), kind)
                        if size < _PAGE_SIZE // 5:
                            yield at + size

        return max((end for end in ends() if 0 <= _PAGE_SIZE - end <= _MOST_RESERVED), default=_PAGE_SIZE)


def _number(page: bytes, at: int) -> int:
    return int(struct.unpack_from(">I", page, at)[0])


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The value, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    return int.from_bytes((value << 8 | data[at + 8]).to_bytes(8), signed=True), at + 9


def _cell_head(page: bytes, at: int, kind: int) -> tuple[int | None, int, int]:
    """A cell's rowid, the size of its record, and where that starts."""
    size, at = _varint(page, at)
    rowid, at = _varint(page, at) if kind == _TABLE_LEAF else (None, at)
    return rowid, size, at


def _values(record: bytes) -> list[Value]:
    header_end, at = _varint(record, 0)
    values, start = [], header_end
    while at < header_end:
        serial, at = _varint(record, at)
        end = start + ((serial - 12) // 2 if serial >= 12 else _FIXED_SIZES[serial])
        values.append(_value(serial, record[start:end]))
        start = end
    if (at, start) != (header_end, len(record)):
        raise ValueError
    return values


def _value(serial: int, data: bytes) -> Value:
    if serial >= 12:
        return data.decode() if serial % 2 else data
    if serial >= 8:
        return serial - 8
    if serial == 7:
        return float(struct.unpack(">d", data)[0])
    return int.from_bytes(data, signed=True) if serial else None
