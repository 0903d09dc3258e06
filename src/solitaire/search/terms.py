"""Named weights, as the tuning scripts write them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

Terms = Mapping[str, float]


@cache
def read_terms(path: Path) -> Terms:
    terms: Terms = json.loads(path.read_text(encoding="utf-8"))
    return terms
