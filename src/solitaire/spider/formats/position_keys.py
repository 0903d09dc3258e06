"""The keys of a position: its columns, stock and finished runs, under the labels that people give them."""

import re

from solitaire.core.card_text import SUIT, holds_cards, is_nothing, read_suit
from solitaire.core.cards import NUMBER, read_number
from solitaire.core.fields import MOST_LINE, Key
from solitaire.core.record_keys import cards_run_on
from solitaire.core.record_text import fold

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NTH = rf"(?:\d\d?(?:st|nd|rd|th)|{'|'.join(_ORDINALS)})"
_PILE = r"(?:column|col|pile|stack|tableau(?: pile| column)?|cascade)"
_NOT_A_COLUMN = r"(?:deal|draw|stock|move|run|suit|foundation|game|seed|deck|moves|spider|kpat|note|step)\b"
_LEFT = "(?:left|remaining|to go|to come)"
_DEALS = "(?:re)?(?:deals?|draws?)"
_STOCK = "(?:stock(?: ?pile)?|talon|draw pile|reserve)"
_DONE = "(?:finished|completed?|cleared|removed|done)"
_RUNS = "(?:runs?|suits?|sets?|sequences?|stacks?)"
_AMOUNT = re.compile(
    rf"[(\[x]?({NUMBER})(?: of 5|/5)?(?: more)?(?: ?(cards?)| ?({_DEALS}|rows?))?(?: {_LEFT})?"
    rf"(?: \({NUMBER} (?:cards|{_DEALS})\))?[)\].]?",
    re.IGNORECASE | re.ASCII,
)
_IN_A_SENTENCE = re.compile(
    rf"\b{NUMBER}(?: more)? (?:{_DEALS}(?= {_LEFT})|cards(?=(?: {_LEFT})? in (?:the )?{_STOCK}))", re.IGNORECASE
)
_SUIT_RUNS = re.compile(
    rf"(?:({NUMBER}) ?(?:x ?|{_RUNS} )?(?:of )?)?(?!{_RUNS}\b|{_DONE}\b)({SUIT})(?: ?x ?(\d))?"
    rf"|({NUMBER})(?: {_RUNS})?|[\W_]|and\b|{_RUNS}\b|{_DONE}\b",
    re.IGNORECASE | re.ASCII,
)


def column_number(label: str) -> int | None:
    """The number in a label such as `Pile 3`, `3rd`, `column three` or `C`."""
    for word in reversed(re.findall(r"\d{1,2}|[a-z]+", label.lower().lstrip("(").partition("(")[0])):
        if word in _ORDINALS:
            return _ORDINALS.index(word) + 1
        if (number := read_number(word)) is not None:
            return number
        if len(word) == 1 and word in "abcdefghij":
            return ord(word) - ord("a") + 1
    return None


def read_amount(text: str) -> tuple[int, str] | None:
    """A number, and whether it is of `cards` or of `deals`, if that is said."""
    if is_nothing(text):
        return 0, "deals"
    found = _AMOUNT.fullmatch(fold(text).strip('|,;" '))
    return (read_number(found[1]) or 0, "cards" if found[2] else "deals" if found[3] else "") if found else None


def amount_in_sentence(text: str) -> str | None:
    """The words that count the stock in a sentence such as `I have 2 deals left`."""
    found = _IN_A_SENTENCE.search(fold(text[:MOST_LINE]))
    return found[0] if found else None


def read_runs(text: str) -> tuple[list[int], int | None] | str:
    """The suits of the finished runs and their number, as far as either is given. Or the word that is neither."""
    text, at, suits, count = fold(text[:MOST_LINE]), 0, [], None
    if is_nothing(text):
        return [], None
    while at < len(text):
        if not (found := _SUIT_RUNS.match(text, at)) or (found[4] and count is not None) or found[0] == "?":
            return re.split("[ ,;]", text[text.rfind(" ", 0, at) + 1 :])[0]
        if found[2]:
            times = read_number(found[1] or found[3] or "1") or 0
            suits += [read_suit(found[2])] * times
        count, at = read_number(found[4]) if found[4] else count, found.end()
    return suits, count


def _is_column(value: str) -> bool:
    return is_nothing(value) or holds_cards(value)


POSITION_KEYS = (
    Key(
        lambda _: "deals",
        "deals(?: left)?",
        f"(?:stock )?(?:{_DEALS}|rows) {_LEFT}|remaining {_DEALS}|(?:stock |re)deals|draws",
        lambda value: bool(value and read_amount(value)),
    ),
    Key(
        lambda label: f"deal {column_number(label)}",
        "(?!)",
        "(?!)",
        holds_cards,
        rf"(?:deal|draw|stock) ?#?\d|{_NTH} deal",
    ),
    Key(
        lambda _: "stock",
        "stock",
        f"cards (?:left )?in (?:the )?stock|{_STOCK}(?: cards)?(?: {_LEFT})?|remaining (?:stock|cards)|cards {_LEFT}",
        lambda value: bool(read_amount(value)) or holds_cards(value),
        runs_on=cards_run_on,
    ),
    Key(
        lambda _: "finished",
        "finished",
        f"{_DONE}(?: {_RUNS})?|{_RUNS} {_DONE}|foundations?",
        lambda value: not isinstance(read_runs(value), str),
    ),
    Key(
        lambda label: f"column {column_number(label)}",
        r"(?:col(?:umn|\.)? ?)?0?[0-9]{1,2}",
        rf"{_PILE}(?:[._-]? ?(?:#|no\.? ?)?[0-9]{{1,2}}(?: ?\(\d\d?(?: cards?)?\)(?=$|:))?| (?:{NUMBER}|[a-j]))"
        rf"|{_NTH} {_PILE}",
        _is_column,
        rf"(?!{_NOT_A_COLUMN})(?:[a-z]{{3,12}} |[cpst] ?|no\.? ?)?[0-9]{{1,2}}|{_NTH}|[a-j]|[(\[][0-9]{{1,2}}[)\]]",
    ),
)
