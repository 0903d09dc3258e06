"""How much the application does for one player. docs/reference/hosting.md states the figures for users."""

from dataclasses import dataclass, field

from solitaire.store.games import Quota


@dataclass(frozen=True)
class Limits:
    quota: Quota = field(default_factory=Quota)
    verdict_seconds: float = 2.0
    longer_seconds: float = 20.0
    hindsight_seconds: float = 8.0
    outlook_seconds: float = 1.5
    crowded: bool = False
    """Whether strangers share the workers. If so, the queues are bounded and no hint is worked out unasked."""
