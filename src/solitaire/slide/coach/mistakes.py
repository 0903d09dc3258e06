"""The kinds of mistake in Super Slide. Each is a test on the move played and a better one from the same position.

The tests are tried in order, from the difference that usually matters most. `words.py` has each kind's sentence.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from solitaire.slide.effects import Effect, at_edge, live_ranks, pairs
from solitaire.slide.rules import SET_SIZE

Kind = Literal["second-discard", "early-set", "missed-set", "missed-recycle", "broken-pair", "exposed-card", "other"]


class SlideMistake(NamedTuple):
    kind: Kind
    rank: int = 0
    at_once: bool = True
    """Whether a missed set was only one move away."""


def _second_discard(played: Effect, better: Effect) -> SlideMistake | None:
    """The move discards the second card of a rank, which the better one keeps."""
    return SlideMistake("second-discard", played.ruined) if played.ruined and played.ruined != better.ruined else None


def _early_set(played: Effect, better: Effect) -> SlideMistake | None:
    """The move makes a set ahead of lower ranks and plays on, and the better one leaves a higher ceiling."""
    early = played.overtaken and not played.after.is_over and better.after.ceiling() > played.after.ceiling()
    return SlideMistake("early-set", played.sets[-1]) if early else None


def _missed_set(played: Effect, better: Effect) -> SlideMistake | None:
    """The better move makes a set, and this one makes none."""
    return SlideMistake("missed-set", better.sets[0]) if better.sets and not played.sets else None


def _missed_recycle(played: Effect, better: Effect) -> SlideMistake | None:
    """The better move recycles a card, and this one lets the stock run down."""
    return SlideMistake("missed-recycle", better.recycled) if better.recycled and not played.recycled else None


def _broken_pair(played: Effect, better: Effect) -> SlideMistake | None:
    """The move parts the only two cards of a live rank that shared a line, and the better one leaves them."""
    for rank in live_ranks(played.after):
        if pairs(played.before, rank) and pairs(better.after, rank) and not pairs(played.after, rank):
            return SlideMistake("broken-pair", rank)
    return None


def _exposed_card(played: Effect, better: Effect) -> SlideMistake | None:
    """Of a rank with no card to spare, the move leaves more at the edge than the better one does."""
    for rank in reversed(live_ranks(played.after)):
        last_three = played.after.alive()[rank] == SET_SIZE == better.after.alive()[rank]
        if last_three and at_edge(played.after, rank) > at_edge(better.after, rank):
            return SlideMistake("exposed-card", rank)
    return None


TESTS: tuple[Callable[[Effect, Effect], SlideMistake | None], ...] = (
    _second_discard,
    _early_set,
    _missed_set,
    _missed_recycle,
    _broken_pair,
    _exposed_card,
)


def find_mistake(played: Effect, better: Effect, lost: Sequence[int] = ()) -> SlideMistake:
    """The first kind of mistake that fits.

    With every card seen, `lost` has the ranks of the sets that only the better line makes. How the grid lies then
    matters only for those ranks, and where no test fits, they are what was missed.
    """
    for mistake in filter(None, (test(played, better) for test in TESTS)):
        if not lost or mistake.kind not in ("broken-pair", "exposed-card") or mistake.rank in lost:
            return mistake
    return SlideMistake("missed-set", lost[0], at_once=False) if lost else SlideMistake("other")
