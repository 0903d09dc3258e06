"""The choices that the lessons are about.

A *case* lists the pairs of lines on a table that differ in one respect: first the line that a rule picks, and then the
other. It looks only at the cards, never at a value, so its pairs are a fair test of the rule. The words for each are in
`solitaire.spider.course.reasons`.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import permutations, product

from solitaire.core.cards import KING, Card
from solitaire.spider.course.lines import Line, Move, free_ranks, pieces
from solitaire.spider.rules import COLUMNS, Position, shifts
from tuning.spider_course.tables import Table

Pairs = Iterator[tuple[Line, Line]]
CASES: dict[str, Callable[[Table], Pairs]] = {}
JUST_DEAL = Line(deals=True)


def case(find: Callable[[Table], Pairs]) -> Callable[[Table], Pairs]:
    CASES[find.__name__.replace("_", "-")] = find
    return find


def _fits(move: Move, position: Position) -> bool:
    """Whether the cards of a move could go on some card in this position."""
    card = move.before.columns[move.shift.source][-len(move.cards)]
    return any(
        position.columns[shift.target] and position.columns[shift.source][-(shift.cards or 1)] == card
        for shift in shifts(position)
    )


def _rivals(firsts: list[Line], seconds: list[Line]) -> Pairs:
    """Pairs of single moves that need the same card, so that either rules the other out."""
    for a, b in product(firsts, seconds):
        same_place = a.last.shift.target == b.last.shift.target and a.last.shift.source != b.last.shift.source
        if same_place and not _fits(a.last, b.last.after) and not _fits(b.last, a.last.after):
            yield a, b


def _rival_turns(table: Table) -> Pairs:
    """Rivals that each turn a card, and carry as many."""
    turns = [] if table.empty else table.turns
    return ((a, b) for a, b in _rivals(turns, turns) if len(a.last.cards) == len(b.last.cards))


def _apart_turns(table: Table) -> Pairs:
    """Pairs of turns that share no column, and are both in suit or both not."""
    for a, b in permutations([] if table.empty else table.turns, 2):
        if a.joins == b.joins and len({*a.last.shift[:2], *b.last.shift[:2]}) == 4:
            yield a, b


def _is_quiet(line: Line) -> bool:
    return not (line.turns or line.empties or line.finishes)


def _leads_on(table: Table, line: Line) -> bool:
    """Whether, after a line, one move could turn a card or empty a column."""
    return any(move.turns or move.left == "nothing" for move in table.moves(line.last.after))


def _then(table: Table, line: Line, last: Line) -> Line | None:
    """A line followed by the move that `last` ends with, if those cards can still make it."""
    end = last.last
    for move in table.moves(line.last.after, {end.shift.source}):
        if (move.shift.source, move.cards, move.onto, move.turns) == (end.shift.source, end.cards, end.onto, end.turns):
            return Line((*line.moves, move))
    return None


def _is_time_to_deal(table: Table) -> bool:
    """Whether the stock can deal, and no three moves turn a card or empty a column."""
    return table.can_deal and not table.turns and all(map(_is_quiet, table.lines(3)))


def _has_join(table: Table) -> bool:
    return any(line.joins > 0 for line in table.singles)


def _shortest(lines: list[Line]) -> list[Line]:
    return [line for line in lines if len(line.moves) == len(lines[0].moves)]


def _is_king(line: Line) -> bool:
    return line.moves[0].head.rank == KING


# Turning cards, and empty columns.


@case
def dig(table: Table) -> Pairs:
    if table.can_deal and not table.turns and not any(line.empties for line in table.singles):
        digs = [line for line in table.lines(4) if line.turns and not line.finishes]
        yield from ((line, JUST_DEAL) for line in _shortest(digs) if all(move.onto for move in line.moves))


@case
def turn_not_join(table: Table) -> Pairs:
    joins = [line for line in table.singles if line.joins > 0 and _is_quiet(line) and not table.empty]
    yield from ((a, b) for a, b in _rivals(table.turns, joins) if not _leads_on(table, b))


@case
def empty_not_turn(table: Table) -> Pairs:
    emptying = [line for line in table.singles if line.empties > 0 and not line.finishes and not table.empty]
    yield from ((a, b) for a, b in _rivals(emptying, table.turns) if a.joins == b.joins)


@case
def empty_not_deal(table: Table) -> Pairs:
    if table.can_deal and not table.turns and not any(line.empties for line in table.singles):
        lines = [line for line in table.lines(3) if line.empties > 0 and not line.turns and not line.finishes]
        yield from ((line, JUST_DEAL) for line in _shortest(lines))


@case
def spend_last(table: Table) -> Pairs:
    yield from ((a, b) for a, b in product(table.turns, table.spending_turns) if not _fits(b.last, table.position))


def _fills(table: Table) -> list[Line]:
    """The single moves that fill the empty column and turn no card, each with the deal after it."""
    if not table.empty or not table.deals or table.turns:
        return []
    return [line.then_deal for line in table.singles if line.empties < 0 and not line.turns]


@case
def spend_to_turn(table: Table) -> Pairs:
    yield from ((a, b) for a, b in product(table.spending_turns, _fills(table)) if not _is_king(a) and not _is_king(b))


def _stranding_joins(table: Table, most: int) -> list[Line]:
    """Lines that fill the empty column in order to make one join, and have no way to win it back."""
    return [
        line
        for line in table.lines(most)
        if not line.moves[0].onto and line.empties < 0 and line.joins == 1 and line.last.joins
        if not (line.turns or line.finishes) and line.moves[0].shift.target not in _sources(line)
        if not _leads_on(table, line)
    ]


def _sources(line: Line) -> set[int]:
    return {move.shift.source for move in line.moves}


@case
def spend_not_join(table: Table) -> Pairs:
    if table.spending_turns and not table.turns:
        yield from ((a, b) for a, b in product(table.spending_turns, _stranding_joins(table, 2)) if not _is_king(a))


# Which card to turn.


@case
def suit(table: Table) -> Pairs:
    yield from ((a, b) for a, b in _rival_turns(table) if a.joins > b.joins and a.last.down == b.last.down)


@case
def suit_not_short(table: Table) -> Pairs:
    yield from ((a, b) for a, b in _rival_turns(table) if a.joins > b.joins and a.last.down > b.last.down)


@case
def short(table: Table) -> Pairs:
    yield from ((a, b) for a, b in _rival_turns(table) if a.joins == b.joins and a.last.down < b.last.down)


def _chained(table: Table) -> Pairs:
    """Pairs of turns in which the second's only place is on the cards that the first moves off suit."""
    for a, b in permutations([] if table.empty else table.turns, 2):
        places = [line for line in table.turns if line.last.shift.source == b.last.shift.source]
        if b.last.shift.target == a.last.shift.source and not a.joins and len(places) == 1:
            yield a, b


@case
def high_first(table: Table) -> Pairs:
    yield from ((a, b) for a, b in _chained(table) if not b.joins)


@case
def low_in_suit(table: Table) -> Pairs:
    yield from ((b, a) for a, b in _chained(table) if b.joins)


def _covers_last(line: Line) -> bool:
    return bool(line.last.onto and line.last.onto.rank not in free_ranks(line.last.after))


@case
def spare_rank(table: Table) -> Pairs:
    yield from ((a, b) for a, b in _apart_turns(table) if _covers_last(b) and not _covers_last(a))


@case
def unseen(table: Table) -> Pairs:
    """Of two last free cards, cover the one that fewer unseen cards would fit on."""
    for a, b in _apart_turns(table):
        ranks = Counter(card.rank for card in table.masked.unseen.elements())
        if _covers_last(a) and _covers_last(b) and ranks[a.last.head.rank] < ranks[b.last.head.rank]:
            yield a, b


def _news(table: Table, line: Line) -> tuple[Card, list[Move]]:
    """The card that a turn really shows, and the moves onto a card that it then makes or takes."""
    column, after = line.last.shift.source, table.rules.play(table.real, line.texts[0]).position
    return after.last(column), table.moves(after, {column})


@case
def undo(table: Table) -> Pairs:
    for a, b in _rival_turns(table):
        if a.joins == b.joins and any(move.turns for move in _news(table, a)[1]) and not _news(table, b)[1]:
            yield a, b


# Before a deal.


@case
def off_suit_turn(table: Table) -> Pairs:
    if table.can_deal and not _has_join(table) and not any(line.empties for line in table.singles):
        yield from ((line, JUST_DEAL) for line in table.turns)


def _off_suit_builds(table: Table) -> list[Line]:
    """The moves that put cards in order off suit, when nothing else is left to do. Each has the deal after it."""
    lines = [line.then_deal for line in table.singles if line.last.left == "out-of-order"]
    return lines if lines and not _has_join(table) and _is_time_to_deal(table) else []


def _pieces_under(line: Line) -> int:
    return pieces(line.last.before, line.last.shift.target)


@case
def idle(table: Table) -> Pairs:
    yield from ((line, JUST_DEAL) for line in _off_suit_builds(table))


@case
def keep_clean(table: Table) -> Pairs:
    for line in _off_suit_builds(table):
        if _pieces_under(line) == 1 and pieces(table.position, line.last.shift.source) > 2:
            yield JUST_DEAL, line


@case
def join_deal(table: Table) -> Pairs:
    joins = [line for line in table.singles if line.joins > 0]
    yield from ((line.then_deal, JUST_DEAL) for line in joins if _is_time_to_deal(table))


def _two_places(table: Table) -> Pairs:
    """Pairs of places for the same cards, when it is time to deal. Each has the deal after it."""
    for a, b in permutations(table.singles, 2):
        same = (a.last.shift.source, a.last.cards) == (b.last.shift.source, b.last.cards)
        if same and a.last.left == "out-of-order" and _is_time_to_deal(table):
            yield a.then_deal, b.then_deal


@case
def suit_deal(table: Table) -> Pairs:
    yield from ((a, b) for a, b in _two_places(table) if a.joins > b.joins)


@case
def junk(table: Table) -> Pairs:
    yield from (
        (a, b)
        for a, b in _two_places(table)
        if not a.joins and not b.joins and _pieces_under(b) == 1 < _pieces_under(a) - 1
    )


@case
def junk_shift(table: Table) -> Pairs:
    for line in table.singles if table.can_deal else []:
        cleans = line.last.left == "off-suit" and pieces(line.last.after, line.last.shift.source) == 1
        if cleans and not line.joins and _pieces_under(line) > 2 and _is_time_to_deal(table):
            yield line.then_deal, JUST_DEAL


@case
def junk_turn(table: Table) -> Pairs:
    for a, b in _apart_turns(table):
        if not a.joins and _covers_last(a) == _covers_last(b) and _pieces_under(b) == 1 < _pieces_under(a) - 1:
            yield a, b


def _last_fills(table: Table) -> list[Line]:
    """The `_fills` of a table on which nothing joins, and no three moves turn a card or empty a column."""
    if table.spending_turns or not (fills := _fills(table)) or _has_join(table):
        return []
    return [] if any(line.turns or line.empties > 0 or line.finishes for line in table.lines(3)) else fills


@case
def fill_clean(table: Table) -> Pairs:
    for a, b in permutations(_last_fills(table), 2):
        left = [pieces(line.last.after, line.last.shift.source) for line in (a, b)]
        if left[0] == 1 and left[1] > 2 and not _is_king(a) and not _is_king(b):
            yield a, b


# Kings.


@case
def king_turn(table: Table) -> Pairs:
    if all(map(_is_king, table.spending_turns)):
        yield from product(table.spending_turns, (line for line in _fills(table) if not _is_king(line)))


@case
def king_waits(table: Table) -> Pairs:
    turns = [] if table.turns else table.spending_turns
    yield from ((a, b) for a, b in permutations(turns, 2) if _is_king(b) and not _is_king(a))


@case
def king_fill(table: Table) -> Pairs:
    yield from ((a, b) for a, b in permutations(_last_fills(table), 2) if _is_king(b) and not _is_king(a))


# Swapping.


def _swaps(table: Table) -> list[Line]:
    """The shortest lines that put more cards in suit by moving only cards that are in order, if any needs two moves."""
    ends = [table.position.face_up(column)[-table.position.run_length(column) - 1 :] for column in range(COLUMNS)]
    if not any(len(end) > 1 and end[0].rank == end[1].rank + 1 and end[0].suit != end[1].suit for end in ends):
        return []
    lines = [line for line in table.lines(3) if line.joins > 0 and _is_quiet(line) and len(line.moves) > 1]
    lines = [line for line in lines if all(move.left != "out-of-order" for move in line.moves)]
    return [] if _has_join(table) else _shortest(lines)


@case
def swap_one(table: Table) -> Pairs:
    yield from ((a, b) for a, b in join_deal(table) if a.last.left == "off-suit")


@case
def swap_deal(table: Table) -> Pairs:
    if table.can_deal and not table.turns:
        yield from ((line.then_deal, JUST_DEAL) for line in _swaps(table) if _is_time_to_deal(table))


def _parkings(table: Table) -> list[Line]:
    """The swaps whose first move is into the empty column, and whose last is out of it."""
    swaps = _swaps(table) if table.empty and not table.turns else []
    return [line for line in swaps if not line.moves[0].onto and line.last.shift.source == line.moves[0].shift.target]


@case
def park(table: Table) -> Pairs:
    if parkings := _parkings(table):
        yield from product(parkings, _stranding_joins(table, 3))


@case
def tidy(table: Table) -> Pairs:
    for parking, turn in product(_parkings(table) if table.spending_turns else [], table.spending_turns):
        if both := _then(table, parking, turn):
            yield both, turn


# Runs, and the last deal.


@case
def longer_run(table: Table) -> Pairs:
    joins = [line for line in table.singles if line.joins > 0 and table.can_deal]
    for a, b in permutations(joins, 2):
        lengths = [line.last.after.run_length(line.last.shift.target) for line in (a, b)]
        rivals = a.last.shift.source == b.last.shift.source or a.last.shift.target == b.last.shift.target
        if rivals and lengths[0] > lengths[1] + 2 and _is_time_to_deal(table):
            yield a.then_deal, b.then_deal


def _finishes(table: Table) -> list[Line]:
    """A shortest line of at most three moves that finishes a run and spends no empty column, or best wins one."""
    lengths = sorted(map(table.real.run_length, range(COLUMNS)))
    if lengths[-1] < 7 or (table.empty and lengths[-1] + lengths[-2] < KING):
        return []
    lines = (line for line in table.lines(3 - table.empty) if line.finishes and line.empties >= 0)
    return sorted(lines, key=lambda line: (len(line.moves), -line.empties))[:1]


@case
def finish(table: Table) -> Pairs:
    for line in _finishes(table) if table.turns else []:
        needed = {move.shift.target for move in line.moves}
        yield from ((line, turn) for turn in table.turns if turn.last.shift.target in needed and not turn.joins)


@case
def finish_deal(table: Table) -> Pairs:
    if table.can_deal and not table.turns:
        yield from ((line, JUST_DEAL) for line in _finishes(table))


@case
def run_waits(table: Table) -> Pairs:
    """Use a card of the run as a place for another before the run leaves."""
    for line in _finishes(table) if not table.empty else []:
        for use in table.lines(3) if len(line.moves) == 1 else []:
            if use.moves[0].shift.target in line.last.shift[:2] and use.joins > 0 and _is_quiet(use):
                both = _then(table, use, line)
                yield from [(both, line)] if both and both.finishes and len(use.moves) > 1 else []


@case
def last_clean(table: Table) -> Pairs:
    if table.deals == 1:
        yield from ((JUST_DEAL, line) for line in _off_suit_builds(table) if _pieces_under(line) == 1)


@case
def last_empty(table: Table) -> Pairs:
    if not table.deals and not table.empty:
        emptying = [line for line in table.singles if line.empties > 0 and not line.finishes]
        yield from _rivals(emptying, [line for line in table.singles if line.joins > 0 and _is_quiet(line)])
