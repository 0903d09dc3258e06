"""What the advisor makes of a table, for analysing and coaching.

All but `quick_wins` are given seen cards alone. Every limit counts nodes, so an answer is the same every time and on
every host. A *chance* is that of winning by following hints, from 0 to 1.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from solitaire.core.cards import Deck
from solitaire.core.rules import replay
from solitaire.search.results import Limit
from solitaire.spider import solver
from solitaire.spider.advisor.calibration import calibrated, logit_of
from solitaire.spider.advisor.lookahead import End, widening
from solitaire.spider.advisor.planner import Effort, choose_lines, search
from solitaire.spider.advisor.polish import polish
from solitaire.spider.advisor.stand_in import StandIn, numbered, stand_in
from solitaire.spider.advisor.workspace import WIDEST, workspace
from solitaire.spider.kernels.candidates import CANDIDATE
from solitaire.spider.kernels.features import DEAL_NEXT, TURN
from solitaire.spider.kernels.selfplay import MOST_WIDENING, play_out
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import COLUMNS, Spider
from solitaire.spider.seen import Seen, see

WIDTH, LOOK_WIDTH = 64, 6
"""The usual widths of a search from a table, and of one after each card that could come."""
_DEALS_SAMPLED = 48
_MOST_LINES = 8
_SOLVER_NODES = 100_000


def chance(rules: Spider, seen: Seen, width: int = WIDTH) -> float:
    """Of a table where the player is to move. A wider search, up to `WIDEST`, misses less."""
    return _chance(stand_in(rules, seen), width)


def best_lines(rules: Spider, seen: Seen, width: int = WIDTH) -> list[tuple[str, ...]]:
    """A few lines, best first, by one search. Only a line's last move shows a card."""
    table = stand_in(rules, seen)
    if rules.status(table.position) != "playing":
        return []
    lines = choose_lines(table, Effort(_widened(table, width), look_nodes=1_000))
    return [tuple(step.move for step in polish(rules, table.position, line)) for line in lines[:_MOST_LINES]]


def chance_after(rules: Spider, seen: Seen, moves: Sequence[str], width: int = LOOK_WIDTH) -> float:
    """After these moves, but before any card that the last of them shows is seen. No earlier one may show any.

    Lines from one table are all judged on the same sampled cards, so their chances can be compared closely.
    """
    table, dealing = stand_in(rules, seen), list(moves[-1:]) == [DEAL]
    positions = [table.position, *(step.position for step in replay(rules, table.position, moves))]
    if any((position.down, position.dealt) != (seen.down, table.position.dealt) for position in positions[:-1]):
        raise ValueError("only the last move may show a card")
    end = table._replace(position=positions[-1 - dealing])
    if not dealing and end.position.down == seen.down:
        return _chance(end, width * WIDTH // LOOK_WIDTH)
    candidate = np.zeros(1, CANDIDATE)
    candidate["leaf"] = end.snapshot(DEAL_NEXT if dealing else TURN)
    with workspace(table.suits) as space:
        logit = logit_of(
            End(space.planner, candidate).searched(min(max(width, 1), WIDEST // widening(0)), _DEALS_SAMPLED)
        )
    # A deal lies between two of the calibration's lines. By the earlier alone, its harm would pass for bad luck.
    return (calibrated(logit, table.suits, seen.deals) + calibrated(logit, table.suits, seen.deals - dealing)) / 2


def quick_wins(rules: Spider, deck: Deck, widths: Iterable[int]) -> list[bool]:
    """Whether a quick, fair game of this deck is won, for each width. Narrow ones win less often."""
    start = rules.start(deck)
    opening, wins = stand_in(rules, see(start)), []
    # The kernel finds a hidden card by its row and column, and a position's columns may have any heights.
    rows = [cards[row] if row < len(cards) else 0 for row in range(max(start.down)) for cards in start.columns]
    laid = numbered(deck[card] for card in (*rows, *start.stock))
    with workspace(opening.suits) as space:
        for width in widths:
            if not 1 <= width <= WIDEST // MOST_WIDENING:
                raise ValueError(f"a quick game's width is from 1 to {WIDEST // MOST_WIDENING}")
            wins.append(play_out(space.planner, laid, opening.snapshot().repeat(2), width))
    return wins


def _chance(table: StandIn, width: int) -> float:
    rules, position, unseen = table
    if (status := rules.status(position)) != "playing":
        return float(status == "won")
    if not unseen:
        result = solver.solve(rules, position, Limit(seconds=None, nodes=_SOLVER_NODES)).result
        if result != "unknown":
            return float(result == "won")
    logit = searched_logit(table, width)
    return 0.0 if logit is None else calibrated(logit, table.suits, len(position.stock) // COLUMNS)


def searched_logit(table: StandIn, width: int) -> int | None:
    """The network's log-odds for the best end that one search finds, before calibration."""
    with workspace(table.suits) as space:
        candidates = search(space, table.snapshot(), _widened(table, width)).candidates
    return int(candidates["logit"][0]) if len(candidates) else None


def _widened(table: StandIn, width: int) -> int:
    return min(max(width, 1) * widening(len(table.position.stock) // COLUMNS), WIDEST)
