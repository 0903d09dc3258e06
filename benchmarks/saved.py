"""Long runs, one seed at a time, that survive an interruption. A saved run is a line of JSON for each seed."""

import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


def read_saved(path: Path) -> dict[int, Any]:
    return dict(map(json.loads, path.read_text().splitlines()))


def each_seed(
    work: Callable[[int], T], seeds: Sequence[int], jobs: int, warm_up: Callable[[], None], save: Path | None
) -> dict[int, T]:
    """The result of `work` for each seed, from `jobs` processes. Seeds already in `save` are not worked again."""
    results = read_saved(save) if save and save.exists() else {}
    missing = [seed for seed in seeds if seed not in results]
    with ProcessPoolExecutor(jobs, initializer=warm_up) as pool, (save or Path(os.devnull)).open("a") as file:
        for seed, result in zip(missing, pool.map(work, missing), strict=True):
            results[seed] = result
            print(json.dumps([seed, result]), file=file, flush=True)
    return {seed: results[seed] for seed in seeds}
