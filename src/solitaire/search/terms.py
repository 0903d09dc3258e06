"""Named weights, as the tuning scripts write them."""

import json
import random
from collections.abc import Mapping
from functools import cache
from pathlib import Path

Terms = Mapping[str, float]


@cache
def read_terms(path: Path) -> Terms:
    terms: Terms = json.loads(path.read_text(encoding="utf-8"))
    return terms


def noise(chance: random.Random) -> float:
    """A random number, nearly standard normal. It needs no logarithm, whose last bit differs between machines."""
    return 2 * (chance.random() + chance.random() + chance.random()) - 3
