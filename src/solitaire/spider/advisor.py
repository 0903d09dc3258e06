"""The Spider advisor. It is given seen cards only, and docs/advisor.md explains how it chooses."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from solitaire.core.cards import KING, RANKS, Card
from solitaire.search.plans import Plan, SeenHistory, follow
from solitaire.search.results import Hint, Limit
from solitaire.spider import planner, solver
from solitaire.spider.kernels.layout import NO_SUIT, UNKNOWN_RANK
from solitaire.spider.notation import Shift, parse_move
from solitaire.spider.polish import polish
from solitaire.spider.reasons import explain
from solitaire.spider.rules import COLUMNS, Position, Spider
from solitaire.spider.seen import Seen

_UNKNOWN = Card(UNKNOWN_RANK, NO_SUIT)
_FIRST_WIDTH, _NARROWEST, _MOST_HASTE = 32, 8, 20
_SEARCH_NODES = 34_000
_LOOK_NODES = {4: 14_000, 2: 24_000, 1: 120_000}
"""With fewer suits a game is sooner decided, which leaves more time for each plan before that."""
_SOLVER_NODES, _PROOF_NODES = 250_000, 60_000
KERNELS = planner.KERNELS
"""The solver's are left out, since only a hint late in a game needs them."""
_NO_WAY = "I see no way to turn a card or finish a run from here; Undo may open one."


def advise(rules: Spider, history: SeenHistory[Seen]) -> Iterator[Hint | None]:
    return follow(history, lambda seen, since: _plan(rules, seen, min(1 + since // 2, _MOST_HASTE)))


def warm_up(rules: Spider) -> None:
    planner.warm_up(rules.start(rules.cards))


@lru_cache(maxsize=4096)
def _plan(rules: Spider, seen: Seen, haste: int) -> Plan:
    """The greater the `haste`, the smaller every limit."""
    table = _stand_in(seen)
    if (status := rules.status(table)) != "playing":
        return Plan((), ("The game is won." if status == "won" else "No move is left.",))
    line = _line(rules, seen, table, haste)
    if not line:
        return Plan((), (_NO_WAY,))
    steps = polish(rules, table, line)
    return Plan(tuple(step.move for step in steps), explain(table, steps))


def _line(rules: Spider, seen: Seen, table: Position, haste: int) -> list[Shift | None] | None:
    unseen = Counter(rules.cards)
    unseen -= Counter(card for cards in seen.face_up for card in cards)
    unseen -= Counter(Card(rank, suit) for suit in seen.finished for rank in RANKS)
    if not unseen and (win := solver.solve(rules, table, Limit(seconds=None, nodes=_SOLVER_NODES // haste)).moves):
        return [parse_move(move) for move in win]
    suits = len(set(rules.suits))
    effort = planner.Effort(
        max(_FIRST_WIDTH // haste, _NARROWEST), _SEARCH_NODES // haste**2, _LOOK_NODES[suits] // haste
    )
    if line := planner.choose_line(table, unseen, suits, effort):
        return line
    # A beam can miss a narrow way on. The complete search does not.
    progress = solver.seek_progress(rules, table, Limit(seconds=None, nodes=_PROOF_NODES // haste)).line
    return [parse_move(move) for move in progress] if progress else None


def _stand_in(seen: Seen) -> Position:
    """A position that looks the same as the real one, with an unknown card for every hidden one."""
    deck: list[Card] = []
    columns = []
    for face_up, down in zip(seen.face_up, seen.down, strict=True):
        columns.append(tuple(range(len(deck), len(deck) + down + len(face_up))))
        deck += [*[_UNKNOWN] * down, *face_up]
    runs = ((0,) * KING,) * len(seen.finished)
    return Position((*deck, *[_UNKNOWN] * COLUMNS * seen.deals), tuple(columns), seen.down, len(deck), runs, 0)
