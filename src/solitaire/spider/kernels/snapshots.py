"""Snapshots: a position as the player sees it, whole in one struct, and how cards are revealed to it."""

import numpy as np

from solitaire.search.jit import Array, Struct, helper
from solitaire.spider.kernels.features import DEAL_NEXT, SUITS
from solitaire.spider.kernels.layout import COLUMNS, NO_PILE, NO_SUIT, UNKNOWN_RANK
from solitaire.spider.kernels.positions import land, make_pile, total

UNKNOWN = 16 * NO_SUIT + UNKNOWN_RANK
"""A card is numbered 16 × suit + rank."""

SNAPSHOT = np.dtype(
    [
        ("cards", "i1", (104,)),  # column by column, from the deepest
        ("sizes", "i1", (COLUMNS,)),
        ("unseen", "i1", (16 * SUITS,)),  # copies of each card
        ("deals", "i1"),
        ("runs", "i1"),
        ("kind", "i1"),
    ]
)

MOST_SAMPLES = 256

SAMPLES = np.dtype(
    [
        ("cards", "i1", (MOST_SAMPLES, COLUMNS)),  # one that turns up, or ten that are dealt
        ("shares", "i4", (MOST_SAMPLES,)),  # how likely each is, against the others
        ("chances", "i4", (MOST_SAMPLES,)),  # of winning after each
        ("pack", "i1", (104,)),
    ]
)
"""Cards that could be revealed next, and the chance of winning after each."""


@helper
def restore(weights: Struct, piles: Array, position: Struct, survey: Struct, snapshot: Struct) -> int:
    """Build the position, and tell the survey its unseen cards. Returns the first unused pile."""
    bare = piles[NO_PILE]
    bare.key = bare.below = bare.cost = bare.high = bare.down = bare.size = bare.layers = bare.pieces = 0
    bare.suit, bare.low = NO_SUIT, UNKNOWN_RANK
    position.deals, position.runs = snapshot.deals, snapshot.runs
    at, free = 0, 1
    for column in range(COLUMNS):
        top, end, down = NO_PILE, at + snapshot.sizes[column], 0
        while at < end:
            card, length = snapshot.cards[at], 1
            while at + length < end and snapshot.cards[at + length] == card - length:
                length += 1
            make_pile(weights, piles, free, top, card >> 4, card & 15, (card & 15) - length + 1, down)
            top, free, at, down = free, free + 1, at + length, down + (card == UNKNOWN)
        position.columns[column] = top
    total(weights, piles, position)
    for rank in range(16):
        survey.unseen_ranks[rank] = 0
    for card in range(16 * SUITS):
        survey.unseen[card] = 0
        count_unseen(survey, card, snapshot.unseen[card])
    return free


@helper
def take_snapshot(piles: Array, position: Struct, survey: Struct, kind: int, snapshot: Struct) -> None:
    snapshot.deals, snapshot.runs, snapshot.kind = position.deals, position.runs, kind
    first = 0
    for column in range(COLUMNS):
        pile = piles[position.columns[column]]
        snapshot.sizes[column] = pile.size
        while pile.size:
            for rank in range(pile.low, pile.high + 1):
                snapshot.cards[first + pile.size - 1 - rank + pile.low] = 16 * pile.suit + rank
            pile = piles[pile.below]
        first += snapshot.sizes[column]
    for card in range(16 * SUITS):
        snapshot.unseen[card] = survey.unseen[card]


@helper
def count_unseen(survey: Struct, card: int, copies: int) -> None:
    survey.unseen[card] += copies
    survey.unseen_ranks[card & 15] += copies


@helper
def is_face_down(pile: Struct) -> bool:
    return bool(pile.size > 0 and pile.suit == NO_SUIT)


@helper
def cards_shown(kind: int) -> int:
    return COLUMNS if kind == DEAL_NEXT else 1


@helper
def show(weights: Struct, piles: Array, free: int, position: Struct, survey: Struct, kind: int, cards: Array) -> int:
    """Deal ten cards, or turn up the first that is bared."""
    if kind == DEAL_NEXT:
        position.deals -= 1
        for column in range(COLUMNS):
            suit, rank = cards[column] >> 4, cards[column] & 15
            free = land(weights, piles, free, position, column, suit, rank, rank)
    else:
        column = 0
        while not is_face_down(piles[position.columns[column]]):
            column += 1
        bared = piles[position.columns[column]]
        make_pile(weights, piles, free, bared.below, cards[0] >> 4, cards[0] & 15, cards[0] & 15, bared.down)
        position.columns[column] = free
        free += 1
    total(weights, piles, position)
    for i in range(cards_shown(kind)):
        count_unseen(survey, cards[i], -1)
    return free


@helper
def forget(survey: Struct, kind: int, cards: Array) -> None:
    """Count as unseen again what `show` showed."""
    for i in range(cards_shown(kind)):
        count_unseen(survey, cards[i], 1)
