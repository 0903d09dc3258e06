"""Why one line of Spider is better than another, by what can be seen on the tables that they leave."""

from typing import NamedTuple

from solitaire.spider.masked import MaskedPosition
from solitaire.spider.telling.outcomes import LineOutcome


class Advantage(NamedTuple):
    """One way in which a line's table is better than another's."""

    kind: str
    lesson: str
    weight: float
    """About how much it is worth, in log-odds of winning."""
    text: str
    """A sentence that begins "This way", and so must follow one that names the better line."""


def advantages(masked: MaskedPosition, better: LineOutcome, other: LineOutcome) -> list[Advantage]:
    """What `better` has over `other`, the weightiest first. Both lines start from `masked`."""
    return []
