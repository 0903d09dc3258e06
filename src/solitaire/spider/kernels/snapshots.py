"""A table as the player sees it, whole in one record, and showing it the cards that it waits for."""

import numpy as np

from solitaire.search.jit import Array, Record, helper
from solitaire.spider.kernels.features import DEAL_NEXT, SUITS
from solitaire.spider.kernels.layout import COLUMNS, NO_PILE, NO_SUIT, UNKNOWN_RANK
from solitaire.spider.kernels.tables import land, make_pile, total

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
"""What a snapshot could be shown next."""


@helper
def restore(weights: Record, piles: Array, table: Record, survey: Record, snapshot: Record) -> int:
    """Build the table, and tell the survey its unseen cards. Returns the first unused pile."""
    bare = piles[NO_PILE]
    bare.key = bare.below = bare.cost = bare.high = bare.down = bare.size = bare.layers = bare.pieces = 0
    bare.suit, bare.low = NO_SUIT, UNKNOWN_RANK
    table.deals, table.runs = snapshot.deals, snapshot.runs
    at, free = 0, 1
    for column in range(COLUMNS):
        top, end, down = NO_PILE, at + snapshot.sizes[column], 0
        while at < end:
            card, length = snapshot.cards[at], 1
            while at + length < end and snapshot.cards[at + length] == card - length:
                length += 1
            make_pile(weights, piles, free, top, card >> 4, card & 15, (card & 15) - length + 1, down)
            top, free, at, down = free, free + 1, at + length, down + (card == UNKNOWN)
        table.columns[column] = top
    total(weights, piles, table)
    for rank in range(16):
        survey.unseen_ranks[rank] = 0
    for card in range(16 * SUITS):
        survey.unseen[card] = 0
        count_unseen(survey, card, snapshot.unseen[card])
    return free


@helper
def take_snapshot(piles: Array, table: Record, survey: Record, kind: int, snapshot: Record) -> None:
    snapshot.deals, snapshot.runs, snapshot.kind = table.deals, table.runs, kind
    first = 0
    for column in range(COLUMNS):
        pile = piles[table.columns[column]]
        snapshot.sizes[column] = pile.size
        while pile.size:
            for rank in range(pile.low, pile.high + 1):
                snapshot.cards[first + pile.size - 1 - rank + pile.low] = 16 * pile.suit + rank
            pile = piles[pile.below]
        first += snapshot.sizes[column]
    for card in range(16 * SUITS):
        snapshot.unseen[card] = survey.unseen[card]


@helper
def count_unseen(survey: Record, card: int, copies: int) -> None:
    survey.unseen[card] += copies
    survey.unseen_ranks[card & 15] += copies


@helper
def is_face_down(pile: Record) -> bool:
    return bool(pile.size > 0 and pile.suit == NO_SUIT)


@helper
def cards_shown(kind: int) -> int:
    return COLUMNS if kind == DEAL_NEXT else 1


@helper
def show(weights: Record, piles: Array, free: int, table: Record, survey: Record, kind: int, cards: Array) -> int:
    """Deal ten cards, or turn up the first that is bared."""
    if kind == DEAL_NEXT:
        table.deals -= 1
        for column in range(COLUMNS):
            free = land(weights, piles, free, table, column, cards[column] >> 4, cards[column] & 15, cards[column] & 15)
    else:
        column = 0
        while not is_face_down(piles[table.columns[column]]):
            column += 1
        bared = piles[table.columns[column]]
        make_pile(weights, piles, free, bared.below, cards[0] >> 4, cards[0] & 15, cards[0] & 15, bared.down)
        table.columns[column] = free
        free += 1
    total(weights, piles, table)
    for i in range(cards_shown(kind)):
        count_unseen(survey, cards[i], -1)
    return free


@helper
def forget(survey: Record, kind: int, cards: Array) -> None:
    """Count as unseen again what `show` showed."""
    for i in range(cards_shown(kind)):
        count_unseen(survey, cards[i], 1)
