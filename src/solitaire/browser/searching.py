"""The searches as web/host/search-worker.js drives them. Their turns and messages cross JavaScript as text,
which leaves nothing to free afterwards.
"""

import pickle
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from solitaire.service.scheduler.runner import Runner


def pack(value: object) -> str:
    return pickle.dumps(value).decode("latin-1")


def unpack(text: str) -> Any:
    """The value that `pack` was given. It unpickles, so use it only on what the other worker has packed."""
    return pickle.loads(text.encode("latin-1"))


class SearchHost:
    """Takes the turns of both lanes, in the order in which they come. Each message names its job."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._number = 0
        self._runners: dict[str, Runner] = defaultdict(
            lambda: Runner(lambda message: post(pack((self._number, message))), interrupted=lambda: False)
        )

    def take(self, packed: str) -> None:
        lane, turn = unpack(packed)
        self._number = turn.number
        self._runners[lane].take(turn)
