"""The replayed trees of recent games, each lent to one caller at a time."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from solitaire.core.tree import Tree

_GAMES, _NODES = 400, 150_000


@dataclass
class CacheEntry:
    """One game's place in the cache."""

    tree: Tree[Any] | None = None
    row: tuple[int, float] | None = None
    """The key and creation time of the row that the tree was read from."""
    users: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def size(self) -> int:
        return len(self.tree.nodes) if self.tree else 0


class Trees:
    def __init__(self) -> None:
        self._entries: OrderedDict[tuple[str, str], CacheEntry] = OrderedDict()
        self._nodes = 0
        self._lock = threading.Lock()

    @contextmanager
    def lend(self, owner: str, game_id: str) -> Iterator[CacheEntry]:
        with self._lock:
            entry = self._entries.setdefault((owner, game_id), CacheEntry())
            self._entries.move_to_end((owner, game_id))
            entry.users += 1
        with entry.lock:
            before = entry.size
            try:
                yield entry
            finally:
                self._take_back(entry, entry.size - before)

    def _take_back(self, entry: CacheEntry, growth: int) -> None:
        dropped = []
        with self._lock:
            self._nodes += growth
            while len(self._entries) > _GAMES or self._nodes > _NODES:
                idle = next((name for name, other in self._entries.items() if not other.users), None)
                if idle is None:
                    break
                # Held until the lock is given up, since freeing a long game takes a while.
                dropped.append(self._entries.pop(idle))
                self._nodes -= dropped[-1].size
            entry.users -= 1
