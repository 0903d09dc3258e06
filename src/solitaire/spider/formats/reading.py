"""Telling what a text or a file is, and handing it to its reader."""

from typing import Any

from solitaire.core.errors import RecordError, SeedError
from solitaire.core.record_text import decode, items
from solitaire.core.records import Record, RulesById, find_record, play_moves, read_deal
from solitaire.core.tree import Tree
from solitaire.spider.drafts import Draft
from solitaire.spider.formats.kpat_deals import kpat_deal
from solitaire.spider.formats.positions import play_along, position_key, read_draft
from solitaire.spider.rules import Spider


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
    record = find_record(text := decode(data), games)
    if record is None:
        if text.lstrip().startswith('{"format":'):
            raise RecordError("this is an export of many games, not a record; import it")
        raise RecordError("the record has no 'game:' line")
    return _from_record(record)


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
    return play_along(rules, draft.setup(), items(fields["moves"].text)) if "moves" in fields else draft
