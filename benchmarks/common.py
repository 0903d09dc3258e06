"""What the benchmarks share."""

import argparse
import math
import resource
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from statistics import mean, stdev

from solitaire.cli.progress import wilson_interval

Parts = Mapping[str, Callable[[argparse.Namespace], None]]
CASES = Path(__file__).parents[1] / "tests" / "cases"


def yardstick() -> float:
    """This machine's speed: the best of five CPU timings of two million rounds of a small loop."""

    def once() -> float:
        started, x = time.process_time(), 1
        for _ in range(2_000_000):
            x = (x * 1103515245 + 12345) & 0x7FFFFFFF
        return time.process_time() - started

    return min(once() for _ in range(5))


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def timed(work: Callable[..., object], *arguments: object) -> float:
    """How long the call takes, in milliseconds on the wall clock."""
    started = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - started) * 1000


def spread(times: list[float]) -> str:
    return f"median {percentile(times, 0.5):.1f} ms, 95th percentile {percentile(times, 0.95):.1f} ms"


def rate(wins: int, games: int) -> str:
    low, high = wilson_interval(wins, games)
    return f"{wins} of {games}, {wins / games:.1%} ({low:.1%} to {high:.1%})"


def estimate(shares: Sequence[float]) -> str:
    """The mean of the shares, with its 95% interval."""
    spread = stdev(shares) if len(shares) > 1 else math.inf
    return f"{mean(shares):.1%} ± {1.96 * spread / math.sqrt(len(shares)):.1%}"


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def run_parts(parser: argparse.ArgumentParser, parts: Parts, usual: Iterable[str] | None = None) -> None:
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in options.parts or usual or parts:
        parts[name](options)
