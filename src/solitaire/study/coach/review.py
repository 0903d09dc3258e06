"""Judging a game by what the player could see, with the luck of the cards counted apart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, compress, pairwise
from typing import Any

from solitaire.core.authors import ASSISTANTS, Author
from solitaire.core.rules import Step
from solitaire.search.coaching import PHASES, Depth, Moves, Scale
from solitaire.search.engine import Engine
from solitaire.search.results import HIGHEST_AIM, Aim
from solitaire.search.slices import Sliced
from solitaire.study.coach.analysis import hinting
from solitaire.study.coach.grades import Decision, Severity, accuracy, severity, weighed
from solitaire.study.coach.segments import Appraisal, Segment, appraise, segments

VERSION = 3
"""The coach's version. Raise it with any change to what it says of a game, and cached reviews are made anew."""
_GRAPH_SHARE = 0.1
_PROGRESS_STEP = 0.05
_MOST_FINDS = 3


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """A move that cost enough to be graded. `better` is a plan to play in place of move `move`, counted from 1."""

    move: int
    cost: float
    grade: Severity
    kind: str
    better: Moves
    why: str
    goal: str
    """The goal of the better plan."""
    tip: str | None
    """The anchor of the tip in How to play that bears on it."""


@dataclass(frozen=True, kw_only=True)
class GoodFind:
    """A line that begins with move number `move`, and is worth `gain` more than the obvious one."""

    move: int
    gain: float
    why: str


@dataclass(frozen=True)
class PhaseAccuracy:
    name: str
    accuracy: float | None


@dataclass(frozen=True, kw_only=True)
class Coaching:
    """The coach's review of a game. `values[n + 1]` is `values[n] - costs[n] + luck[n]`."""

    values: tuple[float, ...]
    costs: tuple[float, ...]
    luck: tuple[float, ...]
    accuracy: float
    """From 0 to 100. It is 100 where nothing was at stake."""
    phases: tuple[PhaseAccuracy, ...]
    errors: tuple[Mistake, ...]
    """The mistakes, the costliest first."""
    finds: tuple[GoodFind, ...]
    summary: str
    progress: float
    """The share done. Below 1, some of the figures rest on a glance, and mistakes may be missing."""

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "Coaching":
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        parts: dict[str, Any] = {name: tuple(fields[name]) for name in ("values", "costs", "luck")}
        parts["phases"] = tuple(PhaseAccuracy(**phase) for phase in fields["phases"])
        parts["errors"] = tuple(Mistake(**one | {"better": tuple(one["better"])}) for one in fields["errors"])
        parts["finds"] = tuple(GoodFind(**find) for find in fields["finds"])
        return cls(**{**fields, **parts})


def find_mistake_at(
    engine: Engine[Any], steps: Sequence[Step[Any]], appraisal: Appraisal[Any], at: int, aim: Aim
) -> Sliced[Mistake | None]:
    """The mistake, if there is one, at a place in a segment. `steps` lead up to that place."""
    coach, segment, lower = appraisal.coach, appraisal.segment, engine.lower_aim(aim)
    before, after = appraisal.values()[at : at + 2]
    grade = severity(coach.scale, weighed(coach.scale, before, before - after, lower))
    if not grade or not appraisal.options[at].line:
        return None
    if lower and (yield from hinting(engine, steps, aim)).move == segment.moves[at]:
        return None
    seen, line = segment.positions[at], appraisal.options[at].line
    better = coach.tell(seen, line)
    kind, why, tip = coach.diagnose(seen, (segment.moves[at], *appraisal.best_from(at + 1)), line)
    if kind == "other":
        why += f" The coach rates yours at {coach.scale.shown(after)}, and the other at {coach.scale.shown(before)}."
    if grade != severity(coach.scale, before - after):
        why += f" The grade is mild, as you had points to spare for {lower}."
    return Mistake(
        move=len(steps),
        cost=before - after,
        grade=grade,
        kind=kind,
        better=better.moves,
        why=why,
        goal=better.point,
        tip=tip,
    )


class GameReviewer:
    """Makes the coach's review of one line. Its limits count nodes, so one record always gets one answer.

    Without `authors`, every move is the player's. What the program played is never a mistake or a find. The accuracy
    and the summary are of the player's own moves, or if the line has none, of the others that a person may have made.
    """

    def __init__(
        self, engine: Engine[Any], steps: Sequence[Step[Any]], aim: Aim = HIGHEST_AIM, authors: Sequence[Author] = ()
    ) -> None:
        self._engine, self._coach, self._steps, self._aim = engine, engine.coach(), steps, aim
        self._authors = authors or ("player",) * (len(steps) - 1)
        own = "player" in self._authors
        self._counted = [author == "player" if own else author not in ASSISTANTS for author in self._authors]
        self._segments = list(segments(engine, steps))
        self._values: list[list[float]] = []
        """The values along each segment."""
        self._mistakes: list[Mistake] = []
        self._finds: dict[str, GoodFind] = {}

    def run(self) -> Coaching:
        *_, finished = filter(None, self.slices(sketch=False))
        return finished

    def slices(self, *, sketch: bool = True) -> Iterator[Coaching | None]:
        """Yield ever better reviews, with None wherever the work can pause. Without a `sketch`, only the last."""
        for segment in self._segments:
            self._values.append((yield from appraise(self._coach, segment, Depth.GLANCE)).values() if sketch else [])
        starts = accumulate((len(segment.moves) for segment in self._segments), initial=0)
        shown = -1.0
        for number, (segment, start) in enumerate(zip(self._segments, starts, strict=False)):
            progress = _GRAPH_SHARE + (1 - _GRAPH_SHARE) * start / len(self._steps)
            if sketch and progress >= shown + _PROGRESS_STEP:
                shown = progress
                yield self._so_far(progress)
            self._values[number] = yield from self._judge(segment, start)
        yield self._so_far(1.0)

    def _judge(self, segment: Segment[Any], start: int) -> Sliced[list[float]]:
        appraisal = yield from appraise(self._coach, segment, Depth.CLOSE)
        suspects, values = appraisal.suspects(), appraisal.values()
        for at in suspects:
            if self._authors[start + at] in ASSISTANTS:
                continue
            if mistake := (
                yield from find_mistake_at(self._engine, self._steps[: start + at + 1], appraisal, at, self._aim)
            ):
                self._mistakes.append(mistake)
        if segment.shows and not suspects and all(self._counted[start : start + len(segment.moves)]):
            credit = yield from self._coach.credit(segment.positions[0], segment.moves, values[-1])
            if credit:
                why = self._coach.praise(segment.positions[0], segment.moves, credit)
                self._finds.setdefault(why, GoodFind(move=start + 1, gain=credit.gain, why=why))
        return values

    def _so_far(self, progress: float) -> Coaching:
        scale, values = self._coach.scale, [value for part in self._values for value in part[:-1]]
        values.append(self._values[-1][-1])
        afters = [after for part in self._values for after in part[1:]]
        costs = [before - after for before, after in zip(values, afters, strict=False)]
        luck = [seen - unseen for seen, unseen in zip(values[1:], afters, strict=True)]
        decisions = list(compress(self._decisions(values, costs), self._counted))
        phases = [accuracy(scale, (one for phase, one in decisions if phase == at)) for at in range(len(PHASES))]
        # A phase in which nothing advanced adds its costs and no stake, which could put the whole below every part.
        worst = min((phase for phase in phases if phase is not None), default=100.0)
        return Coaching(
            values=tuple(values),
            costs=tuple(costs),
            luck=tuple(luck),
            accuracy=max(accuracy(scale, (decision for _, decision in decisions)) or 0.0, worst),
            phases=tuple(map(PhaseAccuracy, PHASES, phases)),
            errors=tuple(sorted(self._mistakes, key=lambda mistake: (-mistake.cost, mistake.move))),
            finds=tuple(sorted(self._finds.values(), key=lambda find: -find.gain)[:_MOST_FINDS]),
            summary=self._summary(costs, luck),
            progress=progress,
        )

    def _summary(self, costs: list[float], luck: list[float]) -> str:
        scale, own, total = self._coach.scale, self._authors.count("player"), len(self._authors)
        if not costs:
            return "No move has been made yet."
        if own == total:
            return self._aim_met() + _summary(scale, sum(costs), sum(luck))
        if not any(self._counted):
            return "All these moves were played for you, so none is judged."
        lost = round(sum(compress(costs, self._counted)) * scale.points)
        if not own:
            found, lucky = "The coach found no better moves.", round(sum(luck) * scale.points)
            cards = f"The cards {'gave' if lucky > 0 else 'took'} {points(abs(lucky))}." if lucky else ""
            return f"{f'These moves cost {points(lost)} of {scale.name}.' if lost else found} {cards}".strip()
        share = f"{own} of the {total} moves {'counts' if own == 1 else 'count'} as yours."
        found = "The coach found nothing better than your choices."
        return f"{share} {f'Your choices cost {points(lost)} of {scale.name}.' if lost else found}"

    def _aim_met(self) -> str:
        """A sentence if the player reached a lower aim, since costs are counted against the best play."""
        aim = self._engine.lower_aim(self._aim)
        met = aim and self._engine.payoff(self._steps[-1].position) >= aim
        return f"You reached your aim of {aim}. " if met else ""

    def _decisions(self, values: list[float], costs: list[float]) -> Iterator[tuple[int, Decision]]:
        """Each move's phase and decision. A deal is no achievement, so it does not count as bringing the game on."""
        coach, engine, lower = self._coach, self._engine, self._engine.lower_aim(self._aim)
        positions = (position for segment in self._segments for position in segment.positions)
        for position, value, cost, (before, after) in zip(
            positions, values, costs, pairwise(self._steps), strict=False
        ):
            kinds = {event.kind for event in after.events}
            shows = "dealt" not in kinds and engine.shows(before.position, after.position)
            decision = Decision(value - coach.bounds(position)[0], cost, shows or bool(kinds & {"lifted", "scored"}))
            yield coach.phase(position), decision._replace(cost=weighed(coach.scale, value, cost, lower))


def _summary(scale: Scale, cost: float, luck: float) -> str:
    lost, lucky = round(cost * scale.points), round(luck * scale.points)
    if lost:
        choices, unit = f"Your choices cost {points(lost)} of {scale.name}", ""
    else:
        choices, unit = "The coach found nothing better than your choices", f" of {scale.name}"
    if not lucky:
        return f"{choices}, and the cards neither helped nor hurt."
    amount = f"{points(abs(lucky))}{unit}" if unit else abs(lucky)
    return f"{choices}, and the cards {'gave you' if lucky > 0 else 'took another' if lost else 'took'} {amount}."


def points(number: int) -> str:
    return f"{number} point{'' if number == 1 else 's'}"
