"""Spider positions: reading typed cards, checking a draft, and dealing the cards that nobody knows."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from solitaire import catalog
from solitaire.core.card_text import Unread, only_suit, read_row
from solitaire.core.cards import SUITS, UNKNOWN, Lying
from solitaire.core.errors import printable
from solitaire.core.records import write_record
from solitaire.core.tree import Tree
from solitaire.service.answers import State
from solitaire.service.app import Context
from solitaire.service.operations.play import resume
from solitaire.service.requests import Bounds, GameId, Word
from solitaire.service.table import operation
from solitaire.spider.drafts import MOST_DEALS
from solitaire.spider.formats.reading import read_table
from solitaire.spider.naming import dealt_at_random
from solitaire.spider.rules import COLUMNS
from solitaire.spider.setups import spelt
from solitaire.spider.view import by_suit


class DraftProblem(TypedDict):
    """`column` counts from 0."""

    text: str
    column: int | None


class CheckedDraft(TypedDict):
    """A table in a record's spelling. It has a `record` once it has no problem.

    `stock` is empty if `deals` says it all. `left` counts the copies that have no place yet, by suit and rank.
    """

    game: str
    columns: list[list[str]]
    deals: int
    stock: list[str]
    finished: str
    left: dict[str, list[int]]
    problems: list[DraftProblem]
    record: str | None
    note: str | None


class ReadRow(TypedDict):
    """Each card in a record's spelling. Whatever is no card stays in its place as it was typed, and has a problem."""

    words: list[str]
    problems: list[str]


@dataclass(frozen=True, kw_only=True)
class Typed:
    """What stands in fields for cards. Only in a `column` does a rank alone take the suit of the run before it."""

    game: Word
    texts: Annotated[list[str], Bounds(max_length=COLUMNS)]
    column: bool


@dataclass(frozen=True, kw_only=True)
class Shuffle:
    """The same seed leads to the same game, so a request can be sent again."""

    seed: Word


@operation("POST", "/positions/check", needs=("bs4",))
def check_position(context: Context, record: bytes, game: Word | None = None) -> CheckedDraft:
    """A bare position is taken as it is written. Any other record or save gives the table that is seen at its end.

    `game` is for a table that names none.
    """
    draft, note = read_table(record, catalog.RULES, game)
    problems, deals = draft.problems(), min(len(draft.stock) // COLUMNS, MOST_DEALS)
    return {
        "game": draft.rules.id,
        "columns": [[spelt(*card) for card in cards] for cards in draft.columns],
        "deals": deals,
        "stock": [*map(str, draft.stock)] if draft.stock != (UNKNOWN,) * COLUMNS * deals else [],
        "finished": "".join(SUITS[suit] for suit in draft.finished),
        "left": by_suit(draft.left(), draft.rules.cards),
        "problems": [{"text": text, "column": column} for text, column, _ in problems],
        "record": None if problems else write_record(Tree(draft.rules, draft.setup())),
        "note": note,
    }


@operation("POST", "/positions/cards")
def read_typed_cards(context: Context, typed: Typed) -> list[ReadRow]:
    pack = catalog.find_definition(typed.game).rules.cards
    return [_row(read_row(text, only_suit(pack), runs=typed.column), len(pack)) for text in typed.texts]


@operation("POST", "/games/{game_id}/deal-unknown")
def deal_unknown(context: Context, game_id: GameId, shuffle: Shuffle) -> State:
    """A new game with the moves so far and every card known. The old one stays, for playing along."""
    with context.games.open(context.owner, game_id, write=False) as saved:
        tree = Tree(saved.tree.rules, dealt_at_random(saved.tree, shuffle.seed))
        for node in saved.tree.line[1 : saved.tree.depth + 1]:
            tree.graft(len(tree.nodes) - 1, node.step.move, node.joined)
        authors = saved.authors(saved.tree.line[: saved.tree.depth + 1])
    tree.go_to(len(tree.nodes) - 1)
    return resume(context, context.games.import_record(context.owner, tree, authors))


def _row(row: list[Lying | Unread], most: int) -> ReadRow:
    if len(row) > most:
        return {"words": [], "problems": [f"that is {len(row):,} cards, and the pack has {most}"]}
    return {
        "words": [printable(item.word.lower()) if isinstance(item, Unread) else spelt(*item) for item in row],
        "problems": [item.cause(lambda word: f"“{printable(word[:24])}”") for item in row if isinstance(item, Unread)],
    }
