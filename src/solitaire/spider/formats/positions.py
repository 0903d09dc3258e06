"""Reading a record that starts from a table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solitaire.core.cards import SUIT_NAMES, SUIT_SYMBOLS, SUITS, UNKNOWN, Card, Deck, counted, parse_card
from solitaire.core.errors import RecordError, quoted
from solitaire.core.record_text import Field, items, read_fields, tidy
from solitaire.core.records import at_move, check_length, write_record
from solitaire.core.rules import Step
from solitaire.core.tree import Tree
from solitaire.spider.drafts import MOST_DEALS, Draft, Lying
from solitaire.spider.naming import checked
from solitaire.spider.rules import COLUMNS, Position, Spider, opening, question, require_named
from solitaire.spider.setups import Pile, Setup, shown

_COLUMN = re.compile(r"(?:col(?:umn|\.)? ?)?0?([0-9]{1,2})")
_KEYS = {"deals": "deals", "deals left": "deals", "stock": "stock", "finished": "finished", "moves": "moves"}
_NOTHING = ("-", "0", "none", "empty", "(empty)")
_SUITS = {
    spelling: suit
    for suit, name in enumerate(SUIT_NAMES)
    for spelling in (SUITS[suit].lower(), SUIT_SYMBOLS[suit], "♤♡♢♧"[suit], name, name[:-1])
}
_PACK = 104


def position_key(key: str) -> str | None:
    """The one spelling of a key that a position may have."""
    return f"column {int(column[1])}" if (column := _COLUMN.fullmatch(key)) else _KEYS.get(key)


def read_draft(rules: Spider, fields: dict[str, Field]) -> Draft:
    """The table as it is written, possible or not."""
    keys = [f"column {column + 1}" for column in range(COLUMNS)]
    for key, field in fields.items():
        if key not in (*keys, *_KEYS) and all(map(_lying, _words(field))):
            raise RecordError(f"line {field.line}: there is no {key}; the columns are 1 to {COLUMNS}")
    columns = tuple(_cards(key, fields.get(key)) for key in keys)
    return Draft(rules, columns, _stock(fields), _finished(fields["finished"]) if "finished" in fields else None)


def refuse_stray_cards(text: str, fields: dict[str, Field]) -> None:
    """A line of cards that was passed over is the likely cause of a table that does not add up."""
    keyed, run_on = {field.line for field in fields.values()}, {p for field in fields.values() for p in field.parts}
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if number in keyed or line in run_on or line.startswith("#"):
            continue
        words = items(line.rpartition(":")[2])
        if 2 * sum(_lying(word) is not None for word in words) > len(words):
            raise RecordError(f"line {number}: these cards are in no column; write a column as '4: ?? 9H', on one line")


def read_setup(rules: object, text: str) -> Setup:
    """A table's lines alone, as they are stored."""
    if not isinstance(rules, Spider):
        raise RecordError("only Spider has positions")
    return read_draft(rules, read_fields(text, rules.is_move, position_key)).setup()


def seen_record(tree: Tree[Any]) -> str:
    """The table at the player's place as a position, with `??` for every card that is not seen."""
    if not isinstance(tree.rules, Spider):
        raise RecordError("only Spider has positions")
    require_named(tree.position)
    return write_record(Tree(tree.rules, Draft.seen(tree.rules, tree.position).setup()))


def play_along(rules: Spider, setup: Setup, words: Sequence[str]) -> Tree[Position]:
    """The game after these moves, each followed by the unknown cards that it showed."""
    turns: list[tuple[str, list[Card]]] = [("", [])]
    for word in words:
        if card := parse_card(word):
            turns[-1][1].append(card)
        else:
            turns.append((word, []))
    check_length(len(turns) - 1)
    reader = _Reader(rules, setup, rules.start(setup))
    for number, (move, cards) in enumerate(turns):
        with at_move(number, move):
            reader.take(move, cards, last=number == len(turns) - 1)
    tree = Tree(rules, reader.setup)
    for move, _ in turns[1:]:
        tree.play([move])
    return tree


@dataclass
class _Reader:
    """It learns the cards from the moves, so that the game is replayed only once, with all of them."""

    rules: Spider
    setup: Setup
    position: Position

    def take(self, move: str, cards: list[Card], *, last: bool) -> None:
        """The empty move is the opening, where a whole run may leave."""
        step = self._play(move)
        # A dealt card may finish a run, so what turns up is known only after the deal's cards are.
        for stage in range(2):
            if cards:
                cards = self._name(shown(step)[stage], cards)
                step = self._play(move)
        if cards:
            raise RecordError(f"{cards[0].symbol} follows it, but it shows no such card")
        if step.position.waiting and not last:
            raise RecordError(f"it must be followed by {question(step.position)}")
        self.position = step.position

    def _play(self, move: str) -> Step[Position]:
        return self.rules.play(self.position, move) if move else opening(self.setup)

    def _name(self, ids: Pile, cards: list[Card]) -> list[Card]:
        """Returns the cards that are left over. Those that were known may be given again, if all of them are."""
        setup = self.setup
        if len(cards) < len(ids) or any(setup[at] not in (card, UNKNOWN) for at, card in zip(ids, cards, strict=False)):
            ids = tuple(at for at in ids if setup[at] == UNKNOWN)
        self.setup = checked(setup, dict(zip(ids, cards, strict=False)))
        self.position = self.position._replace(deck=self.setup.faces())
        return cards[len(ids) :]


def _words(field: Field | None) -> list[str]:
    words = items(re.sub(r"(?<=[(\[]) | (?=[)\]])", "", tidy(field.text))) if field else []
    return [] if len(words) == 1 and words[0].lower() in _NOTHING else words


def _lying(word: str) -> Lying | None:
    down = word[0] + word[-1] in ("()", "[]")
    if (word := word[1:-1] if down else word).upper() in ("?", "??", "XX"):
        return Lying(UNKNOWN, True)
    return Lying(card, down) if (card := parse_card(word)) else None


def _cards(place: str, field: Field | None) -> tuple[Lying, ...]:
    words, cards = _words(field), []
    if len(words) > _PACK:
        raise RecordError(f"{place}: {counted(len(words), 'card')}, and the pack has {_PACK}")
    for word in words:
        if (card := _lying(word)) is None:
            raise RecordError(f"{place}: {quoted(word)} is not a card; write 9H, or ?? for one that is face down")
        cards.append(card)
    return tuple(cards)


def _stock(fields: dict[str, Field]) -> Deck:
    stock = tuple(card for card, _ in _cards("stock", fields.get("stock")))
    if "deals" not in fields:
        return stock
    deals = " ".join(_words(fields["deals"])) or "0"
    if deals not in map(str, range(MOST_DEALS + 1)):
        raise RecordError(f"deals: {quoted(deals)} is not a number from 0 to {MOST_DEALS}")
    if "stock" in fields and len(stock) != int(deals) * COLUMNS:
        raise RecordError(f"stock: {counted(len(stock), 'card')}, but 'deals: {deals}' needs {int(deals) * COLUMNS}")
    return stock or (UNKNOWN,) * COLUMNS * int(deals)


def _finished(field: Field) -> tuple[int, ...]:
    suits = []
    for word in _words(field):
        for part in [word.lower()] if word.lower() in _SUITS else word.lower().replace("❤", "♥"):
            if part not in _SUITS:
                raise RecordError(f"finished: {quoted(word)} is not a suit; write S, H, D or C for each finished run")
            suits.append(_SUITS[part])
    return tuple(sorted(suits))
