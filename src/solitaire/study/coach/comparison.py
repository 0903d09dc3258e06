"""Why not my move? A player's idea, set beside the hint's plan.

The idea's moves are graded by `judging`, as they are everywhere. That measures a move against the best short line,
which need not be the hint's, so the two are then also valued side by side.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from solitaire.core.language import gettext, ngettext
from solitaire.core.rules import Rules, Step, position_after
from solitaire.search.coaching import Depth, Moves, Scale
from solitaire.search.engine import Engine
from solitaire.search.memory import Known, Memory
from solitaire.search.results import Aim
from solitaire.search.slices import Sliced
from solitaire.study.coach.analysis import hinting
from solitaire.study.coach.grades import Severity, is_leak, severity, weighed
from solitaire.study.coach.judgement import Judgement, judging
from solitaire.study.coach.knowledge import still_hidden, with_memory

Outcome = Literal["hinted", "same", "open", "close", "better", "worse", "deep", "unclear"]
"""The idea is the hint's own moves; comes to the same table; can all be taken back; is about as good; is better; is
worse; is worse only than a deep line; or cannot be placed, since the two looks at it disagree."""
_STEPS_TOLD = 2


@dataclass(frozen=True, kw_only=True)
class HintComparison:
    """How an idea stands to the hint. `cost` and `grade` are the coach's judgement of its newest moves."""

    outcome: Outcome
    headline: str
    why: str = ""
    cost: float = 0.0
    grade: Severity | None = None
    tip: str | None = None


def comparing(
    rules: Rules[Any],
    engine: Engine[Any],
    steps: Sequence[Step[Any]],
    moves: int,
    newest: int,
    aim: Aim,
    known: Known = frozenset(),
) -> Sliced[HintComparison]:
    """Compare the last `moves` of these steps with the hint that stood before them, and grade the last `newest`.

    Only the last move may show a card, and the answer is the same whatever that card is, unless it is `known`.
    """
    known = still_hidden(engine, steps[-1 - moves].position, known)
    found = yield from _compared(rules, engine, steps, moves, newest, aim, known)
    if known and found.outcome not in ("hinted", "same", "open"):
        return replace(found, why=with_memory(found.why))
    return found


def _compared(
    rules: Rules[Any], engine: Engine[Any], steps: Sequence[Step[Any]], moves: int, newest: int, aim: Aim, known: Known
) -> Sliced[HintComparison]:
    parting, hinted = len(steps) - moves, Moves()
    while parting < len(steps):
        hinted = (yield from hinting(engine, steps[:parting], aim, Memory(known))).rest
        if hinted[:1] != (steps[parting].move,):
            break
        parting += 1
    else:
        return HintComparison(outcome="hinted", headline=gettext("That is just what the hint plays."))
    judgements = {}
    for at in range(max(len(steps) - newest, parting), len(steps)):
        judgements[at] = yield from _last(judging(engine, steps[: at + 1], aim, known))
    at, worst = max(judgements.items(), key=lambda item: item[1].cost)
    rivals = _Rivals(rules, engine, steps[parting - 1 :], hinted, aim, known)
    if worst.deep and at == parting == len(steps) - 1:
        return rivals.alike() or _deep(engine.coach().scale, worst.deep_gain)
    if not worst.better:
        return rivals.alike() or (yield from rivals.valued(faulted=False))
    why, tip = worst.why, worst.tip
    if at == parting and worst.better.moves[:1] == hinted[:1]:
        found = _worse()
    elif (found := rivals.alike() or (yield from rivals.valued(faulted=True))).outcome == "worse":
        why, tip = (found.why, found.tip) if found.why else (why, tip)
    elif at == parting:
        other = gettext("But the coach found a third way that beats yours.")
        why = f"{other} {why}"
    cost = sum(judgement.cost for judgement in judgements.values())
    return replace(found, why=why, cost=cost, grade=worst.grade, tip=tip)


def _last(judgements: Iterator[Judgement | None]) -> Sliced[Judgement]:
    found = []
    for judgement in judgements:
        found += [judgement] if judgement else []
        yield
    return found[-1]


def _worse(why: str = "", tip: str | None = None) -> HintComparison:
    return HintComparison(outcome="worse", headline=gettext("The hint is better."), why=why, tip=tip)


def _deep(scale: Scale, gain: float) -> HintComparison:
    return HintComparison(outcome="deep", headline=gettext("Your move is sound."), why=_deep_gains(scale, gain))


class _Rivals:
    """The idea and the hint's plan, from the position where they part, which is that of the first of `steps`."""

    def __init__(
        self, rules: Rules[Any], engine: Engine[Any], steps: Sequence[Step[Any]], hinted: Moves, aim: Aim, known: Known
    ) -> None:
        self._rules, self._engine, self._steps, self._hinted = rules, engine, steps, hinted
        self._coach, self._aim = engine.coach(), engine.lower_aim(aim)
        self._see = partial(self._coach.see, known=known)
        self._idea, self._seen = tuple(step.move for step in steps[1:]), self._see(steps[0].position)
        self._shows = engine.shows(steps[-2].position, steps[-1].position)
        self._carried_on = None if self._shows else self._plan_left()

    def alike(self) -> HintComparison | None:
        """The comparison, if the idea comes to a table that the hint's plan comes to."""
        pairs = [(self._idea, self._hinted[: len(self._idea)]), (self._idea + (self._carried_on or ()), self._hinted)]
        for mine, theirs in pairs:
            if theirs and self._end(mine) == self._end(theirs):
                if sorted(mine) == sorted(theirs):
                    headline = gettext("That is the hint's plan, in another order.")
                else:
                    headline = gettext("That comes to the same as the hint's plan.")
                return HintComparison(outcome="same", headline=headline)
        return None

    def valued(self, *, faulted: bool) -> Sliced[HintComparison]:
        """The comparison by value, of an idea that the coach has or has not `faulted`.

        Neither is called better unless two looks, on different samples, both find so.
        """
        coach, seen, scale = self._coach, self._seen, self._coach.scale
        if all(map(self._engine.way_back, (step.position for step in self._steps), self._steps[1:])):
            headline = gettext("That loses nothing, as it can be played straight back.")
            return HintComparison(outcome="open", headline=headline, why=gettext("Go on: what would you do next?"))
        mine, leads, best = (yield from self._best_way_on()), [], 0.0
        for depth in (Depth.CLOSE, Depth.AFRESH):
            value = yield from coach.value_after(seen, mine, depth)
            other = yield from coach.value_after(seen, self._hinted, depth)
            leads.append(value - other)
            best = max(value, other)
        stake = best - coach.bounds(seen)[0]
        behind = bool(self._hinted) and is_leak(scale, -max(leads), stake)
        if is_leak(scale, min(leads), stake):
            return self._better(mine, min(leads))
        if behind and faulted:
            # A deep line is never given as the reason for a mistake. The short line that was missed is.
            told = coach.diagnose(seen, mine, self._hinted)
            return _worse(told.why, told.tip) if coach.is_short(seen, self._hinted) else _worse()
        if not any(severity(scale, weighed(scale, abs(lead), best, stake, None)) for lead in leads):
            why = self._way_on(mine) or gettext("The coach valued both, and found little between them.")
            return HintComparison(outcome="close", headline=gettext("The two are close."), why=why)
        if not behind:
            headline = gettext("The coach cannot be sure which of the two is better.")
            return HintComparison(outcome="unclear", headline=headline)
        if not coach.is_short(seen, self._hinted):
            return _deep(scale, -leads[-1])
        told = coach.diagnose(seen, mine, self._hinted)
        return _worse(f"{_hint_gains(scale, -leads[-1])} {told.why}", told.tip)

    def _better(self, line: Moves, gain: float) -> HintComparison:
        aim = self._aim and gettext("Hint plays for {aim}, and not for the highest score.", aim=self._aim)
        why = " ".join(filter(None, (_gains(self._coach.scale, gain), self._way_on(line), aim or "")))
        return HintComparison(outcome="better", headline=gettext("Your move is better."), why=why)

    def _plan_left(self) -> Moves | None:
        """What can still be played of the hint's plan after the idea."""
        line: Moves | None = self._hinted
        for step in self._steps[1:]:
            if not line:
                return None
            seen = self._see(step.position)
            line = line[1:] if line[0] == step.move else self._coach.adapted(seen, line, step.move)
        return line

    def _end(self, line: Moves) -> object:
        before = position_after(self._rules, self._steps[0].position, line[:-1])
        return self._coach.equivalence_key(self._see(before), line[-1:])

    def _best_way_on(self) -> Sliced[Moves]:
        """The idea, and the best line found after it."""
        if self._shows:
            return self._idea
        after = self._see(self._steps[-1].position)
        replies = [self._carried_on] if self._carried_on else []
        replies.append((yield from self._coach.best_line(after, Depth.CLOSE, fresh=True)))
        values = {}
        for line in dict.fromkeys(self._idea + reply for reply in replies):
            values[line] = yield from self._coach.value_after(self._seen, line, Depth.CLOSE)
        return max(values, key=values.__getitem__)

    def _way_on(self, line: Moves) -> str:
        """What the idea's value rests on, if that is more than its own moves."""
        if not (rest := line[len(self._idea) :]):
            return ""
        plan = self._coach.tell(self._see(self._steps[-1].position), rest)
        if plan.deep:
            return gettext("That counts on a deep line after your move.")
        steps = " ".join(stage.text for stage in plan.stages[:_STEPS_TOLD])
        return gettext("That is if you go on like this: {plan}", plan=steps or plan.point)


def _gains(scale: Scale, gain: float) -> str:
    points = round(gain * scale.points)
    if scale.is_chance:
        return ngettext(
            "It gains {count} point of winning chance on the hint.",
            "It gains {count} points of winning chance on the hint.",
            points,
        )
    return ngettext("It gains {count} point on the hint.", "It gains {count} points on the hint.", points)


def _hint_gains(scale: Scale, gain: float) -> str:
    points = round(gain * scale.points)
    if scale.is_chance:
        return ngettext(
            "It gains {count} point of winning chance, though the coach calls no move of yours a mistake.",
            "It gains {count} points of winning chance, though the coach calls no move of yours a mistake.",
            points,
        )
    return ngettext(
        "It gains {count} point, though the coach calls no move of yours a mistake.",
        "It gains {count} points, though the coach calls no move of yours a mistake.",
        points,
    )


def _deep_gains(scale: Scale, gain: float) -> str:
    points = round(gain * scale.points)
    if scale.is_chance:
        return ngettext(
            "The hint gains {count} point of winning chance, but only by a deep line. Missing that is no mistake.",
            "The hint gains {count} points of winning chance, but only by a deep line. Missing that is no mistake.",
            points,
        )
    return ngettext(
        "The hint gains {count} point, but only by a deep line. Missing that is no mistake.",
        "The hint gains {count} points, but only by a deep line. Missing that is no mistake.",
        points,
    )
