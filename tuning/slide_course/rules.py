"""Tests each rule, and each piece of common advice, on pairs of moves that differ in that alone."""

import random
from collections.abc import Callable, Iterator
from functools import cache
from statistics import mean, stdev

from benchmarks.slide_student import ADVICE, LESSONS, taught, unseen, whole_hands
from solitaire.search.coaching import Depth
from solitaire.slide.course.stored import PLAIN, Figures
from solitaire.slide.effects import CENTRE, LONG_STOCK, SHORT_STOCK
from solitaire.slide.rules import Position
from solitaire.slide.telling.contrast import advantages
from solitaire.slide.telling.outcomes import Outcome, every_move
from solitaire.slide.telling.shapes import Shape, lead, shapes
from tuning.slide_course.tables import FIRST_SEED, coach_lead, played_hands, shuffled_pairs, student_lead

PLAY_OUTS = 96
DEAR = 20
"""The points that make a set worth holding back."""
_HIGH = 10
_PAIRS_TRIED = 150
_FEWEST_UNSEEN = 4
_DEALS = 2000
Choice = tuple[Outcome, Outcome]


def _only(one: Outcome, other: Outcome, *kinds: str, against: tuple[str, ...] = ()) -> bool:
    """Whether `one` is ahead in these ways and no other, and behind in none but those `against` it."""
    ahead = {found.kind for found in advantages(one, other)}
    if not ahead <= {*kinds} or bool(ahead) != bool(kinds):
        return False
    return {found.kind for found in advantages(other, one)} <= {*against}


def _central(move: Outcome, counts: Callable[[int], bool]) -> int:
    """How many cards in the centre have a rank that counts."""
    return sum(counts(move.end.deck[card].rank) for cell in CENTRE if (card := move.end.grid[cell]) is not None)


def _pairs(one: Outcome, other: Outcome) -> bool:
    return _only(one, other, "missed-pair", "broken-pair") and lead(one.shapes, other.shapes) >= 3


def _low(one: Outcome, other: Outcome) -> bool:
    waits = other.early_cost >= DEAR and len(one.start.stock) >= LONG_STOCK and not one.sets
    return waits and _only(one, other, "early-set", against=("missed-set",))


def _room(one: Outcome, other: Outcome) -> bool:
    return not one.start.sets and not other.sets and _only(other, one, "early-set", against=("missed-set",))


def _kings(one: Outcome, other: Outcome) -> bool:
    ahead, behind = (_central(move, lambda rank: rank >= _HIGH and rank in one.shapes) for move in (one, other))
    return ahead > behind and _only(one, other)


def _edge_spares(one: Outcome, other: Outcome) -> bool:
    ahead, behind = (_central(move, lambda rank: rank not in one.shapes) for move in (one, other))
    return ahead < behind and _only(one, other)


RULES: dict[str, Callable[[Outcome, Outcome], bool]] = {
    "pairs": _pairs,
    "second": lambda one, other: bool(other.ruined) and _only(one, other, "second-discard"),
    "recycle": lambda one, other: bool(one.recycled) and _only(one, other, "missed-recycle"),
    "spares": lambda one, other: bool(one.spares) and _only(one, other, "first-discard"),
    "low": _low,
    "centre": lambda one, other: bool(one.sure_recycles) and _only(one, other, "inner-pair"),
    "kings": _kings,
    "edge-spares": _edge_spares,
    "room": _room,
    "high-recycle": lambda one, other: bool(one.recycled > other.recycled > []) and _only(one, other),
}
"""For each rule, whether the first move follows it and the second does not."""


def planned_lines(moves: list[Outcome]) -> Iterator[Choice]:
    """Two-move lines that differ in what the second card can do, though the first moves look alike or mislead.

    The first line then makes a set or recycles. The second has the best reply that its first move left.
    """
    firsts = [move for move in {move.end: move for move in moves}.values() if move.shapes and not move.ruined]
    lines = [(first, _best_reply(first)) for first in firsts if not first.early_cost]
    for first, line in lines:
        for rival, other in lines:
            found = advantages(line, other)
            if found and found[0].kind in ("missed-set", "missed-recycle", "stock-out") and not line.ruined:
                alike = not first.sets and not any(each.weight >= 3 for each in advantages(first, rival))
                if alike and not any(each.weight >= 3 for each in advantages(other, line)):
                    yield line, other


def _best_reply(first: Outcome) -> Outcome:
    def appeal(reply: Outcome) -> tuple[bool, ...]:
        in_order = bool(reply.sets) and reply.early_cost < DEAR
        return not reply.ruined, in_order, bool(reply.recycled), not reply.sets, not reply.thinned

    replies = every_move(PLAIN, first.end)
    best = max(map(appeal, replies))
    nearest = max((reply for reply in replies if appeal(reply) == best), key=lambda reply: sum(reply.shapes.values()))
    return Outcome(PLAIN, first.start, [*first.moves, *nearest.moves])


def choices(rule: str) -> Iterator[Choice]:
    """Choices that test a rule, one from each hand at most, by students who have had from one lesson to all."""
    dice, lessons = random.Random(rule), list(LESSONS)
    for hand in played_hands([taught(lessons[:known]) for known in range(1, len(lessons) + 1)]):
        tables = [each for each in hand.positions[:60] if not each.is_over and each.score < each.ceiling()]
        if rule == "end":
            tables = [table for table in tables if not unseen(table) and table.stock[1:]]
        elif rule == "centre":
            tables = [table for table in tables if 2 <= len(table.stock) <= SHORT_STOCK]
        else:
            tables = [table for table in tables if unseen(table) >= _FEWEST_UNSEEN]
        if rule in ("low", "room"):
            tables = [table for table in tables[: 12 if rule == "room" else None] if has_ready_rank(table)]
        if not tables:
            continue
        moves = every_move(PLAIN, dice.choice(tables))
        if rule == "end":
            found = list(planned_lines(moves))
        else:
            pairs = shuffled_pairs([move for move in moves if rule == "second" or not move.ruined], dice)
            found = [pair for pair in pairs[:_PAIRS_TRIED] if RULES[rule](*pair)]
        if found:
            yield dice.choice(found)


def has_ready_rank(table: Position) -> bool:
    return Shape.READY in shapes(PLAIN, table).values()


def figures(rule: str, tables: int, coached: int) -> Figures:
    """How a rule fares on so many tables, of which the coach also judges the first `coached`."""
    found = choices(rule)
    tested = [next(found) for _ in range(tables)]
    # A short stock has few unseen cards, so the whole of it is shuffled, to leave out the luck of its order.
    gains = [
        student_lead(right, wrong, PLAY_OUTS, seed, len(right.start.stock) - 1 if rule == "centre" else None)
        for seed, (right, wrong) in enumerate(tested)
    ]
    leads = [coach_lead(*choice, Depth.USUAL) for choice in tested[:coached]]
    before, after = _whole_hands(rule)
    return Figures(
        tables=tables,
        held=sum(gain > 0 for gain in gains),
        failed=sum(gain < 0 for gain in gains),
        gain=round(mean(gains), 1),
        error=round(1.96 * stdev(gains) / tables**0.5, 1),
        coached=len(leads),
        coach_held=sum(each > 0 for each in leads),
        coach_failed=sum(each < 0 for each in leads),
        coach_gain=round(mean(leads or [0]), 1),
        before=before,
        after=after,
    )


def _whole_hands(rule: str) -> tuple[int, int]:
    """The student's mean score before and after it learns a lesson, or a piece of advice on top of them all."""
    lessons = list(LESSONS)
    before = taught(lessons[: lessons.index(rule)] if rule in lessons else lessons)
    after = {**before, **{**LESSONS, **ADVICE}.get(rule, {})}
    return _mean_score(tuple(before.items())), _mean_score(tuple(after.items()))


@cache
def _mean_score(terms: tuple[tuple[str, int], ...]) -> int:
    openings = [PLAIN.start(PLAIN.shuffle(str(FIRST_SEED + deal))) for deal in range(_DEALS)]
    return round(mean(hand.score for hand in whole_hands(PLAIN, openings, dict(terms))))
