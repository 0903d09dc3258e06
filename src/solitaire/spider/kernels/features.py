"""The network's inputs: plain facts about a position, blind to the order of columns and the names of suits.

A *sequence* is a descending stack of any suits, made of one or more runs. Its *depth* is the number of sequences that
lie on it. It *offers* the rank that it ends in, and *wants* the rank above its highest card.

Features come in groups: one for each column, each rank and each suit. A column's *own* features depend on nothing
else, and neither does its `SUMMARY`, so both are worked out once for all the positions that share it.
"""

import math

import numpy as np

from solitaire.search.jit import Array, Struct, helper, lowest_bit
from solitaire.spider.kernels.layout import COLUMNS, KING, LINKS, NO_SUIT, OFF_SUIT, ON_HIDDEN, ON_HIGHER
from solitaire.spider.kernels.vectors import bits_in

VERSION = 2
"""The blocks below are the schema of the weight files. Raise this whenever the meaning of any feature changes."""

# A position's *kind* is what happens next: a bared card turns up, the stock deals, or the player moves.
TURN, DEAL_NEXT, TO_MOVE = range(3)
KINDS = 3

SUITS = 4
RANK_GROUPS = 13
"""One group for each rank that can be wanted, from the two up. A king wants the rank above its own."""
MOST_OWN = 96
"""The most own features that a column has. Cards that lie deeper are left out."""
PER_COLUMN, PER_RANK, PER_SUIT, PER_CONTEXT = 12, 6, 6, 4
# Each sort of group is told the state of the game in features of its own, and so is the hidden layer.
FOR_COLUMNS, FOR_RANKS, FOR_SUITS, FOR_HIDDEN = range(4)

_NEAR = 3
"""How many of a column's last sequences, and of its last runs, a summary describes."""
# The counts in a summary, packed four bits to a rank.
_OFFERS, _WANTS = 0, _NEAR  # at depth 0, 1 and more
_PRIZES = 6  # wanted by a column's only sequence
_SEAMS = 7  # wanted by a run that lies off suit in the last sequence
# Its sets of cards, packed sixteen bits to a suit.
_WITHIN = 0  # at depth 0, and at most 1
_SHOWN = 2
_JOINED = 3  # on the next card of their suit: at depth 1 at most, and anywhere
_FEET = 5  # last in a run: uncovered, in the last sequence, and anywhere
# How near a rank is to being on offer.
_TWICE, _ONCE, _ONE_STEP, _TWO_STEPS, _COVERED, _BURIED, _ABSENT, _ABOVE_KING = range(8)

SUMMARY = np.dtype(
    [
        ("counts", "i8", (8,)),
        ("cards", "i8", (8,)),
        ("needs", "i2", (_NEAR + 1,)),  # the ranks wanted by all the runs down to each depth, and in the whole column
        ("offers", "i1", (_NEAR,)),
        ("wants", "i1", (_NEAR,)),
        ("lies", "i1", (_NEAR,)),  # what each sequence lies on, and its runs; 0 for none
        ("partners", "i1", (_NEAR,)),  # the card that would continue each run's suit upwards
        ("places", "i1", (_NEAR,)),  # each run's depth and link; 0 for none
        ("follower", "i1"),  # the card that would continue the last run's suit downwards
        ("hidden", "i1"),  # whether any card is face down
    ],
    align=True,
)

SURVEY = np.dtype(
    [
        ("counts", "i8", (8,)),  # all the columns' together
        ("cards", "i8", (8,)),
        ("unseen", "i1", (16 * SUITS,)),  # copies of each card, numbered 16 × suit + rank
        ("unseen_ranks", "i1", (16,)),
        ("nearness", "i1", (16,)),
        ("open", "i8", (3,)),  # the ranks on offer now, after one step, and after two
        ("columns", "u2", (COLUMNS, PER_COLUMN)),
        ("ranks", "u2", (RANK_GROUPS, PER_RANK)),
        ("suits", "u2", (SUITS, PER_SUIT)),
        ("context", "u2", (4, PER_CONTEXT)),
        ("own", "u2", (MOST_OWN,)),
    ],
    align=True,
)
"""What is known of a whole position, and its features by group."""

_blocks: list[int] = []


def _block(*shape: int) -> int:
    """Reserve a block of features of this shape, and return the number of its first."""
    _blocks.append(math.prod(shape))
    return sum(_blocks[:-1])


# A column's own.
_RUN = _block(4, LINKS, 14)  # depth, link, highest rank
_SPAN = _block(14, 14)  # highest and lowest rank of a run
_LENGTH = _block(3, 14)  # depth, length of a run
_END = _block(4, 14)  # depth, lowest rank of a sequence
_SEQUENCE = _block(4, 3, 5)  # depth, what it lies on, runs
_SHAPE = _block(6, 7)  # face-down cards, sequences
_PIECES = _block(2, 12)  # whether any card is face down, runs
_BARE = _block(7)  # face-down cards, in a column that shows none
# A column among the others.
_LANDING = _block(_NEAR, 7, 8)  # depth, how the sequence lies, nearness of the rank that it wants
_PARTNER = _block(10, 4, 3)  # place of a run, nearness of its partner, and the partner's unseen copies
_MISSING = _block(2, 4, 4)  # depth; ranks needed to lift all down to there that are not on offer: now, in two steps
_CLEARING = _block(2, 6, 6)  # whether any card is face down, and the same for the whole column
_HOPE = _block(2, 3, 9)  # last sequence or whole column, ranks missing, unseen cards of one of them
_FOOT = _block(3, 3, 3)  # sequences and prizes that want the last card, unseen copies of its follower
# A rank.
_MARKET = _block(4, 4, 4)  # which pair of counts, and each of them
_NEARNESS = _block(15, 8)  # the rank, its nearness
_SUPPLY = _block(9, 9)  # its unseen cards, and those of the rank below
# A suit.
_GATHERED = _block(PER_SUIT, 14)  # which set of cards, the ranks in it
# The state of the game.
_PHASE = _block(4, KINDS, 6)  # for whom, kind, deals left
_HOLES = _block(4, KINDS, 5)  # for whom, kind, empty columns
_DOWN = _block(4, 26)  # for whom, face-down cards
_FINISHED = _block(4, 9)  # for whom, runs
FEATURES = sum(_blocks)

_NIBBLES = 0x1111111111111111


@helper
def list_own(piles: Array, top: int, own: Array) -> int:
    """Fill `own` with a column's own features, and return their number."""
    run = piles[top]
    if run.suit == NO_SUIT:
        own[0] = _BARE + min(run.size, 6)
        return 1
    count = depth = runs = all_runs = 0
    while run.suit != NO_SUIT and count < MOST_OWN - 6:
        level = min(depth, 3)
        own[count] = _RUN + (level * LINKS + run.link) * 14 + run.high
        count += 1
        if run.high > run.low:
            own[count] = _SPAN + run.high * 14 + run.low
            own[count + 1] = _LENGTH + min(depth, 2) * 14 + run.high - run.low
            count += 2
        if runs == 0:
            own[count] = _END + level * 14 + run.low
            count += 1
        runs, all_runs = runs + 1, all_runs + 1
        if run.link != OFF_SUIT:
            own[count] = _SEQUENCE + (level * 3 + _base(run)) * 5 + min(runs, 5) - 1
            count, depth, runs = count + 1, depth + 1, 0
        run = piles[run.below]
    own[count] = _SHAPE + piles[top].down * 7 + min(depth, 6)
    own[count + 1] = _PIECES + (piles[top].down > 0) * 12 + min(all_runs, 11)
    return count + 2


@helper
def _base(head: Struct) -> int:
    """What a sequence lies on: nothing, a face-down card or another sequence."""
    return int(min(head.link, ON_HIDDEN + 1))


@helper
def summarise(piles: Array, top: int, summary: Struct) -> None:
    counts, cards, run = summary.counts, summary.cards, piles[top]
    for i in range(8):
        counts[i] = cards[i] = 0
    for i in range(_NEAR):
        summary.offers[i] = summary.wants[i] = summary.lies[i] = summary.partners[i] = summary.places[i] = 0
    summary.follower = 0 if run.suit == NO_SUIT else 16 * run.suit + run.low - 1
    summary.hidden = run.down > 0
    depth = runs = all_runs = needs = 0
    while run.suit != NO_SUIT:
        level, wanted = min(depth, 2), run.high + 1
        _gather(cards, run, depth, all_runs)
        if all_runs < _NEAR:
            summary.partners[all_runs] = 16 * run.suit + wanted
            summary.places[all_runs] = 1 + level * 3 + (run.link >= OFF_SUIT) + (run.link >= ON_HIGHER)
        if runs == 0:
            counts[_OFFERS + level] += 1 << 4 * run.low
            if depth < _NEAR:
                summary.offers[depth] = run.low
        runs, all_runs, needs = runs + 1, all_runs + 1, needs | 1 << wanted
        if run.link == OFF_SUIT:
            counts[_SEAMS] += (depth == 0) << 4 * wanted
        else:
            counts[_PRIZES if depth == 0 and run.link <= ON_HIDDEN else _WANTS + level] += 1 << 4 * wanted
            if depth < _NEAR:
                summary.needs[depth], summary.wants[depth] = needs, wanted
                summary.lies[depth] = 1 + 2 * _base(run) + (runs > 1)
            depth, runs = depth + 1, 0
        run = piles[run.below]
    for i in range(min(depth, _NEAR), _NEAR + 1):
        summary.needs[i] = needs


@helper
def _gather(cards: Array, run: Struct, depth: int, runs_above: int) -> None:
    foot, head = 1 << 16 * run.suit + run.low, 1 << 16 * run.suit + run.high
    joined = head - foot
    cards[_WITHIN] |= (joined | head) * (depth == 0)
    cards[_WITHIN + 1] |= (joined | head) * (depth <= 1)
    cards[_SHOWN] |= joined | head
    cards[_JOINED] |= joined * (depth <= 1)
    cards[_JOINED + 1] |= joined
    cards[_FEET] |= foot * (runs_above == 0)
    cards[_FEET + 1] |= foot * (depth == 0)
    cards[_FEET + 2] |= foot


@helper
def uncovered(summary: Struct, offered: int) -> int:
    """The ranks that a column could offer, if each run that wants one of those `offered` could go there."""
    first = (summary.needs[0] & ~offered == 0) << summary.offers[1]
    return int(first | (summary.needs[1] & ~offered == 0) << summary.offers[2])


@helper
def list_ranks(survey: Struct) -> None:
    """Fill in each rank's features, and `survey.nearness`: how near the rank is to being on offer."""
    counts = survey.counts
    now, covered, buried = _capped(counts[_OFFERS]), _capped(counts[_OFFERS + 1]), _capped(counts[_OFFERS + 2])
    pairs = (
        now << 2 | _capped(counts[_WANTS]),
        covered << 2 | _capped(counts[_WANTS + 1]),
        buried << 2 | _capped(counts[_WANTS + 2]),
        _capped(counts[_PRIZES]) << 2 | _capped(counts[_SEAMS]),
    )
    for group in range(RANK_GROUPS):
        rank, features = group + 2, survey.ranks[group]
        deep = _COVERED if covered >> 4 * rank & 3 else _ABSENT - (buried >> 4 * rank & 3 > 0)
        steps = (survey.open[0] >> rank & 1) + (survey.open[1] >> rank & 1) + (now >> 4 * rank + 1 & 1)
        nearness = _ABOVE_KING if rank > KING else _TWO_STEPS - steps if survey.open[2] >> rank & 1 else deep
        survey.nearness[rank] = nearness
        for pair in range(4):
            features[pair] = _MARKET + 16 * pair + (pairs[pair] >> 4 * rank & 15)
        features[4] = _NEARNESS + rank * 8 + nearness
        features[5] = _SUPPLY + survey.unseen_ranks[rank] * 9 + survey.unseen_ranks[rank - 1]


@helper
def _capped(counts: int) -> int:
    """Each of sixteen packed counts, but at most 3."""
    return (counts | 3 * ((counts >> 2 | counts >> 3) & _NIBBLES)) & 3 * _NIBBLES


@helper
def list_column(survey: Struct, summary: Struct, features: Array) -> None:
    cards, now, soon = survey.cards, ~survey.open[0], ~survey.open[2]
    for i in range(_NEAR):
        features[i] = _LANDING + (i * 7 + summary.lies[i]) * 8 + survey.nearness[np.uint8(summary.wants[i])]
        partner = np.uint8(summary.partners[i])
        nearness = (cards[_FEET] >> partner & 1) + (cards[_FEET + 1] >> partner & 1) + (cards[_FEET + 2] >> partner & 1)
        features[_NEAR + i] = _PARTNER + (summary.places[i] * 4 + nearness) * 3 + min(survey.unseen[partner], 2)
    for depth in range(2):
        needs = summary.needs[depth]
        features[6 + depth] = _MISSING + (depth * 4 + min(bits_in(needs & now), 3)) * 4 + min(bits_in(needs & soon), 3)
    needs = summary.needs[_NEAR]
    features[8] = _CLEARING + (summary.hidden * 6 + min(bits_in(needs & now), 5)) * 6 + min(bits_in(needs & soon), 5)
    features[9] = _HOPE + _hope(survey, summary.needs[0] & now)
    features[10] = _HOPE + 3 * 9 + _hope(survey, needs & soon)
    end = 4 * summary.offers[0]
    wanted = min(survey.counts[_WANTS] >> end & 15, 2) * 3 + min(survey.counts[_PRIZES] >> end & 15, 2)
    features[11] = _FOOT + wanted * 3 + min(survey.unseen[np.uint8(summary.follower)], 2)


@helper
def _hope(survey: Struct, missing: int) -> int:
    return int(min(bits_in(missing), 2) * 9 + survey.unseen_ranks[lowest_bit(missing | 1 << 15)])


@helper
def list_suits(survey: Struct) -> None:
    for suit in range(SUITS):
        for which in range(PER_SUIT):
            ranks = bits_in(survey.cards[which] >> 16 * suit & 0xFFFF)
            survey.suits[suit, which] = _GATHERED + which * 14 + ranks


@helper
def list_context(survey: Struct, position: Struct, kind: int) -> None:
    for whom in range(4):
        features = survey.context[whom]
        features[0] = _PHASE + (whom * KINDS + kind) * 6 + position.deals
        features[1] = _HOLES + (whom * KINDS + kind) * 5 + min(position.holes, 4)
        features[2] = _DOWN + whom * 26 + (position.down + 1) // 2
        features[3] = _FINISHED + whom * 9 + position.runs
