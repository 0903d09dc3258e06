"""Finds each lesson's example, and the model games, in the student's own play."""

from collections.abc import Callable
from itertools import islice

from benchmarks.slide_student import taught, unseen
from solitaire.slide.course.stored import PLAIN, Place, StoredLine
from solitaire.slide.effects import CENTRE, cells_of
from solitaire.slide.rules import SET_SIZE, Slide
from solitaire.slide.telling.outcomes import Outcome, every_move
from solitaire.slide.telling.shapes import Shape, sure_recycles
from tuning.slide_course.tables import played_hands

_LONGEST_GAME, _GAMES = 56, 400
_EARLY = 16
"""The moves within which an example begins, so that its table is still full."""


def _pairs(pair: Outcome, third: Outcome, made: Outcome) -> bool:
    if len(made.sets) != 1 or made.early_cost > 10 or made.effects[0].played == made.sets[0]:
        return False
    way = [table.get(made.sets[0]) for table in (pair.shapes_before, pair.shapes, third.shapes)]
    return way == [Shape.SCATTERED, Shape.SIDE_BY_SIDE, Shape.READY] and not pair.sets and not third.sets


def _second(first: Outcome, kept: Outcome) -> bool:
    return bool(first.thinned) and first.thinned == kept.recycled and not first.sets and not kept.sets


def _recycle(partnered: Outcome, own: Outcome) -> bool:
    """The first partner is already in the line, and the second is the card that is played."""
    by_partner = bool(partnered.recycled) and partnered.recycled != [partnered.effects[0].played]
    return by_partner and own.recycled == [own.effects[0].played] and not partnered.sets and not own.sets


def _spares(made: Outcome, dropped: Outcome) -> bool:
    fourth = len(made.sets) == 1 and made.sets == dropped.spares and made.early_cost <= 10
    return fourth and not dropped.sets and bool(cells_of(made.end, made.sets[0]))


def _low(waits: Outcome, made: Outcome) -> bool:
    if waits.sets or len(made.sets) != 1 or made.early_cost or waits.shapes_before[made.sets[0]] == Shape.READY:
        return False
    ready = [rank for rank, shape in waits.shapes_before.items() if shape == Shape.READY]
    could = {rank for move in every_move(PLAIN, waits.start) for rank in move.sets}
    return waits.shapes[made.sets[0]] == Shape.READY and len(ready) == 1 and ready[0] >= 11 and could == {*ready}


def _centre(laid: Outcome, recycled: Outcome) -> bool:
    if sure_recycles(laid.start) or not recycled.recycled or laid.sure_recycles != recycled.recycled:
        return False
    central = [cell for cell in cells_of(laid.start, recycled.recycled[0]) if cell in CENTRE]
    paired = laid.shapes_before.get(recycled.recycled[0]) == Shape.SIDE_BY_SIDE
    return len(central) == 2 and paired and not laid.sets and not recycled.sets


def _end(prepares: Outcome, made: Outcome) -> bool:
    if unseen(prepares.start) or not 3 <= len(prepares.start.stock) <= 8 or made.early_cost or prepares.sets:
        return False
    rank = made.effects[0].played
    pairs = made.sets == [rank] and prepares.shapes_before[rank] == Shape.SCATTERED
    return pairs and len(cells_of(prepares.end, rank)) == SET_SIZE - 1 and len(made.shapes) >= 3


_EXAMPLES: dict[str, tuple[int, Callable[..., bool]]] = {
    "pairs": (3, _pairs),
    "second": (2, _second),
    "recycle": (2, _recycle),
    "spares": (2, _spares),
    "low": (2, _low),
    "centre": (2, _centre),
    "end": (2, _end),
}
"""Each example's number of moves, and whether moves show what its words in `slide/course/walkthroughs.py` say."""


def example(lesson: str) -> StoredLine:
    length, shows = _EXAMPLES[lesson]
    return next(
        StoredLine(hand.place(made), hand.moves[made : made + length])
        for hand in played_hands([taught()])
        for made in (range(35, len(hand.moves) - length) if lesson == "end" else range(_EARLY))
        if shows(*(Outcome(PLAIN, hand.positions[at], [hand.moves[at]]) for at in range(made, made + length)))
    )


def model_game(rules: Slide) -> StoredLine:
    """The student's best short hand."""
    hands = islice(played_hands([taught()], rules), _GAMES)
    best = max((hand for hand in hands if len(hand.moves) <= _LONGEST_GAME), key=lambda hand: hand.positions[-1].score)
    return StoredLine(Place(best.seed, ()), best.moves)
