"""A slow link and a slow processor for a whole browser. DevTools' own throttling misses its workers."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

_RUN_SECONDS = 0.005


class Link:
    """One line, which all connections share."""

    def __init__(self, bits_per_second: float) -> None:
        self._rate = bits_per_second / 8
        self._free = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        """Wait until so many bytes have crossed, after those that others have already sent."""
        with self._lock:
            # A sleep that overran is made up for, or the line would be slower than its rate.
            self._free = done = max(self._free, time.monotonic() - 0.005) + size / self._rate
        time.sleep(max(0, done - time.monotonic()))


@contextmanager
def slowed(profile: Path, times: float) -> Iterator[None]:
    """Let all processes of the browser that we started with this profile run for only one part in `times`."""
    if times == 1:
        yield
        return
    # Playwright makes the browser the leader of a process group.
    ours = (each for each in psutil.Process().children(True) if each.status() != psutil.STATUS_ZOMBIE)
    group = next(each.pid for each in ours if f"--user-data-dir={profile}" in each.cmdline())
    over = threading.Event()

    def interrupt() -> None:
        while not over.is_set():
            started = time.monotonic()
            time.sleep(_RUN_SECONDS)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.monotonic() - started) * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=interrupt)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()
