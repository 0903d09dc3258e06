"""Records: one game as text. docs/records.md describes the format."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from solitaire.core.cards import Deck, number_word, parse_card
from solitaire.core.errors import (
    IllegalMoveError,
    MalformedMoveError,
    RecordError,
    SeedError,
    UnknownGameError,
    quoted,
)
from solitaire.core.record_text import Field, decode, items, linked_record, read_fields, tidy
from solitaire.core.rules import Rules
from solitaire.core.seeds import normalise_seed
from solitaire.core.tree import MAX_LINE, Tree

RulesById = Mapping[str, Rules[Any]]


def find_rules(games: RulesById, name: str) -> Rules[Any]:
    """The rules for a game id in any letter case."""
    try:
        return games[tidy(name).lower()]
    except KeyError:
        raise UnknownGameError(f"unknown game {quoted(name)}; the games are {', '.join(games)}") from None


def read_record(data: bytes | str, games: RulesById) -> Tree[Any]:
    """Read and replay a whole record, or raise RecordError."""
    fields = _fields(decode(data), games)
    try:
        rules = find_rules(games, fields["game"].text)
    except UnknownGameError as error:
        raise RecordError(f"game: {error}") from None
    tree = _deal(rules, fields.get("seed"), fields.get("deck"))
    moves = items(fields["moves"].text) if "moves" in fields else []
    if len(moves) > MAX_LINE:
        raise RecordError(f"moves: there are {len(moves):,}, and the limit is {MAX_LINE:,}")
    for number, move in enumerate(moves, 1):
        try:
            tree.play([move])
        except MalformedMoveError as error:
            raise RecordError(f"move {number}: {error}") from None
        except IllegalMoveError as error:
            raise RecordError(f"move {number} ({move}): {error}") from None
    return tree


def write_record(tree: Tree[Any], *, with_deck: bool = False) -> str:
    """The record of the line up to the player's place."""
    # Lower-casing can yield text that NFKC changes again. Read back, such a seed would be another deal.
    seed = tree.seed if tree.seed and normalise_seed(tree.seed) == tree.seed else None
    lines = [f"game: {tree.rules.id}"]
    if seed:
        lines.append(f"seed: {seed}")
    if with_deck or not seed:
        lines.append(_wrapped("deck", map(str, tree.deck)))
    if tree.depth:
        lines.append(_wrapped("moves", tree.moves()))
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


def _fields(text: str, games: RulesById) -> dict[str, Field]:
    for record in (text, linked_record(text)):
        fields = read_fields(record, lambda word: any(rules.is_move(word) for rules in games.values()))
        if "game" in fields:
            return fields
    if text.lstrip().startswith('{"format":'):
        raise RecordError("this is an export of many games, not a record; import it")
    raise RecordError("the record has no 'game:' line")


def _deal(rules: Rules[Any], seed_field: Field | None, deck_field: Field | None) -> Tree[Any]:
    deck = read_deck(rules, items(deck_field.text)) if deck_field else None
    if seed_field is None:
        if deck is None:
            raise RecordError("the record has neither 'seed:' nor 'deck:'")
        return Tree(rules, deck)
    try:
        seed = normalise_seed(seed_field.text)
        seeded = rules.shuffle(seed)
    except SeedError as error:
        raise RecordError(f"seed: {error}") from None
    if deck is not None and deck != seeded:
        at = next(i for i, card in enumerate(deck) if card != seeded[i])
        raise RecordError(f"deck: card {at + 1} is {deck[at].symbol}, but the seed gives {seeded[at].symbol}")
    return Tree(rules, seeded, seed)


def _wrapped(key: str, words: Iterable[str]) -> str:
    return textwrap.fill(f"{key}: {' '.join(words)}", 100, subsequent_indent="  ", break_on_hyphens=False)
