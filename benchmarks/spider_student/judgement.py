"""How the student scores a table. Each term belongs to one lesson.

A *piece* is a run of one suit, which can be picked up whole. A rank is *free* if a column ends in it.
"""

import numpy as np

from solitaire.search.jit import Array, Struct, helper
from solitaire.spider.kernels.layout import ACE, COLUMNS, KING, NO_SUIT, OFF_SUIT, ON_HIDDEN, ON_NOTHING
from solitaire.spider.kernels.vectors import bits_in

LESSON_OF = {
    "face_down": "turn",  # the cost of each face-down card
    "empty": "empty",  # the worth of an empty column
    "spent": "spend",  # what one costs in a step that turns a card
    "piece": "suit",  # the cost of each piece that lies on a face-up card
    "short": "short",  # the worth of a column, divided by one more than its face-down cards
    "ready": "first",  # the worth of a move, left open, that turns a card or empties a column
    "ready_join": "first",  # and of one that joins a suit
    "ready_any": "first",  # and of any move onto a card
    "joins_to_deal": "deal",  # whether it looks for joins before a deal
    "mixed": "offsuit",  # the further cost of a piece that is built off suit
    "swaps": "swap",  # whether it looks past one move for a join
    "parks": "park",  # whether it takes cards out of an empty column in the step that put them there
    "tidy": "tidy",  # how far it prefers a gain that keeps an empty column
    "free_rank": "count",  # the worth of each free rank
    "ace": "count",  # the cost of a column that ends in an ace
    "king": "kings",  # the cost of a king in what was an empty column
    "fills": "fill",  # whether it chooses what to fill a column with
    "on_king": "junk",  # how much less a piece costs on a column that a king blocks
    "long": "run",  # the worth of a piece of eleven cards, in proportion to the square of its joins
    "finish": "run",  # the further worth of a finished run
    "late_junk": "junk",  # what `on_king` loses when one deal is left. After that deal it counts for nothing
    "last_junk": "last",  # how much more a piece then costs on such a column
    "last_king": "last",  # what `king` then loses
    "last_piece": "last",  # what `piece` and `mixed` then gain
    "patience": "last",  # how many steps that gain nothing it then tries before a card must turn
    "undo": "undo",  # how far behind the best a turn may be, and still be tried and taken back
}
TERMS = np.dtype([(name, "f8") for name in LESSON_OF])
NOTE = np.dtype([("pieces", "f8"), ("column", "f8"), ("blocked", "i8")])
"""For a pile: the score of the pieces down from it, that of a column that ends in it, and whether a king blocks it."""
_TWO_TO_KING = (2 << KING) - 4


@helper
def note_piles(terms: Struct, piles: Array, notes: Array, first: int, end: int) -> None:
    """Score these piles. Those that they lie on must have been scored."""
    for at in range(max(first, 1), end):
        pile, note = piles[at], notes[at]
        score, blocked = notes[pile.below].pieces, notes[pile.below].blocked
        if pile.link == ON_NOTHING:
            score -= terms.king * (pile.high == KING)
        elif pile.link != ON_HIDDEN:
            score -= terms.piece - terms.on_king * blocked
            score -= terms.mixed * (pile.link == OFF_SUIT)
        note.pieces = score + terms.long * (pile.high - pile.low) ** 2 / 100
        note.blocked = blocked or (pile.high == KING and pile.link != ON_NOTHING)
        depth = terms.short / (1 + pile.down) - terms.face_down * pile.down
        note.column = note.pieces + depth - terms.ace * (pile.low == ACE)


@helper
def adjust(terms: Struct, deals: int) -> None:
    """Change the terms to those for a table with so many deals left."""
    terms.on_king -= terms.late_junk * (deals == 1)
    if deals == 0:
        terms.on_king = -terms.last_junk
        terms.king -= terms.last_king
        terms.piece += terms.last_piece
        terms.mixed += terms.last_piece


@helper
def judge(terms: Struct, piles: Array, notes: Array, position: Struct, dealing: bool) -> float:
    """The table's score. This also brings its counts of empty columns and face-down cards up to date."""
    score = (terms.finish + terms.long * (KING - ACE) ** 2 / 100) * position.runs
    free = ends = holes = down = 0
    for column in range(COLUMNS):
        pile = piles[position.columns[column]]
        score += notes[position.columns[column]].column
        free |= 1 << pile.low & _TWO_TO_KING
        ends |= (pile.suit != NO_SUIT) << (16 * pile.suit + pile.low & 63)
        holes += pile.size == 0
        down += pile.down
    position.holes, position.down = holes, down
    score += (terms.empty + terms.short) * holes
    if dealing:
        return float(score)  # The deal will cover every free card.
    ready = joins = places = 0
    for column in range(COLUMNS):
        pile = piles[position.columns[column]]
        place = free & 1 << pile.high + 1
        places |= place
        ready |= place * (pile.link <= ON_HIDDEN)
        joins += (place > 0) & ends >> (16 * pile.suit + pile.high + 1 & 63)
    score += terms.ready * bits_in(ready) + terms.ready_join * joins + terms.ready_any * bits_in(places)
    return float(score + terms.free_rank * bits_in(free))
