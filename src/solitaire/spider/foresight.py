"""A closer look at the few best ends that the advisor's search found.

Each is shown cards that could come next, and is judged by the best plan after them. All ends see the same samples, so
luck cancels between them. Each round takes the ends from the best down, until its nodes run out; the rest drop out.
"""

import math
import zlib
from collections import Counter
from dataclasses import dataclass

import numpy as np

from solitaire.core.cards import Card
from solitaire.search.jit import Array
from solitaire.spider.kernels.beam import Beam, new_beam
from solitaire.spider.kernels.foresee import chance_after
from solitaire.spider.kernels.plan import STRATA
from solitaire.spider.kernels.value import Judge
from solitaire.spider.rules import COLUMNS

_RIVALS, _CLOSE = 12, 0.35
"""At most so many ends are looked at, and only those within this many log-odds of the best."""
_SAMENESS = 0.02
"""An end's handicap for each one already chosen that bares the same card."""
_FEWEST_NODES, _FEWEST_FOR_A_DEAL = 6_000, 30_000
"""A look at just two ends would cost more than this."""
_BY_DEALS_LEFT = (3.0, 1.5, 1.3, 1.2, 1.0, 0.6)
"""The nodes are multiplied by this. The later in the game, the more a look gains for what it costs."""
_ROUNDS = (((0,), 0.42), ((2,), 0.45), ((1, 3), 1.0))
"""The quarters of the samples that each round uses, and its share of the nodes that are left."""
_DEALS_SAMPLED = 80
_WIDTH, _TABLES = 6, 800
_FIRST_IMPRESSION = 0.25
"""The share of an end's merit that still comes from the network's own view of it."""

Samples = tuple[Array, Array]


@dataclass
class _Rival:
    index: int
    first_impression: float
    deals: bool
    chance: float = 0.0
    share: float = 0.0

    def merit(self) -> float:
        chance = self.chance / self.share
        odds = math.log((chance + 1e-6) / (1 - chance + 1e-6))
        return _FIRST_IMPRESSION * self.first_impression + (1 - _FIRST_IMPRESSION) * odds


def look_closer(beam: Beam, judge: Judge, merits: Array, unseen: Counter[Card], nodes: float) -> int:
    """The number of the table to aim for, after looking at about `nodes` more."""
    rivals = _choose_rivals(beam, merits)
    nodes *= _BY_DEALS_LEFT[beam.tables["deals"][0]]
    if nodes < (_FEWEST_FOR_A_DEAL if rivals[0].deals else _FEWEST_NODES) or len(rivals) == 1:
        return rivals[0].index
    free = int(beam.counts["piles"][0])
    look = new_beam(beam.weights, beam.stock, STRATA, _WIDTH, _TABLES, keep_all=True)
    look = look._replace(piles=np.concatenate([beam.piles[:free], look.piles], dtype=beam.piles.dtype))
    scratch = np.empty(_TABLES)
    samples = {deals: (_ten_cards if deals else _one_card)(unseen) for deals in {rival.deals for rival in rivals}}
    for quarters, portion in _ROUNDS:
        saved, judged = nodes * (1 - portion), []
        parts = {deals: _part(whole, quarters) for deals, whole in samples.items()}
        for rival in rivals:
            cards, shares = parts[rival.deals]
            end, guess = beam.tables[rival.index : rival.index + 1], 1 / (1 + math.exp(-rival.first_impression))
            chance, used = chance_after(look, judge, scratch, end, free, _WIDTH, cards, shares, guess)
            rival.chance, rival.share, nodes = rival.chance + chance, rival.share + shares.sum(), nodes - used
            judged.append(rival)
            if nodes < saved and len(judged) > 1:
                break
        rivals = _ranked(judged)
    return rivals[0].index


def _choose_rivals(beam: Beam, merits: Array) -> list[_Rival]:
    close = np.flatnonzero(merits >= merits.max() - _CLOSE)
    close = close[np.argsort(-merits[close], kind="stable")[: 20 * _RIVALS]]
    alike: Counter[bytes] = Counter()
    standing = {}
    for index, down in zip(close.tolist(), beam.piles["down"][beam.tables["columns"][close]], strict=True):
        standing[index] = merits[index] - _SAMENESS * alike[down.tobytes()]
        alike[down.tobytes()] += 1
    chosen = sorted(standing, key=standing.__getitem__, reverse=True)[:_RIVALS]
    return [_Rival(i, float(merits[i]), bool(beam.tables["down"][i] == beam.tables["down"][0])) for i in chosen]


def _ranked(rivals: list[_Rival]) -> list[_Rival]:
    """Dealing and baring a card do not share their luck, so the best of the other kind comes third at worst."""
    ranked = sorted(rivals, key=_Rival.merit, reverse=True)
    other = next((at for at, rival in enumerate(ranked) if rival.deals != ranked[0].deals), 0)
    if other > 2:
        ranked.insert(2, ranked.pop(other))
    return ranked


def _part(samples: Samples, quarters: tuple[int, ...]) -> Samples:
    cards, shares = samples
    wanted = [index % 4 in quarters for index in range(len(cards))]
    return cards[wanted], shares[wanted]


def _one_card(unseen: Counter[Card]) -> Samples:
    """Every card that a bared one could be, with its chance."""
    cards = sorted(unseen)
    return np.array(cards, np.int64).reshape(-1, 1, 2), np.array([unseen[card] for card in cards]) / unseen.total()


def _ten_cards(unseen: Counter[Card]) -> Samples:
    """Sampled deals, seeded by which cards have been seen. NumPy promises that this generator never changes."""
    cards = np.array(sorted(unseen.elements()), np.int64)
    chance = np.random.RandomState(zlib.crc32(cards.astype(np.int8).tobytes()))
    rows = [cards[chance.permutation(len(cards))[:COLUMNS]] for _ in range(_DEALS_SAMPLED)]
    return np.array(rows), np.full(_DEALS_SAMPLED, 1 / _DEALS_SAMPLED)
