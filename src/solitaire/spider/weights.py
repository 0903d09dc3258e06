"""The tuned numbers in data/, and the tables that kernels read them from. The scripts that make them are in tuning/."""

from pathlib import Path

import numpy as np

from solitaire.search.jit import Array
from solitaire.search.terms import Terms, read_terms
from solitaire.spider.kernels.layout import (
    ACE,
    KING,
    MAX_LAYERS,
    OFF_SUIT,
    ON_HIDDEN,
    ON_HIGHER,
    ON_LOWER,
    ON_NOTHING,
    UNKNOWN_RANK,
    WEIGHTS,
)

DATA = Path(__file__).with_name("data")


def terms(name: str) -> Terms:
    return read_terms(DATA / f"{name}.json")


def cost_tables(t: Terms) -> Array:
    """Spell out what each pile costs, by how it lies on what is below."""
    high, under = np.arange(16.0)[:, None], np.arange(16.0)[None, :]
    height = np.where(high == UNKNOWN_RANK, 0, (high - 7) / 6)
    king, fits = high == KING, under == high + 1
    in_the_way = t["break"] + t["break_height"] * height + t["break_king"] * king + t["break_on_ace"] * (under == ACE)
    by_rank = np.zeros(WEIGHTS["by_rank"].shape)
    by_rank[ON_NOTHING] = t["column"] + t["column_height"] * height + t["column_king"] * king
    by_rank[ON_HIDDEN] = t["hidden"] + t["hidden_height"] * height + t["hidden_king"] * king + t["hidden_fits"] * fits
    by_rank[ON_HIDDEN] += t["hidden_lower"] * (under <= high) * (high != UNKNOWN_RANK)
    by_rank[OFF_SUIT] = t["off_suit"] + t["off_suit_height"] * height
    by_rank[ON_HIGHER] = in_the_way
    by_rank[ON_LOWER] = in_the_way + t["break_on_lower"]

    layers, down = np.arange(MAX_LAYERS + 1.0)[:, None], np.arange(8.0)[None, :]
    shallow = 1 / np.maximum(layers, 1)
    by_depth = np.zeros(WEIGHTS["by_depth"].shape)
    by_depth[ON_HIDDEN] = t["hidden_shallow"] * shallow
    by_depth[OFF_SUIT] = t["off_suit_shallow"] * shallow + t["off_suit_over_hidden"] * (down > 0)
    by_depth[ON_HIGHER] = by_depth[ON_LOWER] = t["break_shallow"] * shallow + t["break_over_hidden"] * (down > 0)

    weights = np.zeros(1, WEIGHTS)
    weights["by_rank"], weights["by_depth"] = by_rank.round(), by_depth.round()
    weights["by_length"] = (-t["long_run"] * ((np.arange(16) - 1) / 12) ** 2).round()
    weights["finish"] = round(t["long_run"] + t["finish"])
    return weights
