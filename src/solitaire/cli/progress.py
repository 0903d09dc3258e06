"""The progress bar and closing summary of a long run, both on standard error."""

import math
import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Self

_LONG_RUN = 2


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a rate. Unlike the usual one, it is sound near 0 and 1."""
    z2 = 1.96**2
    middle = (wins + z2 / 2) / (games + z2)
    half = math.sqrt(z2 * (wins * (games - wins) / games + z2 / 4)) / (games + z2)
    return max(0.0, middle - half), min(1.0, middle + half)


class ProgressBar:
    """A run's bar and summary. Times are kept to three figures, so memory does not grow with the deals."""

    def __init__(self, total: int) -> None:
        # Imported late, so that the site starts sooner.
        from rich import progress as bars
        from rich.console import Console

        self._results: Counter[str] = Counter()
        self._times: Counter[float] = Counter()
        self._bar = bars.Progress(
            bars.BarColumn(),
            bars.MofNCompleteColumn(),
            bars.TextColumn("{task.description}"),
            bars.TimeRemainingColumn(),
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            disable=total < _LONG_RUN or not sys.stderr.isatty(),
        )
        self._task = self._bar.add_task("", total=total)

    def __enter__(self) -> Self:
        if not self._bar.disable:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self._bar.disable:
            self._bar.stop()
        if self._results.total() >= _LONG_RUN:
            print(self._summary(), file=sys.stderr)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Take the bar off the screen while a result is written to the same one."""
        shared = not self._bar.disable and sys.stdout.isatty()
        if shared:
            self._bar.stop()
        yield
        if shared:
            self._bar.start()

    def advance(self, answer: Mapping[str, object]) -> None:
        if "result" in answer:
            self._results[str(answer["result"])] += 1
            self._times[float(f"{answer['seconds']:.3g}")] += 1
        won = f"{self._results['won']} won" if self._results else ""
        self._bar.update(self._task, advance=1, description=won, refresh=True)

    def _summary(self) -> str:
        games, wins = self._results.total(), self._results["won"]
        low, high = wilson_interval(wins, games)
        others = "".join(f", {count} {result}" for result, count in sorted(self._results.items()) if result != "won")
        seen, median = 0, 0.0
        for seconds in sorted(self._times):
            if seen * 2 < games:
                seen, median = seen + self._times[seconds], seconds
        return (
            f"Won {wins} of {games}: {wins / games:.1%} (95% interval {low:.1%} to {high:.1%}){others}."
            f" Median time {median:g} s."
        )
