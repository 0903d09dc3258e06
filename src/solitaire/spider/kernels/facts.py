"""The value network's inputs: plain facts about a table, blind to the order of columns and the names of suits.

A *sequence* is a descending stack of any suits, made of one or more runs. Counts by rank are packed four bits to a
rank, and sets of cards fourteen bits to a suit.
"""

from solitaire.search.jit import Array, Record, helper
from solitaire.spider.kernels.layout import COLUMNS, KING, LINKS, NO_SUIT, OFF_SUIT, ON_HIDDEN, ON_HIGHER

PHASES = 12
"""For each number of deals left: a card has just been bared, or the deal is next."""
MAX_FACTS = 576

# Where each kind of fact begins among the inputs. Depth is the number of sequences lying on a run.
_RUN = 0  # depth, link, highest rank
_END = _RUN + 4 * LINKS * 14  # depth, lowest rank of a sequence
_LENGTH = _END + 4 * 14  # covered or not, length of a run
_SHAPE = _LENGTH + 2 * 14  # face-down cards, sequences, changes of suit
_BARED = _SHAPE + 6 * 6 * 4  # face-down cards beneath the bared one
_LIFT = _BARED + 6  # what the last sequence lies on, its runs, where it could go
_NEXT = _LIFT + 3 * 4 * 3  # the same for the sequence beneath it
_HOLES = _NEXT + 3 * 4 * 3  # phase, empty columns
_RUNS = _HOLES + PHASES * 5
_DOWN = _RUNS + 9
_SUITS = _DOWN + 23
_RANK = _SUITS + 5  # rank, columns that end in it
_SUPPLY = _RANK + 14 * 3  # unseen cards of a rank, sequences near the surface that wait for one
_REACH = _SUPPLY + 9 * 4  # ranks of a suit in the last sequences
_SHOWN = _REACH + 14  # ranks of a suit face up
_LUCK = _SHOWN + 14  # chance that an unseen card has somewhere to go
_PARTNER = _LUCK + 9  # depth, link, how near the card is that would continue a run's suit
_FOOT = _PARTNER + 3 * 3 * 4  # sequences in a column, whether any card is face down, the rank that it ends in
_MARKET = _FOOT + 3 * 2 * 14  # for a rank: deal next or not; sequences ending in it and waiting for it, by depth
_BALANCE = _MARKET + 2 * 3 * 3 * 3 * 3  # for a rank: sequences ending in it, waiting for it, and unseen cards
_LANDING = _BALANCE + 4 * 5 * 5  # deal next or not, a sequence's depth, what it lies on, how near a place for it is
_CLEARING = _LANDING + 2 * 4 * 3 * 5  # deal next or not, face-down cards, sequences, those with no place near, kings
FACTS = _CLEARING + 2 * 3 * 4 * 3 * 2


@helper
def list_facts(facts: Array, unseen: Array, piles: Array, table: Record, phase: int) -> int:
    """Fill `facts`, padded to a multiple of four with input 0, which no table has. Returns their number."""
    count, dealing = 0, phase & 1
    ends, run_ends = _ends(piles, table)
    offers, needs = _market(piles, table)
    waiting, reach, shown = 0, 0, 0
    for column in range(COLUMNS):
        top = table.columns[column]
        if piles[top].suit != NO_SUIT:
            count, heads, near, all_up = _column_facts(facts, count, piles, top, ends, run_ends)
            count = _clearing_facts(facts, count, piles, top, offers, dealing)
            waiting, reach, shown = waiting + heads, reach | near, shown | all_up
        elif piles[top].size:
            count = _note(facts, count, _BARED + piles[top].down)
    count = _rank_facts(facts, count, unseen, ends, waiting)
    count = _market_facts(facts, count, unseen, offers, needs, dealing)
    for suit in range(unseen[0]):
        count = _note(facts, count, _REACH + _ranks_in(reach, suit))
        count = _note(facts, count, _SHOWN + _ranks_in(shown, suit))
    count = _note(facts, count, _HOLES + phase * 5 + min(table.holes, 4))
    count = _note(facts, count, _RUNS + table.runs)
    count = _note(facts, count, _DOWN + table.down // 2)
    count = _note(facts, count, _SUITS + unseen[0])
    while count % 4:
        count = _note(facts, count, 0)
    return count


@helper
def _ends(piles: Array, table: Record) -> tuple[int, tuple[int, int, int]]:
    """How many columns end in each rank; and the last cards of runs: uncovered, in a last sequence, and anywhere."""
    ends = uncovered = near = anywhere = 0
    for column in range(COLUMNS):
        run, last = piles[table.columns[column]], True
        if run.suit != NO_SUIT:
            ends += 1 << 4 * run.low
            uncovered |= 1 << 14 * run.suit + run.low
        while run.suit != NO_SUIT:
            anywhere |= 1 << 14 * run.suit + run.low
            near |= last << 14 * run.suit + run.low
            last &= run.link == OFF_SUIT
            run = piles[run.below]
    return ends, (uncovered, near, anywhere)


@helper
def _column_facts(
    facts: Array, count: int, piles: Array, top: int, ends: int, run_ends: tuple[int, int, int]
) -> tuple[int, int, int, int]:
    """Also returns the ranks that its top two sequences wait for, and its cards in reach and in all, as bit sets."""
    depth = runs = changes = waiting = reach = shown = 0
    run = piles[top]
    while run.suit != NO_SUIT:
        level = min(depth, 3)
        count = _note(facts, count, _RUN + (level * LINKS + run.link) * 14 + run.high)
        if run.high > run.low:
            count = _note(facts, count, _LENGTH + min(depth, 1) * 14 + run.high - run.low)
        card = 14 * run.suit + run.high + 1
        if run_ends[2] >> card & 1:
            nearness = 1 + (run_ends[1] >> card & 1) + (run_ends[0] >> card & 1)
            kind = (run.link >= OFF_SUIT) + (run.link > OFF_SUIT)
            count = _note(facts, count, _PARTNER + (min(depth, 2) * 3 + kind) * 4 + nearness)
        if runs == 0:
            count = _note(facts, count, _END + level * 14 + run.low)
        runs += 1
        shown |= (2 << run.high) - (1 << run.low) << 14 * run.suit
        reach = reach if depth else shown
        if run.link == OFF_SUIT:
            changes += 1
        else:
            if depth < 2:
                count = _note(facts, count, (_NEXT if depth else _LIFT) + _lift(run, runs, ends, run_ends[0]))
                waiting += 1 << 4 * (run.high + 1) if depth == 0 or run.link == ON_HIDDEN else 0
            depth, runs = depth + 1, 0
        run = piles[run.below]
    count = _note(facts, count, _SHAPE + (piles[top].down * 6 + min(depth, 5)) * 4 + min(changes, 3))
    count = _note(facts, count, _FOOT + ((min(depth, 3) - 1) * 2 + (piles[top].down > 0)) * 14 + piles[top].low)
    return count, waiting, reach, shown


@helper
def _lift(head: Record, runs: int, ends: int, end_cards: int) -> int:
    under = min(head.link, ON_HIGHER - 1)
    fits = ends >> 4 * (head.high + 1) & 15 > 0
    in_suit = head.high < KING and end_cards >> 14 * head.suit + head.high + 1 & 1
    return int((under * 4 + min(runs, 4) - 1) * 3 + fits + in_suit)


@helper
def _rank_facts(facts: Array, count: int, unseen: Array, ends: int, waiting: int) -> int:
    playable, cards = 0, 1
    for rank in range(1, KING + 1):
        columns = ends >> 4 * rank & 15
        if columns:
            count = _note(facts, count, _RANK + rank * 3 + min(columns, 3) - 1)
        count = _note(facts, count, _SUPPLY + unseen[rank] * 4 + min(waiting >> 4 * rank & 15, 3))
        cards += unseen[rank]
        playable += unseen[rank] if ends >> 4 * (rank + 1) & 15 else 0
    return _note(facts, count, _LUCK + 9 * playable // cards)


@helper
def _market(piles: Array, table: Record) -> tuple[tuple[int, int, int], tuple[int, int]]:
    """For each rank, the sequences that end in it at depth 0, 1 and more, and that wait for it at depth 0 and more."""
    offer0 = offer1 = offer2 = need0 = need1 = 0
    for column in range(COLUMNS):
        run, depth, is_end = piles[table.columns[column]], 0, True
        while run.suit != NO_SUIT:
            end = is_end << 4 * run.low
            is_end = run.link != OFF_SUIT
            head = is_end << 4 * (run.high + 1)
            offer0, offer1, offer2 = (
                offer0 + end * (depth == 0),
                offer1 + end * (depth == 1),
                offer2 + end * (depth > 1),
            )
            need0, need1 = need0 + head * (depth == 0), need1 + head * (depth > 0)
            run, depth = piles[run.below], depth + is_end
    return (offer0, offer1, offer2), (need0, need1)


@helper
def _market_facts(
    facts: Array, count: int, unseen: Array, offers: tuple[int, int, int], needs: tuple[int, int], dealing: int
) -> int:
    all_offers, all_needs = offers[0] + offers[1] + offers[2], needs[0] + needs[1]
    for rank in range(2, KING + 1):
        offered = (dealing * 3 + _at(offers[0], rank, 2)) * 3 + _at(offers[1], rank, 2)
        count = _note(facts, count, _MARKET + (offered * 3 + _at(needs[0], rank, 2)) * 3 + _at(needs[1], rank, 2))
        balance = _at(all_offers, rank, 3) * 5 + _at(all_needs, rank, 4)
        count = _note(facts, count, _BALANCE + balance * 5 + (unseen[rank] + 1) // 2)
    return count


@helper
def _clearing_facts(
    facts: Array, count: int, piles: Array, top: int, offers: tuple[int, int, int], dealing: int
) -> int:
    run, depth, stranded, king = piles[top], 0, 0, 0
    while run.suit != NO_SUIT:
        if run.link != OFF_SUIT:
            rank = run.high + 1
            nearness = max(3 * _at(offers[0], rank, 1), 2 * _at(offers[1], rank, 1), _at(offers[2], rank, 1))
            lie = (dealing * 4 + min(depth, 3)) * 3 + min(run.link, ON_HIGHER - 1)
            count = _note(facts, count, _LANDING + lie * 5 + nearness + 4 * (run.high == KING))
            depth, stranded, king = depth + 1, stranded + (nearness < 2), king | (run.high == KING)
        run = piles[run.below]
    shape = (dealing * 3 + min((piles[top].down + 1) // 2, 2)) * 4 + min(depth, 4) - 1
    return _note(facts, count, _CLEARING + (shape * 3 + min(stranded, 2)) * 2 + king)


@helper
def _at(counts: int, rank: int, most: int) -> int:
    return min(counts >> 4 * rank & 15, most)


@helper
def _ranks_in(cards: int, suit: int) -> int:
    count = 0
    for rank in range(1, KING + 1):
        count += cards >> 14 * suit + rank & 1
    return count


@helper
def _note(facts: Array, count: int, fact: int) -> int:
    facts[count] = fact
    return count + 1
