"""Was that a good move? It is judged before any card that it shows is seen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solitaire.core.rules import Step
from solitaire.search.coaching import Depth
from solitaire.search.engine import Engine
from solitaire.search.results import Aim
from solitaire.search.wording import clause
from solitaire.study.coach.analysis import RatedPlan, hinting
from solitaire.study.coach.grades import Severity
from solitaire.study.coach.review import find_mistake_at, points
from solitaire.study.coach.segments import Appraisal, appraise, segments


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """The coach's word on one move. Only a mistake has a `grade` and `kind`. Until `final`, it rests on a glance."""

    cost: float = 0.0
    grade: Severity | None = None
    kind: str | None = None
    why: str
    tip: str | None = None
    better: RatedPlan | None = None
    final: bool = True


def judging(engine: Engine[Any], steps: Sequence[Step[Any]], aim: Aim) -> Iterator[Judgement | None]:
    """Judge the last of these steps, with a None wherever the work can pause.

    A move that a glance finds no fault with is told so at once, and then looked at properly.
    """
    coach, segment = engine.coach(), next(segments(engine, steps[-2:]))
    if segment.backs[0]:
        yield Judgement(why="That gave nothing away: the move can be played straight back.")
        return
    if not (yield from appraise(coach, segment, Depth.GLANCE)).suspects():
        yield Judgement(why="At a glance, that gave nothing away.", final=False)
    hint = yield from hinting(engine, steps[:-1], aim)
    if hint.move == segment.moves[0]:
        yield Judgement(why="Good move: it is the one that a hint would give.")
        return
    appraisal = yield from appraise(coach, segment, Depth.CLOSE)
    if mistake := (yield from find_mistake_at(engine, steps[:-1], appraisal, 0, aim)):
        better = RatedPlan(mistake.better, appraisal.values()[0], mistake.goal)
        yield Judgement(
            cost=mistake.cost, grade=mistake.grade, kind=mistake.kind, why=mistake.why, tip=mistake.tip, better=better
        )
    else:
        yield _sound(appraisal, engine.lower_aim(aim))


def _sound(appraisal: Appraisal[Any], aim: int | None) -> Judgement:
    """The judgement of a move that is no mistake."""
    coach, seen, (before, after) = appraisal.coach, appraisal.segment.positions[0], appraisal.values()
    scale, cost = coach.scale, before - after
    lost = round(cost * scale.points)
    if before - coach.bounds(seen)[0] < scale.hopeless:
        return Judgement(cost=cost, why="It made little difference: there was next to nothing left to play for.")
    if not lost:
        return Judgement(cost=cost, why="Good move: the coach finds nothing better.")
    plan = coach.tell(seen, appraisal.best_from(0))
    if aim and cost >= scale.grades[0]:
        why = f"Good enough for {aim}, though it cost {points(lost)} of {scale.name}."
    else:
        why = f"A fair move. The coach's plan is worth only {points(lost)} more: {clause(plan.point)}."
    return Judgement(cost=cost, why=why, better=RatedPlan(plan.moves, before, plan.point))
