"""What players call the ranks. Suits play no part in Super Slide, so most of its sentences name a rank alone."""

from collections.abc import Iterable

from solitaire.core.language import pgettext


def one(rank: int) -> str:
    """One card of a rank: ace, 7, king."""
    match rank:
        case 1:
            return pgettext("one card", "ace")
        case 11:
            return pgettext("one card", "jack")
        case 12:
            return pgettext("one card", "queen")
        case 13:
            return pgettext("one card", "king")
    return str(rank)


def several(rank: int) -> str:
    """Several cards of a rank: aces, 7s, kings."""
    match rank:
        case 1:
            return pgettext("several cards", "aces")
        case 11:
            return pgettext("several cards", "jacks")
        case 12:
            return pgettext("several cards", "queens")
        case 13:
            return pgettext("several cards", "kings")
    return pgettext("several cards", "{number}s", number=rank)


def listed(ranks: Iterable[int]) -> str:
    """One or more ranks as a list: 3s, 7s and kings."""
    *others, last = map(several, ranks)
    return pgettext("list", "{others} and {last}", others=", ".join(others), last=last) if others else last
