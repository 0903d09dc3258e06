"""A model student of Super Slide: a program that knows the course's rules and nothing else.

It tries each move of the card in hand, and adds up the weights of what it then sees. It samples nothing, and is given a
hand in which the unseen cards are blank. With the last lesson it also tries the next card, once that is known.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.slide_student.kernels.judgement import WEIGHTS
from benchmarks.slide_student.kernels.playing import new_mind, play_hands
from solitaire.search.jit import Array
from solitaire.slide.kernels.hands import HAND
from solitaire.slide.notation import MOVES
from solitaire.slide.packing import pack
from solitaire.slide.rules import Position, Slide

Terms = Mapping[str, int]

UNTAUGHT: Terms = {"set": 400}
"""What anyone knows from the rules: sets score."""
LESSONS: dict[str, Terms] = {
    "pairs": {"in_line": 10, "side_by_side": 30, "ready": 30},
    "second": {"rank": 500},
    "recycle": {"stock": 60},
    "spares": {"fourth": 80},
    "low": {"low_in_line": 30, "low_ready": 50, "early": -10},
    "centre": {"sure_recycle": 5},
    "end": {"ahead": 1},
}
ADVICE: dict[str, Terms] = {
    "kings": {"centre_high": 20},
    "edge-spares": {"centre_spare": -20},
    "room": {"first_set": 400},
}
"""Common advice that the course does not give."""
PATIENCE = 150
"""The moves after which it stops with the score that it has, since it can recycle for ever."""


class Hand(NamedTuple):
    score: int
    moves: tuple[str, ...]


def taught(lessons: Iterable[str] = LESSONS) -> Terms:
    return {**UNTAUGHT, **{term: weight for lesson in lessons for term, weight in LESSONS[lesson].items()}}


def whole_hands(rules: Slide, openings: Sequence[Position], terms: Terms) -> list[Hand]:
    """The hand that the student plays from each opening."""
    hands = np.array([pack(opening)[0] for opening in openings], HAND)
    moves = _play(rules, hands, terms, unseen(openings[0]), shuffled=0, seed=0).tolist()
    lines = (tuple(MOVES[move] for move in row if move >= 0) for row in moves)
    return list(map(Hand, hands["score"].tolist(), lines))


def mean_score(rules: Slide, position: Position, times: int, seed: int = 0, shuffled: int | None = None) -> float:
    """What the student scores, one move at a time, from a position that a move has just made.

    The cards that were unseen before that move are put in a new order each time, or the stock's first `shuffled`
    if that is given.
    """
    hands = pack(position)[:1].repeat(times)
    if shuffled is None:
        shuffled = unseen(position._replace(moves=position.moves - 1))
    _play(rules, hands, {**taught(), "ahead": 0}, unseen(position), shuffled, seed)
    return float(hands["score"].mean())


def unseen(position: Position) -> int:
    return sum(not position.has_seen(card) for card in position.stock)


def _play(rules: Slide, hands: Array, terms: Terms, hidden: int, shuffled: int, seed: int) -> Array:
    weights, moves = np.zeros(1, WEIGHTS), np.full((len(hands), PATIENCE), -1, np.int8)
    for term, weight in terms.items():
        weights[term] = weight
    play_hands(new_mind(weights), hands, hidden, shuffled, rules.gaps, seed, moves)
    return moves
