"""Positions that the player brings: reading typed cards, checking a draft, and dealing the cards that nobody knows."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from solitaire import catalog
from solitaire.core.card_text import Unread, only_suit, spelt
from solitaire.core.cards import Lying
from solitaire.core.court_letters import read_own_row, with_english_letters
from solitaire.core.errors import RecordError, printable
from solitaire.core.language import gettext, ngettext
from solitaire.core.tree import Tree
from solitaire.core.views import CheckedDraft
from solitaire.service.app import Context
from solitaire.service.features.play import resume
from solitaire.service.fields import Bounds, GameId, Word
from solitaire.service.rpc.operations import operation
from solitaire.service.state import State
from solitaire.store.authors import spelt_authors

_MOST_FIELDS = 10


class ReadRow(TypedDict):
    """A field's cards in a record's spelling. A word that is no card stays as it was typed, and has a problem."""

    words: list[str]
    problems: list[str]


@dataclass(frozen=True, kw_only=True)
class Typed:
    """The texts typed in fields for cards. Only in a `column` does a rank alone take the suit of the run above."""

    game: Word
    texts: Annotated[list[str], Bounds(max_length=_MOST_FIELDS)]
    column: bool


@dataclass(frozen=True, kw_only=True)
class Shuffle:
    """A request to deal the unknown cards. The same seed leads to the same game, so it can be sent again."""

    seed: Word


@operation("POST", "/positions/check", needs=("bs4",))
def check_position(context: Context, record: bytes, game: Word | None = None) -> CheckedDraft:
    """Check a position for the editor: a bare one as it is written, or what is seen at a record's or save's end.

    `game` is for a position that names none.
    """
    try:
        return catalog.check_draft(record, game)
    except RecordError:
        # A record that reads as it stands is never respelt, since a seed may look like a card.
        text = record.decode(errors="replace")
        suit = only_suit(catalog.find_definition(game).rules.cards) if game else None
        if (respelt := with_english_letters(text, suit)) == text:
            raise
        return catalog.check_draft(respelt, game)


@operation("POST", "/positions/cards")
def read_typed_cards(context: Context, typed: Typed) -> list[ReadRow]:
    pack = catalog.find_definition(typed.game).rules.cards
    suit = only_suit(pack)
    rows = (read_own_row(text, suit, runs=typed.column) for text in typed.texts)
    return [_row(row, len(pack)) for row in rows]


@operation("POST", "/positions", needs=("bs4",))
def open_typed_position(context: Context, record: bytes) -> State:
    """Open a position from the editor. The player knows every card that it names, even if that is all of them."""
    tree = catalog.read(record)
    return resume(context, context.games.import_record(context.owner, tree, learned=tree.given))


@operation("POST", "/games/{game_id}/deal-unknown")
def deal_unknown(context: Context, game_id: GameId, shuffle: Shuffle) -> State:
    """A new game with the moves so far and every card known. The old one stays, for playing along."""
    with context.games.open(context.owner, game_id, write=False) as saved:
        tree = Tree(saved.tree.rules, catalog.positions_of(saved.tree).dealt_at_random(saved.tree, shuffle.seed))
        for node in saved.tree.line[1 : saved.tree.depth + 1]:
            tree.graft(len(tree.nodes) - 1, node.step.move, node.joined)
        authors = saved.authors(saved.tree.line[: saved.tree.depth + 1])
        learned = saved.learned_for(tree, spelt_authors(authors))
    tree.go_to(len(tree.nodes) - 1)
    return resume(context, context.games.import_record(context.owner, tree, authors, learned))


def _in_quotes(word: str) -> str:
    # Translators: something that the player typed, in your language's quotation marks.
    return gettext("“{word}”", word=printable(word[:24]))


def _row(row: list[Lying | Unread], most: int) -> ReadRow:
    if len(row) > most:
        problem = ngettext(
            "that is {count} card, and the pack has {most}",
            "that is {count} cards, and the pack has {most}",
            len(row),
            most=most,
        )
        return {"words": [], "problems": [problem]}
    return {
        "words": [printable(item.word.lower()) if isinstance(item, Unread) else spelt(*item) for item in row],
        "problems": [item.cause(_in_quotes) for item in row if isinstance(item, Unread)],
    }
