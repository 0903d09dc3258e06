"""The kinds of mistake in Spider. Each is a test on the outcomes of two lines from one position.

`played` begins with the move in question, and goes on by the best line found after it. `better` is the plan to play
in its place. The weightiest advantage of the better line decides which tests are tried. `words.py` has the sentences.
"""

from collections.abc import Callable
from typing import Literal

from solitaire.core.cards import Card
from solitaire.spider.notation import DEAL
from solitaire.spider.telling.contrast import Advantage
from solitaire.spider.telling.outcomes import LineOutcome, breaks, empty_columns, free_ranks, links, seams
from solitaire.spider.telling.reasons import Shifted, shifted
from solitaire.spider.telling.steps import is_swap

_SWAP = 3
Kind = Literal[
    "missed-run",
    "early-deal",
    "missed-turn",
    "early-turn",
    "spent-column",
    "missed-column",
    "off-suit",
    "buried-rank",
    "spread-junk",
    "missed-join",
    "other",
]
"""The kinds that the shipped puzzles train, and `other`."""
AnyKind = (
    Kind
    | Literal[
        "missed-swap",
        "short-run",
        "move-order",
        "tall-column",
        "cluttered-column",
        "lost-place",
        "misplaced-king",
        "poor-fill",
    ]
)


def first_move(outcome: LineOutcome) -> Shifted | None:
    step = outcome.steps[0]
    return None if step.move == DEAL else shifted(outcome.start, step)


def wanted_place(played: LineOutcome, better: LineOutcome) -> Card | None:
    """Another card that the better line puts where the move in question put its own."""
    if not (move := first_move(played)):
        return None
    others = (shifted(before, step) for before, step in zip(better.positions, better.shifts, strict=False))
    place = move.before.columns[move.target]
    return next(
        (
            other.head
            for other in others
            if other.cards[0] != move.cards[0]
            and other.before.columns[other.target][-1:] == place[-1:]
            and (place or len(empty_columns(move.before)) == 1)
        ),
        None,
    )


def _lead(played: LineOutcome, better: LineOutcome) -> int:
    """How many more cards the better line leaves on their own suit."""
    return better.joins.total() - played.joins.total()


def has_swap(line: LineOutcome) -> bool:
    """Whether some three moves in a row make two cards change places."""
    starts = enumerate(line.positions[:-_SWAP])
    return any(is_swap(LineOutcome(start, line.shifts[at : at + _SWAP])) for at, start in starts)


def _missed_run(played: LineOutcome, better: LineOutcome) -> bool:
    """The better line finishes more runs."""
    return len(better.runs) > len(played.runs)


def _early_deal(played: LineOutcome, better: LineOutcome) -> bool:
    """The move is a deal, and the better line first turns a card, joins a suit or puts cards in order."""
    work = better.turned is not None or _lead(played, better) > 0 or better.breaks < played.breaks
    return not first_move(played) and work


def _missed_turn(played: LineOutcome, better: LineOutcome) -> bool:
    """The better line turns a card, and the other turns none."""
    return better.turned is not None and played.turned is None


def _early_turn(played: LineOutcome, better: LineOutcome) -> bool:
    """The move turns a card and fills an empty column, with which the better line first joins more cards."""
    turns = len(played.steps) == 1 and played.turned is not None
    return turns and _fills(played) and better.borrows and _lead(played, better) > 0


def _spent_column(played: LineOutcome, better: LineOutcome) -> bool:
    """The move fills an empty column, and the better line ends with more of them."""
    return _fills(played) and better.empty > played.empty


def _missed_column(played: LineOutcome, better: LineOutcome) -> bool:
    """The better line ends with more empty columns."""
    return better.empty > played.empty


def _off_suit(played: LineOutcome, better: LineOutcome) -> bool:
    """The move builds off suit, where the better line gives one of those two cards its own suit."""
    move = first_move(played)
    if not move or not move.onto or move.onto.suit == move.head.suit or _lead(played, better) <= 0:
        return False
    under = move.before.columns[move.target][-1]
    return any(low == move.cards[0] or high == under for high, low in links(better.end))


def _buried_rank(played: LineOutcome, better: LineOutcome) -> bool:
    """The move covers the last free card of a rank, which the better line builds on or keeps free."""
    move = first_move(played)
    if not move or not move.onto or free_ranks(move.after)[rank := move.onto.rank]:
        return False
    if (other := first_move(better)) and (other.target, other.head) == (move.target, move.head):
        return False
    return bool(wanted_place(played, better)) or free_ranks(better.end)[rank] > free_ranks(played.end)[rank]


def _spread_junk(played: LineOutcome, better: LineOutcome) -> bool:
    """The move builds off suit on a column that was all in order, which the better line leaves with fewer suits."""
    move = first_move(played)
    if not move or not move.onto or move.onto.suit == move.head.suit or breaks(move.before, move.target):
        return False
    return seams(better.end, move.target) < seams(played.end, move.target)


def _missed_join(played: LineOutcome, better: LineOutcome) -> bool:
    """The better line leaves more cards on their own suit."""
    return _lead(played, better) > 0


def _fills(played: LineOutcome) -> bool:
    """Whether the move in question goes to an empty column."""
    move = first_move(played)
    return bool(move and not move.onto)


TESTS: dict[Kind, Callable[[LineOutcome, LineOutcome], bool]] = {
    "missed-run": _missed_run,
    "early-deal": _early_deal,
    "missed-turn": _missed_turn,
    "early-turn": _early_turn,
    "spent-column": _spent_column,
    "missed-column": _missed_column,
    "off-suit": _off_suit,
    "buried-rank": _buried_rank,
    "spread-junk": _spread_junk,
    "missed-join": _missed_join,
}
_BY_ADVANTAGE: dict[str, tuple[tuple[Kind, ...], AnyKind]] = {
    "run": ((), "missed-run"),
    "turn": ((), "missed-turn"),
    "empty": (("spent-column",), "missed-column"),
    "suit": (("early-turn", "off-suit"), "missed-join"),
    "long-run": (("early-turn", "off-suit", "missed-join"), "short-run"),
    "order": (("spread-junk",), "cluttered-column"),
    "unblocked": (("spread-junk",), "cluttered-column"),
    "nearly-empty": (("spread-junk",), "cluttered-column"),
    "nearly-turned": (("spread-junk",), "cluttered-column"),
    "ready": ((), "move-order"),
    "free": (("buried-rank",), "lost-place"),
    "reach": (("buried-rank",), "lost-place"),
    "king": ((), "misplaced-king"),
    "king-column": ((), "misplaced-king"),
}
"""For each kind of advantage, the tests that say more exactly how it was given up, and the kind if none holds."""


def find_mistake(played: LineOutcome, better: LineOutcome, advantage: Advantage | None) -> AnyKind:
    """The kind of mistake that gave up this advantage, which is the better line's weightiest."""
    if _early_deal(played, better) and not _missed_run(played, better):
        return "early-deal"
    if not advantage:
        return "other"
    if _fills(played) and played.deals and better.deals and not _missed_run(played, better):
        return "poor-fill"
    if advantage.lesson == "short" and None not in (played.turned, better.turned) and _hidden(better) < _hidden(played):
        return "tall-column"
    tests, otherwise = _BY_ADVANTAGE.get(advantage.kind, ((), "other"))
    kind = next((kind for kind in tests if TESTS[kind](played, better)), otherwise)
    return "missed-swap" if kind == "missed-join" and has_swap(better) and not has_swap(played) else kind


def _hidden(line: LineOutcome) -> int:
    """How many cards lay face down in the column whose card the line turns."""
    return line.start.down[line.turned or 0]
