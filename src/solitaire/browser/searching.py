"""The searches as web/host/search-worker.js drives them."""

from collections import defaultdict
from collections.abc import Callable

from solitaire.browser.wire import pack, unpack
from solitaire.service.scheduler.runner import Runner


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
