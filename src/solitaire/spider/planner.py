"""Choosing the Spider advisor's plan: a wide search, then a closer look at the few best ends that it found."""

import math
import zlib
from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from solitaire.core.cards import Card
from solitaire.search.jit import Array
from solitaire.spider.kernels.beam import Beam, new_beam
from solitaire.spider.kernels.foresee import chance_after
from solitaire.spider.kernels.plan import LAST_RESORT, NO_PLAN, STRATA, best_plan
from solitaire.spider.kernels.tables import lay_out
from solitaire.spider.kernels.value import Judge, new_judge
from solitaire.spider.notation import Shift
from solitaire.spider.packing import line_to, table_rows
from solitaire.spider.rules import COLUMNS, Position
from solitaire.spider.weights import cost_tables, network, terms

_NO_STOCK = np.zeros((0, COLUMNS, 2), np.int64)
_PATIENCE = 4
_TABLES_PER_WIDTH = 300
_RIVALS, _CLOSE = 8, 0.3
"""At most so many ends get the closer look, and only those within this many log-odds of the best."""
_DEALS_SAMPLED = 30
_LOOK_WIDTH, _LOOK_TABLES = 5, 700
_FIRST_IMPRESSION = 0.25
"""The share of an end's merit that still comes from the network's own view of it."""


class Effort(NamedTuple):
    width: int
    look_nodes: int


@cache
def _weights() -> Array:
    return cost_tables(terms("advisor"))


def choose_line(table: Position, unseen: Counter[Card], suits: int, effort: Effort) -> list[Shift | None] | None:
    """Moves that bare a card, reach the deal (None) or finish a run. Some may carry stacks of mixed suits.

    `table` is a stand-in, in which every hidden card is unknown.
    """
    judge = new_judge(*network())
    judge.unseen[0] = suits
    for card, copies in unseen.items():
        judge.unseen[card.rank] += copies
    capacity = effort.width * _TABLES_PER_WIDTH + _LOOK_TABLES
    beam, merits = new_beam(_weights(), _NO_STOCK, STRATA, effort.width, capacity, keep_all=True), np.empty(capacity)
    deals = len(table.stock) // COLUMNS
    free = lay_out(beam.weights, beam.piles, beam.tables, table_rows(table), deals, len(table.runs))
    best = best_plan(beam, judge, merits, free, effort.width, _PATIENCE)
    if best == NO_PLAN:
        return None
    if merits[best] > LAST_RESORT / 2 and effort.look_nodes:
        best = _look_closer(beam, judge, merits[: beam.counts["tables"][0]], unseen, effort.look_nodes)
    dealing = deals and beam.tables["down"][best] == sum(table.down)
    return [*line_to(beam.trail, best), *([None] if dealing else [])]


def warm_up(opening: Position) -> None:
    beam = new_beam(_weights(), _NO_STOCK, STRATA, 1, 64, keep_all=True)
    free = lay_out(beam.weights, beam.piles, beam.tables, table_rows(opening), 5, 0)
    judge, merits = new_judge(*network()), np.empty(64)
    best_plan(beam, judge, merits, free, 1, 1)
    chance_after(beam, judge, merits, beam.tables[:1], free, 1, _NO_STOCK, np.zeros(0), 0.0)


def _look_closer(beam: Beam, judge: Judge, merits: Array, unseen: Counter[Card], nodes: int) -> int:
    close = np.flatnonzero(merits >= merits.max() - _CLOSE)
    rivals = close[np.argsort(-merits[close], kind="stable")[:_RIVALS]].tolist()
    if len(rivals) == 1:
        return int(rivals[0])
    free = int(beam.counts["piles"][0])
    look = new_beam(beam.weights, _NO_STOCK, STRATA, _LOOK_WIDTH, _LOOK_TABLES, keep_all=True)
    look = look._replace(piles=np.concatenate([beam.piles[:free], look.piles], dtype=beam.piles.dtype))
    bared, dealt, scratch = _one_card(unseen), _ten_cards(unseen), np.empty(_LOOK_TABLES)
    judged = {}
    for rival in rivals:
        end = beam.tables[rival : rival + 1]
        samples = bared if end["down"][0] < beam.tables["down"][0] else dealt
        guess = 1 / (1 + math.exp(-merits[rival]))
        chance, used = chance_after(look, judge, scratch, end, free, _LOOK_WIDTH, *samples, guess)
        odds = math.log((chance + 1e-6) / (1 - chance + 1e-6))
        judged[rival] = _FIRST_IMPRESSION * merits[rival] + (1 - _FIRST_IMPRESSION) * odds
        nodes -= used
        if nodes < used:
            break
    return int(max(judged, key=judged.__getitem__))


def _one_card(unseen: Counter[Card]) -> tuple[Array, Array]:
    """Every card that a bared one could be, with its chance."""
    cards = sorted(unseen)
    return np.array(cards, np.int64).reshape(-1, 1, 2), np.array([unseen[card] for card in cards]) / unseen.total()


def _ten_cards(unseen: Counter[Card]) -> tuple[Array, Array]:
    """Sampled deals, seeded by which cards have been seen. NumPy promises that this generator never changes."""
    cards = np.array(sorted(unseen.elements()), np.int64)
    chance = np.random.RandomState(zlib.crc32(cards.astype(np.int8).tobytes()))
    rows = [chance.permutation(cards)[:COLUMNS] for _ in range(_DEALS_SAMPLED)]
    return np.array(rows), np.full(_DEALS_SAMPLED, 1 / _DEALS_SAMPLED)
