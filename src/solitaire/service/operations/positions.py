"""Spider positions: checking a draft, and dealing the cards that nobody knows."""

from dataclasses import dataclass
from typing import TypedDict

from solitaire import catalog
from solitaire.core.cards import SUITS, UNKNOWN
from solitaire.core.records import write_record
from solitaire.core.tree import Tree
from solitaire.service.answers import State
from solitaire.service.app import Context
from solitaire.service.operations.play import resume
from solitaire.service.requests import GameId, Word
from solitaire.service.table import operation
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

    `stock` is empty if none of it is known. `left` counts the copies that have no place yet, by suit and rank.
    """

    game: str
    columns: list[list[str]]
    deals: int
    stock: list[str]
    finished: str
    left: dict[str, list[int]]
    problems: list[DraftProblem]
    record: str | None


@dataclass(frozen=True, kw_only=True)
class Shuffle:
    """The same seed leads to the same game, so a request can be sent again."""

    seed: Word


@operation("POST", "/positions/check", needs=("bs4",))
def check_position(context: Context, record: bytes) -> CheckedDraft:
    """A bare position is taken as it is written. Any other record or save gives the table that is seen at its end."""
    draft = read_table(record, catalog.RULES)
    problems = draft.problems()
    return {
        "game": draft.rules.id,
        "columns": [[spelt(*card) for card in cards] for cards in draft.columns],
        "deals": len(draft.stock) // COLUMNS,
        "stock": [*map(str, draft.stock)] if {*draft.stock} - {UNKNOWN} else [],
        "finished": "".join(SUITS[suit] for suit in draft.finished),
        "left": by_suit(draft.left(), draft.rules.cards),
        "problems": [{"text": text, "column": column} for text, column, _ in problems],
        "record": None if problems else write_record(Tree(draft.rules, draft.setup())),
    }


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
