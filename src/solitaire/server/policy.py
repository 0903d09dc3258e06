"""The limits of each way to serve. docs/reference/hosting.md states them for users."""

from dataclasses import dataclass, field
from typing import Literal

from solitaire.service.app import Limits
from solitaire.store.games import Quota

Mode = Literal["local", "share", "public"]


@dataclass(frozen=True)
class Policy:
    mode: Mode = "local"
    hosts: tuple[str, ...] = ()
    """Host names to answer to, besides the mode's own."""
    limits: Limits = field(default_factory=Limits)
    import_bytes: int = 256_000_000
    """The largest import, with room for the export of a player who has filled the public quota."""

    @property
    def public(self) -> bool:
        return self.mode == "public"


def public_policy(hosts: tuple[str, ...]) -> Policy:
    limits = Limits(
        Quota(games=1_000, moves_per_game=5_000, attempts_per_game=100, bookmarks_per_game=100),
        verdict_seconds=0.5,
        longer_seconds=2.0,
        hindsight_seconds=3.0,
        outlook_seconds=0.3,
        crowded=True,
    )
    return Policy("public", hosts, limits)
