"""The forgiving half of reading a record: from bytes as people save them to clean fields."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import unquote, unquote_plus

from solitaire.core.cards import parse_card
from solitaire.core.errors import RecordError, quoted
from solitaire.core.text import to_text

MAX_BYTES = 1_000_000
Speller = Callable[[str], str | None]
"""Gives the one spelling of a key that it knows."""

_KNOWN_KEYS = ("game", "seed", "deck", "moves")
_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_INVISIBLE_SPACES = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u180e"), " ")
_TYPOGRAPHY = (
    _INVISIBLE_SPACES
    | dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
    | dict.fromkeys(map(ord, "×✕"), "x")
    | dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200e\u200f\x1a"), "")
)


@dataclass
class Field:
    """A key with the rest of its line, and the lines that run on from it."""

    key: str
    line: int
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(self.parts).strip()


def check_size(data: bytes | str) -> None:
    size = len(data[: MAX_BYTES + 1].encode(errors="replace")) if isinstance(data, str) else len(data)
    if size > MAX_BYTES:
        raise RecordError(f"the record is larger than the limit of {MAX_BYTES:,} bytes")


def decode(data: bytes | str) -> str:
    """The text of a record that is within the limit."""
    check_size(data)
    return data.removeprefix("\ufeff") if isinstance(data, str) else to_text(data, RecordError)


def linked_record(text: str) -> str:
    """The record that a link to a position holds, without the punctuation of a sentence round it.

    A link to a deal must stand alone, since a seed may end in punctuation of its own.
    """
    if deal := re.fullmatch(r"https?://[^\s?#]*/([\w-]+)/?\?(seed|kpat)=([^\s&#]+)", text.strip()):
        return f"game: {deal[1]}\n{deal[2]}: {unquote_plus(deal[3])}"
    found = re.search(r"#record=([\w%.!~*'()-]+)", text)
    return unquote(found[1].rstrip(".!*')")) if found else ""


def tidy(text: str) -> str:
    """Undo a word processor's work: `3 – 7 × 2` becomes `3-7x2`, and `10 ♥` becomes `10♥`."""
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())
    text = re.sub(r"(?<=\d) ?- ?(?=\d)", "-", text)
    text = re.sub(r"(?<=\d) ?[xX] ?(?=\d)", "x", text)
    return re.sub(r"(?<=[\dAJQKTajqkt]) (?=[♠♥♦♣♤♡♢♧](?!\w))", "", text)


def items(text: str) -> list[str]:
    """Cards or moves, parted by spaces, commas or semicolons."""
    return re.findall(r"[^ ,;]+", tidy(text))


def record_key(key: str) -> str | None:
    """The keys that any game's record may have."""
    return key if key in _KNOWN_KEYS else None


def read_fields(text: str, is_move: Callable[[str], bool], spell: Speller = record_key) -> dict[str, Field]:
    """The keys that `spell` knows and that have a value. `is_move` accepts whatever may stand in `moves:`."""
    known: dict[str, Field] = {}
    for found in _scan(text, is_move):
        if (key := spell(found.key)) is None:
            if found.key not in _KNOWN_KEYS and _holds_moves(is_move, found.text):
                raise RecordError(f"line {found.line}: the unknown key {quoted(found.key)} holds moves; write 'moves:'")
        elif found.text:
            if key in known:
                raise RecordError(f"line {found.line}: '{key}:' is given twice")
            known[key] = found
    return known


def _scan(text: str, is_move: Callable[[str], bool]) -> list[Field]:
    fields: list[Field] = []
    after_blank = False
    for number, raw in enumerate(_LINE_BREAK.split(text), 1):
        line = raw.translate(_INVISIBLE_SPACES).strip()
        if not line:
            after_blank = True
        elif line.startswith("#"):
            continue
        elif keyed := _keyed(raw, number, is_move):
            fields.append(keyed)
            after_blank = False
        elif fields and _runs_on(fields[-1], line, after_blank, is_move):
            fields[-1].parts.append(line)
            after_blank = False
        elif fields and _holds_moves(is_move, line):
            if fields[-1].key in _KNOWN_KEYS or fields[-1].text:
                raise RecordError(f"line {number}: these moves stand outside 'moves:'")
            fields[-1].parts.append(line)
    return fields


def _keyed(line: str, number: int, is_move: Callable[[str], bool]) -> Field | None:
    head, *rest = re.split("[:：]", line, maxsplit=1)
    if not rest:
        return None
    words = items(head)
    # A stray colon inside a line of moves must not make a key that swallows them.
    if not words or (len(words) > 1 and all(map(is_move, words))):
        return None
    return Field(" ".join(words).lower(), number, rest)


def _runs_on(current: Field, line: str, after_blank: bool, is_move: Callable[[str], bool]) -> bool:
    if current.key not in ("deck", "moves"):
        return False
    if not after_blank:
        return True
    is_item = is_move if current.key == "moves" else lambda word: parse_card(word) is not None
    words = items(line)
    # "Deal with it" and "As ever" open with a move and a card, yet are sign-offs.
    telling = words[:2] if words and words[0].isalpha() else words[:1]
    return bool(telling) and all(map(is_item, telling))


def _holds_moves(is_move: Callable[[str], bool], text: str) -> bool:
    words = items(text)
    return all(map(is_move, words)) and not all(map(parse_card, words))
