"""Records: one game as text. docs/records.md describes the format."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from solitaire.core.cards import Deck, number_word, parse_card
from solitaire.core.errors import (
    IllegalMoveError,
    MalformedMoveError,
    RecordError,
    SeedError,
    UnknownGameError,
    quoted,
)
from solitaire.core.record_text import Field, Speller, items, linked_record, read_fields, tidy
from solitaire.core.rules import LaidDeck, Rules
from solitaire.core.seeds import normalise_seed
from solitaire.core.tree import MAX_LINE, Tree

RulesById = Mapping[str, Rules[Any]]


class Record(NamedTuple):
    """A text that names its game, with the keys that any game's record may have."""

    rules: Rules[Any]
    fields: dict[str, Field]
    text: str

    def more(self, spell: Speller, *, with_cards: bool = False) -> dict[str, Field]:
        """The keys of another way to start, in which cards may stand among the moves."""
        is_move = self.rules.is_move
        return read_fields(self.text, lambda word: is_move(word) or (with_cards and bool(parse_card(word))), spell)


def find_rules(games: RulesById, name: str) -> Rules[Any]:
    """The rules for a game id in any letter case."""
    try:
        return games[tidy(name).lower()]
    except KeyError:
        raise UnknownGameError(f"unknown game {quoted(name)}; the games are {', '.join(games)}") from None


def find_record(text: str, games: RulesById) -> Record | None:
    """The record that a text is or links to. None if it names no game."""

    def is_move(word: str) -> bool:
        return any(rules.is_move(word) for rules in games.values())

    for record in (text, linked_record(text)):
        if "game" in (fields := read_fields(record, is_move)):
            try:
                return Record(find_rules(games, fields["game"].text), fields, record)
            except UnknownGameError as error:
                raise RecordError(f"game: {error}") from None
    return None


def read_deal(record: Record) -> Tree[Any]:
    """The opening of a record that has a seed or a deck."""
    rules, fields = record.rules, record.fields
    deck = read_deck(rules, items(fields["deck"].text)) if "deck" in fields else ()
    if "seed" not in fields:
        return Tree(rules, deck)
    try:
        seed = normalise_seed(fields["seed"].text)
        seeded = rules.shuffle(seed)
    except SeedError as error:
        raise RecordError(f"seed: {error}") from None
    if deck and deck != seeded:
        at = next(i for i, card in enumerate(deck) if card != seeded[i])
        raise RecordError(f"deck: card {at + 1} is {deck[at].symbol}, but the seed gives {seeded[at].symbol}")
    return Tree(rules, seeded, seed)


def play_moves(tree: Tree[Any], record: Record) -> Tree[Any]:
    """Replay a record's moves on its deal."""
    moves = items(record.fields["moves"].text) if "moves" in record.fields else []
    check_length(len(moves))
    for number, move in enumerate(moves, 1):
        with at_move(number, move):
            tree.play([move])
    return tree


def check_length(moves: int) -> None:
    if moves > MAX_LINE:
        raise RecordError(f"moves: there are {moves:,}, and the limit is {MAX_LINE:,}")


@contextmanager
def at_move(number: int, move: str) -> Iterator[None]:
    """Give a refusal its place. Move 0 is the opening."""
    try:
        yield
    except MalformedMoveError as error:
        raise RecordError(f"move {number}: {error}") from None
    except (IllegalMoveError, RecordError) as error:
        place = f"move {number} ({move})" if number else "the opening"
        raise RecordError(f"{place}: {error}") from None


def write_record(tree: Tree[Any], *, with_deck: bool = False) -> str:
    """The record of the line up to the player's place."""
    # Lower-casing can yield text that NFKC changes again. Read back, such a seed would be another deal.
    seed = tree.seed if tree.seed and normalise_seed(tree.seed) == tree.seed else None
    lines, moves = [f"game: {tree.rules.id}"], tree.moves()
    if seed:
        lines.append(f"seed: {seed}")
    if tree.kpat:
        lines.append(f"kpat: {tree.kpat}")
    if isinstance(tree.deck, LaidDeck):
        table, moves = tree.deck.written(tree.steps())
        lines.append(table)
    elif with_deck or not (seed or tree.kpat):
        lines.append(_wrapped("deck", map(str, tree.deck)))
    if moves:
        lines.append(_wrapped("moves", moves))
    return "\n".join(lines) + "\n"


def read_deck(rules: Rules[Any], words: Sequence[str]) -> Deck:
    """Read cards that must be exactly this game's pack."""
    if len(words) != len(rules.cards) and all(map(parse_card, words)):
        raise RecordError(f"deck: {len(words)} cards, and {rules.id} needs {len(rules.cards)}")
    deck = []
    for number, word in enumerate(words, 1):
        card = parse_card(word)
        if card is None:
            raise RecordError(f"deck: card {number}, {quoted(word)}, is not a card")
        deck.append(card)
    have, need = Counter(deck), Counter(rules.cards)
    wrong = [*list(have - need)[:2], *list(need - have)[:2]]
    if wrong:
        raise RecordError("deck: " + " and ".join(f"{number_word(have[c])} {c.symbol}" for c in wrong))
    return tuple(deck)


def _wrapped(key: str, words: Iterable[str]) -> str:
    return textwrap.fill(f"{key}: {' '.join(words)}", 100, subsequent_indent="  ", break_on_hyphens=False)
