"""Telling what a text or a file is, and handing it to its reader."""

import re
from typing import Any

from solitaire.core.errors import RecordError, SeedError
from solitaire.core.record_text import check_size, decode, items
from solitaire.core.records import Record, RulesById, find_record, play_moves, read_deal
from solitaire.core.tree import Tree
from solitaire.spider.drafts import Draft
from solitaire.spider.formats.kpat_deals import kpat_deal
from solitaire.spider.formats.positions import play_along, position_key, read_draft, refuse_stray_cards
from solitaire.spider.rules import Spider

_OPENED = "what can be opened is a Solitaire record or position, or a Spider save of KPat or of Windows Vista or 7"
_HEAD = 32
# A pickle whose first value is PySolFC's name: a protocol and a frame or neither, then a string's opcode and length.
_PICKLE = re.compile(rb"(\x80[\x02-\x05](\x95.{8})?)?([XT].\0\0\0|[U\x8c][\x05-\x08])PySol", re.DOTALL)
_OUR_KEY = re.compile(r"^[ \t]*(game|seed|kpat|deck|moves|deals( left)?|finished)[ \t]*:", re.IGNORECASE | re.MULTILINE)


def read_game(data: bytes | str, games: RulesById) -> Tree[Any]:
    """Read and replay a record of any game, or another program's save, or raise RecordError."""
    found = _read(data, games)
    return Tree(found.rules, found.setup()) if isinstance(found, Draft) else found


def read_table(data: bytes | str, games: RulesById) -> Draft:
    """A bare position as it is written, possible or not. Of anything else, the table that is seen at its end."""
    found = _read(data, games)
    if isinstance(found, Draft):
        return found
    if not isinstance(found.rules, Spider):
        raise RecordError("only Spider has positions")
    return Draft.seen(found.rules, found.position)


def _read(data: bytes | str, games: RulesById) -> Tree[Any] | Draft:
    """A save's reader is imported late, so that only those who bring one wait for an XML library."""
    check_size(data)
    if isinstance(data, bytes) and data.startswith(b"RGMH") and b"\0" in data[:_HEAD]:
        from solitaire.spider.formats.windows import read_windows_save

        return read_windows_save(data, games)
    if isinstance(data, bytes) and _PICKLE.match(data):
        raise RecordError("PySolFC's saves cannot be opened safely; give its game number as a seed, as in pysol:14934")
    try:
        text = decode(data)
    except RecordError as error:
        raise RecordError(f"{error}; {_OPENED}") from None
    if record := find_record(text, games):
        return _from_record(record)
    if kpat := re.search(r"<(kpat-game|dealer)\b", text):
        if kpat[1] == "dealer":
            raise RecordError("this is a 'dealer' file of an old KPat; open it in a newer KPat and save it again")
        from solitaire.spider.formats.kpat_saves import read_kpat_save

        return read_kpat_save(text.lstrip(), games)
    if text.lstrip().startswith('{"format":'):
        raise RecordError("this is an export of many games, not a record; import it")
    if not text.strip() or _OUR_KEY.search(text):
        raise RecordError("the record has no 'game:' line")
    raise RecordError(f"this is in no format that is known here; {_OPENED}")


def _from_record(record: Record) -> Tree[Any] | Draft:
    """Beside a seed or a deck every other way to start is ignored, as a table is beside KPat's number."""
    rules = record.rules
    if record.fields.keys() & {"seed", "deck"}:
        return play_moves(read_deal(record), record)
    if number := record.more(lambda key: key if key == "kpat" else None).get("kpat"):
        try:
            return play_moves(kpat_deal(rules, number.text), record)
        except SeedError as error:
            raise RecordError(f"kpat: {error}") from None
    fields = record.more(position_key, with_cards=True) if isinstance(rules, Spider) else {}
    if not isinstance(rules, Spider) or not fields.keys() - {"moves"}:
        raise RecordError("the record has neither 'seed:' nor 'deck:'")
    draft = read_draft(rules, fields)
    if draft.problems():
        refuse_stray_cards(record.text, fields)
    return play_along(rules, draft.setup(), items(fields["moves"].text)) if "moves" in fields else draft
