"""The limits of each way to serve. docs/hosting.md states them for users."""

from dataclasses import dataclass, field
from typing import Literal

from solitaire.store.games import Quota

Mode = Literal["local", "share", "public"]


@dataclass(frozen=True)
class Policy:
    mode: Mode = "local"
    hosts: tuple[str, ...] = ()
    """Host names to answer to, besides the mode's own."""
    quota: Quota = field(default_factory=Quota)
    import_bytes: int = 256_000_000
    verdict_seconds: float = 2.0
    longer_seconds: float = 20.0
    review_seconds: float = 8.0
    outlook_seconds: float = 1.5

    @property
    def public(self) -> bool:
        return self.mode == "public"


def public_policy(hosts: tuple[str, ...]) -> Policy:
    return Policy(
        "public",
        hosts,
        Quota(games=1_000, moves_per_game=5_000, attempts_per_game=100, bookmarks_per_game=100),
        # Room for the export of a player who has filled the quota.
        import_bytes=200_000_000,
        verdict_seconds=0.5,
        longer_seconds=2.0,
        review_seconds=3.0,
        outlook_seconds=0.3,
    )
