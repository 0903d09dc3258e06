"""What a player should practise next, from their answers so far. docs/guide/puzzles.md has the rules."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import chain, zip_longest

from solitaire.core.puzzles import OWN, Answer, OwnMistake, Puzzle

FIRST_RATING = 900
INTERVALS = (1, 3, 7, 14, 30)
"""The days until a mistake is asked again, after each time that it is not solved. The last one repeats."""
SESSION, _OWN_SHARE = 6, 3
_DAY = 86_400
_EARLY = 6 * 3_600
"""How many seconds early a mistake falls due, so that tomorrow's practice need not wait for today's hour."""
_FIRST_STEP, _LAST_STEP, _SETTLING = 160, 32, 8
_EASIER = 100
"""A player solves about two in three of the puzzles that are rated this far below them."""
_VARIETY = 120
"""How much further from that rating a puzzle may be, for the sake of another goal than the last."""
_FIRST_SHARE, _SMALL_UNTIL = 0.05, 20
"""A new player's puzzles come from this share of the smallest. It grows until so many have been solved."""
_CARDS_PER_MOVE = 6
_CARD = re.compile(r"\b[A2-9TJQK][SHDC]\b")


class PracticeState:
    """One player's practice at one game."""

    def __init__(self, puzzles: Collection[Puzzle], mistakes: Sequence[OwnMistake], answers: Sequence[Answer]) -> None:
        """`answers` must come oldest first."""
        self.puzzles, self._mistakes = puzzles, mistakes
        self.answers: dict[str, list[Answer]] = defaultdict(list)
        """The answers to each puzzle."""
        for answer in answers:
            self.answers[answer.puzzle].append(answer)
        self.rating = rating(first for name, (first, *_) in self.answers.items() if not name.startswith(OWN))
        self._last = answers[-1].puzzle if answers else None

    def is_solved(self, puzzle: str) -> bool:
        """Whether the puzzle was solved unaided, at any asking."""
        return any(answer.score == 1 for answer in self.answers.get(puzzle, ()))

    def wait(self, mistake: str) -> int | None:
        """The days from its last asking to its next, or None once it is solved."""
        asked = len(self.answers.get(mistake, ()))
        return None if self.is_solved(mistake) else INTERVALS[min(asked, len(INTERVALS)) - 1] if asked else 0

    def unsolved(self) -> list[OwnMistake]:
        return [mistake for mistake in self._mistakes if not self.is_solved(mistake.id)]

    def due(self, now: float) -> list[OwnMistake]:
        """The mistakes to ask: those due again, and then new ones, the latest game's and the costliest first."""

        def is_due(name: str) -> bool:
            return not (days := self.wait(name)) or self.answers[name][-1].moment + days * _DAY - _EARLY <= now

        due = [mistake for mistake in self.unsolved() if is_due(mistake.id)]
        return sorted(due, key=lambda mistake: (not self.wait(mistake.id), -mistake.moment, -mistake.cost))

    def pick(self, count: int, theme: str | None = None, skip: Collection[str] = ()) -> list[Puzzle]:
        """New puzzles near the rating, then unsolved ones, then any, those asked longest ago first.

        Until the player has solved a few, small ones come before the rest.
        """
        excess = self._excess_sizes()

        def order(puzzle: Puzzle) -> tuple[bool, bool, float, int, int]:
            asked = self.answers.get(puzzle.id)
            last, distance = asked[-1].moment if asked else -1, abs(puzzle.rating - self.rating + _EASIER)
            return puzzle.id in skip, self.is_solved(puzzle.id), last, excess.get(puzzle.id, 0), distance

        ranked = sorted((puzzle for puzzle in self.puzzles if theme in (None, *puzzle.themes)), key=order)
        goal, picked = next((puzzle.goal for puzzle in self.puzzles if puzzle.id == self._last), None), list[Puzzle]()
        while ranked and len(picked) < count:
            nearest = order(ranked[0])
            equals = [puzzle for puzzle in ranked if order(puzzle) <= (*nearest[:-1], nearest[-1] + _VARIETY)]
            picked.append(choice := next((puzzle for puzzle in equals if puzzle.goal != goal), ranked[0]))
            ranked.remove(choice)
            goal = choice.goal
        return picked

    def _excess_sizes(self) -> dict[str, int]:
        """By how much each puzzle is larger than those that the player is ready for."""
        solved = sum(self.is_solved(puzzle.id) for puzzle in self.puzzles)
        if solved >= _SMALL_UNTIL or not self.puzzles:
            return {}
        sizes = {puzzle.id: size(puzzle) for puzzle in self.puzzles}
        share = _FIRST_SHARE ** (1 - solved / _SMALL_UNTIL)
        largest = sorted(sizes.values())[int(share * len(sizes))]
        return {name: max(0, found - largest) for name, found in sizes.items()}

    def session(self, now: float, theme: str | None) -> list[Puzzle | OwnMistake]:
        """Puzzles on the theme, or on any if it has too few, in turn with the player's own mistakes."""
        own = self.due(now)[: _OWN_SHARE if self.puzzles else SESSION]
        themed = self.pick(SESSION - len(own), theme)
        others = self.pick(SESSION, skip=[puzzle.id for puzzle in themed])
        puzzles = [*dict.fromkeys([*themed, *others])][: SESSION - len(own)]
        return list(filter(None, chain.from_iterable(zip_longest(puzzles, own))))


def size(puzzle: Puzzle) -> int:
    """How much there is to take in: the cards that its record names, which are those face up, and its moves."""
    return len(_CARD.findall(puzzle.record)) + _CARDS_PER_MOVE * len(puzzle.solution)


def rating(firsts: Iterable[Answer]) -> int:
    """The player's Elo rating, over the first answer to each puzzle. Its steps shrink as it settles."""
    level = float(FIRST_RATING)
    for count, answer in enumerate(firsts):
        step = _LAST_STEP + (_FIRST_STEP - _LAST_STEP) * _SETTLING / (_SETTLING + count)
        level += step * (answer.score - 1 / (1 + 10 ** ((answer.rating - level) / 400)))
    return round(level)


def daily(puzzles: Collection[Puzzle], day: date) -> Puzzle | None:
    """The day's puzzle, the same for everyone. None comes twice before all have come."""
    shuffled = sorted(puzzles, key=lambda puzzle: hashlib.sha256(f"daily:{puzzle.id}".encode()).digest())
    return shuffled[day.toordinal() % len(shuffled)] if shuffled else None
