"""From seen cards to a hint.

While part of the stock is unseen, it tries every move on sampled orders of those cards and looks a few moves ahead.
Once every card has been seen it asks the solver, under a node limit.
"""

import zlib
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from solitaire.core.cards import RANKS, Card
from solitaire.core.rules import replay
from solitaire.search.jit import Array
from solitaire.search.plans import Plan, SeenHistory, follow
from solitaire.search.results import Hint, Limit
from solitaire.slide import solver
from solitaire.slide.advisor.reasons import explain
from solitaire.slide.kernels.beam import judge_moves, new_beam
from solitaire.slide.notation import MOVES
from solitaire.slide.packing import pack
from solitaire.slide.rules import PERFECT, SET_SIZE, Position, Slide
from solitaire.slide.seen import EMPTY, UNSEEN, Seen, is_turning_point
from solitaire.slide.weights import merit_weights, nearness, terms

_SAMPLES, _DEPTH, _WIDTH = 16, 7, 6
KERNELS = (judge_moves, *solver.KERNELS)
_LENIENT = 40.0
_NODES, _FEWEST_NODES = 100_000, 6_000


def advise(rules: Slide, history: SeenHistory[Seen]) -> Iterator[Hint | None]:
    return follow(history, lambda seen, since: _plan(rules, seen, max(_NODES // (1 + since), _FEWEST_NODES)))


def warm_up(rules: Slide) -> None:
    position = rules.start(rules.cards)
    sampled_move(rules, position, np.ones((1, len(position.stock)), np.int64), merit_weights(terms("advisor"), 1))
    solver.warm_up(rules)


def sampled_move(rules: Slide, position: Position, samples: Array, weights: Array) -> str:
    """The move that does best over these orders of the stock."""
    beam = new_beam(weights, nearness(rules.gaps), _WIDTH, _DEPTH, keys=700)
    totals = np.zeros(len(MOVES), np.int64)
    judge_moves(beam, pack(position), rules.gaps, samples, _DEPTH, totals)
    return MOVES[int(totals.argmax())]


def sample_stock(seen: Seen, samples: int) -> Array:
    """Orders of the stock that agree with what has been seen. The same table always gets the same ones."""
    known = Counter([*seen.grid, *seen.stock, *seen.discards, *seen.sets * SET_SIZE])
    unseen = [rank for rank in RANKS for _ in range(4 - known[rank])]
    # NumPy promises that this generator's stream never changes.
    chance = np.random.RandomState(zlib.crc32(bytes([*seen.grid, *seen.stock])))
    stocks = np.tile(np.array(seen.stock, np.int64), (samples, 1))
    for stock in stocks:
        stock[stock == UNSEEN] = chance.permutation(unseen)
    return stocks


@lru_cache(maxsize=2048)
def _plan(rules: Slide, seen: Seen, nodes: int) -> Plan:
    samples = sample_stock(seen, _SAMPLES)
    position = _stand_in(seen, samples[0].tolist())
    if position.is_over:
        return Plan((), ("The hand is over.",))
    if UNSEEN in seen.stock and position.score < position.ceiling():
        per_point = solver.STRICT if position.ceiling() == PERFECT else _LENIENT
        moves: tuple[str, ...] = (sampled_move(rules, position, samples, merit_weights(terms("advisor"), per_point)),)
    else:
        moves = solver.solve(rules, position, Limit(seconds=None, nodes=nodes)).moves
    steps = replay(rules, position, moves[:1] if UNSEEN in seen.stock else moves)
    befores = [position, *(step.position for step in steps)]
    length = next((i + 1 for i, step in enumerate(steps) if is_turning_point(befores[i], step.position)), len(steps))
    return Plan(moves[:length], explain(position, steps[:length]))


def _stand_in(seen: Seen, stock: list[int]) -> Position:
    """A position that looks the same as the real one. Suits are made up, since they play no part."""
    deck: list[Card] = []

    def card(rank: int) -> int:
        deck.append(Card(rank, 0))
        return len(deck) - 1

    grid = tuple(None if rank == EMPTY else card(rank) for rank in seen.grid)
    sets = tuple(tuple(card(rank) for _ in range(SET_SIZE)) for rank in seen.sets)
    cards, discards = tuple(map(card, stock)), tuple(map(card, seen.discards))
    return Position(tuple(deck), grid, cards, discards, sets, 0)
