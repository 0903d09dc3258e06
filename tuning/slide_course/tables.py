"""Tables from the student's games, and the two judges of a choice on one."""

import random
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from benchmarks.slide_student import PATIENCE, Terms, mean_score, whole_hands
from solitaire.core.rules import replay
from solitaire.search.coaching import Depth
from solitaire.search.slices import finish
from solitaire.slide.coach.values import SlideCoach
from solitaire.slide.course.stored import PLAIN, Place
from solitaire.slide.rules import Position, Slide
from solitaire.slide.seen import see
from solitaire.slide.telling.outcomes import Outcome

FIRST_SEED = 500_001
_BATCH = 20


class Played(NamedTuple):
    """A hand that a student played."""

    seed: str
    moves: tuple[str, ...]
    positions: list[Position]
    """The opening, and the position after each move."""

    def place(self, made: int) -> Place:
        return Place(self.seed, self.moves[:made])


def played_hands(
    students: Sequence[Terms], rules: Slide = PLAIN, first: int = FIRST_SEED, most: int = PATIENCE
) -> Iterator[Played]:
    """Hands without end, by the students in turn, on deals that open with no set. Each is cut to `most` moves."""
    for batch in count():
        seeds = [str(first + batch * _BATCH + at) for at in range(_BATCH)]
        openings = [rules.start(rules.shuffle(seed)) for seed in seeds]
        hands = whole_hands(rules, openings, students[batch % len(students)])
        for seed, opening, hand in zip(seeds, openings, hands, strict=True):
            if not opening.sets:
                moves = hand.moves[:most]
                yield Played(seed, moves, [opening, *(step.position for step in replay(rules, opening, moves))])


def shuffled_pairs(moves: Sequence[Outcome], dice: random.Random) -> list[tuple[Outcome, Outcome]]:
    """Every ordered pair of moves that leave different tables."""
    distinct = list({move.end: move for move in moves}.values())
    pairs = [(one, other) for one in distinct for other in distinct if one is not other]
    return dice.sample(pairs, len(pairs))


def student_lead(right: Outcome, wrong: Outcome, times: int, seed: int = 0, shuffled: int | None = None) -> float:
    """How many more points the student scores after one line than after the other, on the same orders of the stock."""
    good, bad = (mean_score(PLAIN, line.end, times, seed, shuffled) for line in (right, wrong))
    return good - bad


def coach_lead(right: Outcome, wrong: Outcome, depth: Depth) -> float:
    good, bad = (finish(SlideCoach(PLAIN).value_after(see(line.start), line.moves, depth)) for line in (right, wrong))
    return good - bad
