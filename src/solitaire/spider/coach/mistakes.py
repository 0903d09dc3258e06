"""The kinds of mistake in Spider. Each is a test on the outcomes of two lines from one position.

`played` begins with the move in question, and goes on by the best line found after it. `better` is the plan to play
in its place. The tests are tried in order, from the difference that usually matters most. `words.py` has each kind's
sentence.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Literal, NamedTuple

from solitaire.core.cards import Card
from solitaire.spider.notation import DEAL
from solitaire.spider.telling.outcomes import LineOutcome, breaks, empty_columns, free_ranks, seams
from solitaire.spider.telling.reasons import Shifted, shifted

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


class SpiderMistake(NamedTuple):
    """A mistake's kind, with the column, number or card that its sentence names."""

    kind: Kind
    column: int = 0
    number: int = 0
    card: Card | None = None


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


def _missed_run(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The better line finishes more runs."""
    return SpiderMistake("missed-run") if len(better.runs) > len(played.runs) else None


def _early_deal(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The move is a deal, and the better line first turns a card, joins a suit or puts cards in order."""
    work = better.turned is not None or _lead(played, better) > 0 or better.breaks < played.breaks
    return SpiderMistake("early-deal") if not first_move(played) and work else None


def _missed_turn(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The better line turns a card, and the other turns none."""
    return SpiderMistake("missed-turn", better.turned) if better.turned is not None and played.turned is None else None


def _early_turn(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The move turns a card and fills an empty column, with which the better line first joins more cards."""
    move, lead = first_move(played), _lead(played, better)
    if move and len(played.steps) == 1 and not move.onto and better.borrows and lead > 0:
        return SpiderMistake("early-turn", move.target, lead)
    return None


def _spent_column(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The move fills an empty column, and the better line ends with more of them."""
    move = first_move(played)
    return (
        SpiderMistake("spent-column", move.target) if move and not move.onto and better.empty > played.empty else None
    )


def _missed_column(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The better line ends with more empty columns, and clears one that the other does not."""
    won = [column for column in empty_columns(better.end) if played.end.columns[column]]
    cleared = [column for column in won if better.start.columns[column]]
    return SpiderMistake("missed-column", (cleared or won)[0]) if better.empty > played.empty else None


def _off_suit(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The move builds off suit, where the better line gives one of those two cards its own suit."""
    move = first_move(played)
    if not move or not move.onto or move.onto.suit == move.head.suit or _lead(played, better) <= 0:
        return None
    deck, under = better.end.deck, move.before.columns[move.target][-1]
    for column, cards in enumerate(better.end.columns):
        for high, low in pairwise(cards):
            if (low == move.cards[0] or high == under) and deck[high] == (deck[low].rank + 1, deck[low].suit):
                return SpiderMistake("off-suit", column, card=deck[low])
    return None


def _last_free(played: LineOutcome) -> Shifted | None:
    """The move in question, if it covers the last free card of a rank."""
    move = first_move(played)
    return move if move and move.onto and not free_ranks(move.after)[move.onto.rank] else None


def _buried_rank(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The move covers the last free card of a rank, on which the better line builds another card."""
    move, card = _last_free(played), wanted_place(played, better)
    return SpiderMistake("buried-rank", move.target, card=card) if move and card else None


def _unsaved_rank(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The move covers the last free card of a rank, and only the better line ends with one free."""
    move = _last_free(played)
    kept = move and move.onto and free_ranks(better.end)[move.onto.rank] > free_ranks(played.end)[move.onto.rank]
    return SpiderMistake("buried-rank", move.target) if move and kept else None


def _spread_junk(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The move builds off suit on a column that was all in order, which the better line leaves with fewer suits."""
    move = first_move(played)
    if not move or not move.onto or move.onto.suit == move.head.suit or breaks(move.before, move.target):
        return None
    cleaner = seams(better.end, move.target) < seams(played.end, move.target)
    return SpiderMistake("spread-junk", move.target) if cleaner else None


def _missed_join(played: LineOutcome, better: LineOutcome) -> SpiderMistake | None:
    """The better line leaves more cards on their own suit."""
    lead = _lead(played, better)
    return SpiderMistake("missed-join", number=lead) if lead > 0 else None


TESTS: tuple[Callable[[LineOutcome, LineOutcome], SpiderMistake | None], ...] = (
    _missed_run,
    _early_deal,
    _missed_turn,
    _early_turn,
    _spent_column,
    _missed_column,
    _off_suit,
    _buried_rank,
    _spread_junk,
    _missed_join,
    _unsaved_rank,
)


def find_mistake(played: LineOutcome, better: LineOutcome) -> SpiderMistake:
    return next(filter(None, (test(played, better) for test in TESTS)), SpiderMistake("other"))
