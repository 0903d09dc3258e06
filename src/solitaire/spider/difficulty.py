"""Rating a deal by how often fair play wins it. docs/progress.md has the method and the figures."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from solitaire.core.cards import Deck
from solitaire.core.difficulty import DealRating, Difficulty
from solitaire.core.errors import SolitaireError
from solitaire.core.rules import Rules
from solitaire.search.results import Limit
from solitaire.search.slices import Sliced
from solitaire.spider.rules import Spider

POOL = Path(__file__).with_name("data") / "deals.json"
"""Seeds that are rated already, by game and difficulty. `tuning.deals` makes it."""
WIDTHS = range(2, 22)
"""One play for each width of beam. No two search alike, so they part ways as different players would."""
_BOUNDS = {4: (2, 15), 2: (6, 20), 1: (17, 20)}
"""By the number of suits: the most wins of a hard deal, and the fewest of an easy one."""
_SOLVER = Limit(seconds=None, nodes=2_000_000, megabytes=30)


def difficulty_of(rules: Spider, wins: int) -> Difficulty:
    hard, easy = _BOUNDS[len(set(rules.suits))]
    return "hard" if wins <= hard else "easy" if wins >= easy else "medium"


def rating(rules: Rules[Any], deck: Deck) -> Sliced[DealRating]:
    rules, wins = rated_game(rules), 0
    for width in WIDTHS:
        wins += yield from _play(rules, deck, width)
    return DealRating(difficulty_of(rules, wins), wins / len(WIDTHS))


def suiting(rules: Spider, deck: Deck, wanted: Difficulty) -> Sliced[bool]:
    """Whether the deal has this rating and can be won. It stops as soon as the plays that are left cannot matter."""
    wins = 0
    for played, width in enumerate(WIDTHS):
        in_reach = {difficulty_of(rules, wins + more) for more in range(len(WIDTHS) - played + 1)}
        if wanted not in in_reach or in_reach == {wanted}:
            break
        wins += yield from _play(rules, deck, width)
    return difficulty_of(rules, wins) == wanted and (wins > 0 or (yield from solvable(rules, deck)))


def solvable(rules: Spider, deck: Deck) -> Sliced[bool]:
    from solitaire.spider import solver

    return (yield from solver.solving(rules, rules.start(deck), _SOLVER)).result == "won"


def rated_game(rules: Rules[Any]) -> Spider:
    if not isinstance(rules, Spider):
        raise SolitaireError("only Spider's deals are rated")
    return rules


@cache
def pool(game: str, difficulty: Difficulty) -> tuple[str, ...]:
    return tuple(json.loads(POOL.read_bytes())[game][difficulty].split())


def _play(rules: Spider, deck: Deck, width: int) -> Sliced[bool]:
    # Imported late, because it loads Numba.
    from solitaire.spider.advisor.analysis import quick_wins

    yield
    return quick_wins(rules, deck, [width])[0]
