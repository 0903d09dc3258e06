"""Mines drills: choices that one rule decides, by a margin that both the student and the coach find."""

import random
from collections import Counter
from collections.abc import Callable, Iterator

from benchmarks.slide_course import tricks
from benchmarks.slide_student import LESSONS, taught, unseen
from solitaire.search.coaching import Depth
from solitaire.search.results import Limit
from solitaire.slide import solver
from solitaire.slide.course.drills import TASKS
from solitaire.slide.course.stored import PLAIN, Place, StoredLine
from solitaire.slide.effects import LONG_STOCK, live_ranks
from solitaire.slide.notation import ARROWS
from solitaire.slide.rules import SET_SIZE, Position
from solitaire.slide.telling.contrast import advantages
from solitaire.slide.telling.outcomes import Outcome, every_move
from solitaire.slide.telling.shapes import Shape
from tuning.slide_course.rules import DEAR, Choice, has_ready_rank, planned_lines
from tuning.slide_course.tables import FIRST_SEED, coach_lead, played_hands, shuffled_pairs, student_lead

DRILLS, _FINDS = 8, 2
MARGIN = 12
"""The points by which the right line must lead, for each judge."""
_MOST_BIAS = 2
"""By how many drills in a lesson a trick may be right more often than wrong."""
_EARLY = {"second": 8, "recycle": 3, "spares": 5, "low": 6}
"""How many of a lesson's drills are early in a hand. There the wrong move must give up points for certain."""
_EARLY_MOVES, _LATEST = range(6, 25), 49
_PLAY_OUTS = (24, 128)
_SLIGHT, _FEW_POINTS = 3, 6
_PROOF = Limit(seconds=None, nodes=10_000)


def _clear(right: Outcome, wrong: Outcome, *kinds: str, against: tuple[str, ...] = ()) -> bool:
    """Whether the weightiest advantage is one of these kinds, and only slight ones or those `against` oppose it."""
    found = advantages(right, wrong)
    if not found or found[0].kind not in kinds:
        return False
    return all(each.kind in against or each.weight < _SLIGHT for each in advantages(wrong, right))


def _pairs(right: Outcome, wrong: Outcome) -> bool:
    if right.sets or not _clear(right, wrong, "missed-pair", "broken-pair"):
        return False
    only, *others = advantages(right, wrong)
    nothing_lost = all(right.shapes.get(rank, shape) >= shape for rank, shape in wrong.shapes.items())
    return not others and nothing_lost and right.shapes[only.rank] >= Shape.SIDE_BY_SIDE


def _low(right: Outcome, wrong: Outcome) -> bool:
    if right.early_cost > _FEW_POINTS or len(right.sets) > 1 or len(wrong.sets) > 1:
        return False
    if not wrong.sets:
        in_turn = bool(right.sets) and not right.early_cost
        return in_turn and _clear(right, wrong, "missed-set") and wrong.shapes.get(right.sets[0]) != Shape.READY
    waits = wrong.early_cost >= DEAR and len(right.start.stock) >= LONG_STOCK and bool(right.start.sets)
    return waits and _clear(right, wrong, "early-set", against=("missed-set",))


def _centre(right: Outcome, wrong: Outcome) -> bool:
    """The same rank is paired either way, but only one way where a push can recycle it."""
    if not right.sure_recycles or wrong.sure_recycles or not _clear(right, wrong, "inner-pair"):
        return False
    return bool(wrong.shapes.get(right.sure_recycles[0])) and not advantages(wrong, right)


def _recycle(right: Outcome, wrong: Outcome) -> bool:
    """Where the wrong move loses a rank, it drops the same rank as the right one, from a line with no partner."""
    if wrong.ruined:
        return right.recycled == wrong.ruined and not wrong.sets and _clear(right, wrong, "second-discard")
    return bool(right.recycled) and not right.sets and _clear(right, wrong, "missed-recycle")


def _spares(right: Outcome, wrong: Outcome) -> bool:
    if not right.spares or right.sets or wrong.sets or not (wrong.thinned or wrong.ruined):
        return False
    return _clear(right, wrong, "first-discard", "second-discard")


_FITS: dict[str, Callable[[Outcome, Outcome], bool]] = {
    "pairs": _pairs,
    "second": lambda right, wrong: bool(wrong.ruined) and not wrong.sets and _clear(right, wrong, "second-discard"),
    "recycle": _recycle,
    "spares": _spares,
    "low": _low,
    "centre": _centre,
}


def _is_tight(table: Position) -> bool:
    """Whether a small slip can cost best play a set. With more stock, or a fuller grid to recycle from, it recovers."""
    stock = len(table.stock)
    return 2 <= stock <= 4 and table.grid.count(None) >= 2 * stock - 2 and len(live_ranks(table)) >= 3


def _has_choice_of_discards(table: Position) -> bool:
    """Whether both a spare and one of a rank's four cards lie at the end of a full line."""
    alive, full = table.alive(), ([table.grid[cell] for cell in cells] for cells in ARROWS.values())
    ends = {alive[table.deck[cards[-1] or 0].rank] for cards in full if None not in cards}
    return SET_SIZE + 1 in ends and min(ends) < SET_SIZE


def _tables(lesson: str, *, early: bool) -> Iterator[tuple[Place, Position]]:
    """Early or tight tables. Students who recycle little reach a short stock with much still to do."""
    dice, students = random.Random(lesson), [taught(list(LESSONS)[:known]) for known in (2, 4, 5)]
    wasteful = [{**terms, "stock": weight} for terms in students for weight in (-100, 0)]
    first = FIRST_SEED + 20_000 * (2 * list(LESSONS).index(lesson) + early)
    for hand in played_hands(students if early else wasteful, first=first, most=_LATEST):
        fits = [
            (hand.place(made), table)
            for made, table in enumerate(hand.positions)
            if (made in _EARLY_MOVES if early else _is_tight(table))
            and (lesson != "low" or has_ready_rank(table))
            and (lesson != "spares" or early or _has_choice_of_discards(table))
            and (lesson != "pairs" or len(table.stock) > 2)
            and (lesson != "end" or not unseen(table))
        ]
        yield from dice.sample(fits, min(len(fits), 3))


def _choices(lesson: str, moves: list[Outcome], dice: random.Random, *, early: bool) -> Iterator[Choice]:
    if lesson == "end":
        found = list(planned_lines(moves))
        yield from dice.sample(found, len(found))
        return
    sound = [move for move in moves if not move.ruined and move.early_cost <= _FEW_POINTS and move.shapes]
    for right, wrong in shuffled_pairs(moves, dice):
        fits = right in sound and bool(wrong.ruined or wrong.early_cost) == early and _FITS[lesson](right, wrong)
        # The right move must not pass up something plainly better.
        if fits and not any(_clear(other, right, "missed-set", "missed-recycle") for other in sound):
            yield right, wrong


def _is_cause(lesson: str, right: Outcome, wrong: Outcome) -> bool:
    """Whether the drill's reason is what decides a tight table, where a line can also win by a lucky card.

    Spares are excused, since the loss of a fourth card almost never decides one.

    With every card seen, the solver must prove its score after the wrong line, so that no deeper look can better it.
    """
    if wrong.ruined or wrong.early_cost:
        return True
    best, rest = (solver.solve(PLAIN, line.end, _PROOF) for line in (right, wrong))
    if not rest.optimal and not unseen(wrong.start):
        return False
    rank, onward = advantages(right, wrong)[0].rank, Outcome(PLAIN, right.end, best.moves)
    missed = rank not in Outcome(PLAIN, wrong.end, rest.moves).sets
    match lesson:
        case "pairs":
            return missed and rank in Outcome(PLAIN, right.end, best.moves[:2]).sets
        case "centre":
            return onward.effects[0].recycled == rank and not any(m.recycled for m in every_move(PLAIN, wrong.end))
        case "end":
            second, replies = right.effects[1], every_move(PLAIN, wrong.effects[0].after)
            if second.sets:
                return not any(reply.sets for reply in replies)
            return bool(second.recycled) and not any(reply.recycled for reply in replies)
    return True


def _is_clear(lesson: str, right: Outcome, wrong: Outcome) -> bool:
    """Whether every judge finds the margin. The quick ones go first.

    The student plays on new orders of the whole stock too, so that the rule, and not a lucky card, makes the lead.
    """
    whole = len(right.start.stock) - len(right.moves)
    return (
        student_lead(right, wrong, _PLAY_OUTS[0], 0, whole) >= MARGIN
        and coach_lead(right, wrong, Depth.USUAL) >= MARGIN
        and _is_cause(lesson, right, wrong)
        and student_lead(right, wrong, _PLAY_OUTS[1], 1, whole) >= MARGIN
        and student_lead(right, wrong, _PLAY_OUTS[1], 2) >= MARGIN
        and all(coach_lead(right, wrong, depth) >= MARGIN for depth in (Depth.CLOSE, Depth.AFRESH))
    )


def mine(lesson: str) -> list[StoredLine]:
    """The lesson's drills, each from another deal: the early tables first, and those with a move to find last."""
    dice, bias, mined = random.Random(lesson), Counter[str](), dict[str, StoredLine]()
    for early, total in ((True, _EARLY.get(lesson, 0)), (False, DRILLS)):
        tables = _tables(lesson, early=early)
        while len(mined) < total:
            place, table = next(tables)
            moves = every_move(PLAIN, table)
            fair = (
                (right, wrong)
                for right, wrong in _choices(lesson, moves, dice, early=early)
                if all(abs(bias[name] + way) <= _MOST_BIAS for name, way in tricks(lesson, right, wrong).items())
            )
            if place.seed in mined or not (choice := next(fair, None)) or not _is_clear(lesson, *choice):
                continue
            (right, wrong), finds = choice, sum(bool(line.openings) for line in mined.values())
            openings = _openings(lesson, right, moves) if finds < _FINDS else ()
            mined[place.seed] = StoredLine(place, right.moves, wrong.moves, openings)
            bias.update(tricks(lesson, right, wrong))
    return sorted(mined.values(), key=lambda line: bool(line.openings))


def _openings(lesson: str, right: Outcome, moves: list[Outcome]) -> tuple[str, ...]:
    """The ways to make the right move, if it alone does the lesson's task, and no set could distract from it."""
    solves = [move for move in moves if lesson in TASKS and TASKS[lesson](move)]
    alone = {move.end for move in solves} == {right.end} and not any(move.sets for move in moves)
    return tuple(move.moves[0] for move in solves) if alone else ()
