"""A closer look at the few best ends that the advisor's search found.

Each is shown cards that could come next, and is judged by the best plan after them. All ends see the same samples, so
luck cancels between them, and the worse half drops out after each round.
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
_DECIDED = 4.6
"""Beyond these log-odds either way, a closer look would change little."""
_ROUNDS = ((0,), (2,), (1, 3))
"""The quarters of the samples that each round uses."""
_DEALS_SAMPLED = 120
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


def look_closer(beam: Beam, judge: Judge, merits: Array, unseen: Counter[Card], nodes: int) -> int:
    """The number of the table to aim for, after looking at about `nodes` more."""
    rivals = _choose_rivals(beam, merits)
    if abs(rivals[0].first_impression) > _DECIDED:
        return rivals[0].index
    free = int(beam.counts["piles"][0])
    look = new_beam(beam.weights, beam.stock, STRATA, _WIDTH, _TABLES, keep_all=True)
    look = look._replace(piles=np.concatenate([beam.piles[:free], look.piles], dtype=beam.piles.dtype))
    scratch = np.empty(_TABLES)
    samples = {deals: (_ten_cards if deals else _one_card)(unseen) for deals in {rival.deals for rival in rivals}}
    for quarters in _ROUNDS:
        if len(rivals) == 1:
            break
        left, judged = nodes // len(_ROUNDS), []
        parts = {deals: _part(whole, quarters) for deals, whole in samples.items()}
        for rival in rivals:
            cards, shares = parts[rival.deals]
            end, guess = beam.tables[rival.index : rival.index + 1], 1 / (1 + math.exp(-rival.first_impression))
            chance, used = chance_after(look, judge, scratch, end, free, _WIDTH, cards, shares, guess)
            rival.chance, rival.share, left = rival.chance + chance, rival.share + shares.sum(), left - used
            judged.append(rival)
            if left < 0 and len(judged) > 1:
                break
        rivals = _better_half(judged)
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


def _better_half(rivals: list[_Rival]) -> list[_Rival]:
    """Dealing and baring a card do not share their luck, so the best of each kind stays in to the end."""
    ranked = sorted(rivals, key=_Rival.merit, reverse=True)
    kept = ranked[: max(2, len(ranked) // 2)]
    return kept + [rival for rival in ranked if rival.deals not in {other.deals for other in kept}][:1]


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
