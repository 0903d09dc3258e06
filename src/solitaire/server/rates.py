"""Request rates, as token buckets in bounded memory."""

import time
from collections import OrderedDict

_TRACKED = 20_000


class Rate:
    """Each key may take `burst` at once, and `per_second` in the long run."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allow(self, key: str, cost: float = 1.0) -> bool:
        now = time.monotonic()
        tokens, then = self._buckets.pop(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        allowed = tokens >= cost
        self._buckets[key] = (tokens - cost * allowed, now)
        if len(self._buckets) > _TRACKED:
            self._buckets.popitem(last=False)
        return allowed
