"""Choosing the few moments of a game that a player can learn most from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solitaire.search.coaching import LONGEST_LINE, Diagnosis, Scale
from solitaire.study.coach.misses import Miss

MOST_TAKEAWAYS = 3
_LENGTH_PRICE = 0.04
"""The share of a moment's use that each move of its line takes, since a longer line is harder to learn from."""
_REPEAT = 0.5
"""The share of its own use that each further moment of one kind adds to the clearest."""
_SAME_LESSON = 0.4
"""What is left of a moment's use if one that is already chosen has the same lesson."""


class DiagnosedMiss(NamedTuple):
    move: int
    miss: Miss
    diagnosis: Diagnosis


Habit = list[DiagnosedMiss]
"""Misses of one kind, the clearest first. It may be just one."""


def choose_takeaways(scale: Scale, misses: Sequence[DiagnosedMiss], aim: int | None) -> list[Habit]:
    """Up to three habits, the most useful first.

    They are chosen by their misses' estimates, so that the costs, which are claimed, are not the largest of many noisy
    figures. If there are under three kinds, further mistakes of those kinds make up the number. A miss with no
    lesson is chosen only if there is nothing else.
    """

    def use(one: DiagnosedMiss) -> float:
        return one.miss.weight(scale, aim) * (1 - _LENGTH_PRICE * len(one.miss.better))

    def estimated_use(one: DiagnosedMiss) -> float:
        return use(one._replace(miss=one.miss._replace(cost=one.miss.estimate)))

    telling = [one for one in misses if one.diagnosis.tip] or misses
    ranked, kinds = _distinct(sorted(telling, key=estimated_use, reverse=True)), dict[str, Habit]()
    for one in ranked:
        kinds.setdefault(one.diagnosis.kind, []).append(one)
    habits, chosen = [habit if habit[0].diagnosis.tip else habit[:1] for habit in kinds.values()], list[Habit]()
    while habits and len(chosen) < MOST_TAKEAWAYS:
        taught = {habit[0].diagnosis.tip for habit in chosen}
        uses = [
            _total(each, estimated_use) * (_SAME_LESSON if each[0].diagnosis.tip in taught else 1) for each in habits
        ]
        chosen.append(habits.pop(uses.index(max(uses))))
    shown = {habit[0].move for habit in chosen}
    further = [[one] for one in ranked if one.move not in shown and one.miss.grade(scale, aim)]
    return sorted([*chosen, *further][:MOST_TAKEAWAYS], key=lambda habit: -_total(habit, use))


def _distinct(ranked: list[DiagnosedMiss]) -> list[DiagnosedMiss]:
    """Leave out a miss of the very line that a better one missed a few moves away."""
    return [
        one
        for at, one in enumerate(ranked)
        if not any(
            other.miss.better == one.miss.better and abs(other.move - one.move) <= LONGEST_LINE for other in ranked[:at]
        )
    ]


def _total(habit: Habit, use: Callable[[DiagnosedMiss], float]) -> float:
    return use(habit[0]) + _REPEAT * sum(map(use, habit[1:]))
