"""Rating a deal by how often fair play wins it. docs/internals/difficulty.md has the method and the figures."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from solitaire.core.cards import Deck
from solitaire.core.difficulty import DealRating, Difficulty
from solitaire.search.results import Limit
from solitaire.search.slices import Sliced
from solitaire.spider.rules import Spider

POOL = Path(__file__).with_name("data") / "deals.json"
"""Seeds that are rated already, by game and difficulty. `tuning.deals` makes it."""
WIDTHS = range(2, 22)
"""The beam width of each play. No two search alike, so they part ways as different players would."""
_BOUNDS = {4: (2, 15), 2: (6, 20), 1: (17, 20)}
"""By the number of suits: the most wins of a hard deal, and the fewest of an easy one."""
_SOLVER = Limit(seconds=None, nodes=2_000_000, megabytes=30)


@dataclass(frozen=True)
class SpiderRater:
    """Spider's `DealRater`."""

    rules: Spider
    plays = len(WIDTHS)

    def difficulty_of(self, wins: int) -> Difficulty:
        hard, easy = _BOUNDS[len(set(self.rules.suits))]
        return "hard" if wins <= hard else "easy" if wins >= easy else "medium"

    def rating(self, deck: Deck) -> Sliced[DealRating]:
        wins = 0
        for width in WIDTHS:
            wins += yield from _play(self.rules, deck, width)
        return DealRating(self.difficulty_of(wins), wins / self.plays)

    def has_rating(self, deck: Deck, wanted: Difficulty) -> Sliced[bool]:
        """Whether the deal has this rating and can be won. It stops once the remaining plays cannot matter."""
        wins = 0
        for played, width in enumerate(WIDTHS):
            in_reach = {self.difficulty_of(wins + more) for more in range(self.plays - played + 1)}
            if wanted not in in_reach or in_reach == {wanted}:
                break
            wins += yield from _play(self.rules, deck, width)
        return self.difficulty_of(wins) == wanted and (wins > 0 or (yield from self.solvable(deck)))

    def solvable(self, deck: Deck) -> Sliced[bool]:
        from solitaire.spider import solver

        return (yield from solver.solving(self.rules, self.rules.start(deck), _SOLVER)).result == "won"

    def pool(self, difficulty: Difficulty) -> tuple[str, ...]:
        return pool(self.rules.id, difficulty)


@cache
def pool(game: str, difficulty: Difficulty) -> tuple[str, ...]:
    return tuple(json.loads(POOL.read_bytes())[game][difficulty].split())


def _play(rules: Spider, deck: Deck, width: int) -> Sliced[bool]:
    # Imported late, because it loads Numba.
    from solitaire.spider.advisor.analysis import quick_wins

    yield
    return quick_wins(rules, deck, [width])[0]
