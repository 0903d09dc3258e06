"""Whole games of Spider by the advisor's kernels, without Python in the loop, for tuning and training.

The search sees only unknown cards where the table has face-down ones. The decks come from NumPy's generator, so
none of them is a seed that a benchmark or a player could use.
"""

from typing import NamedTuple

import numpy as np

from solitaire.search.jit import Array, Record, helper, kernel
from solitaire.spider.kernels.beam import Beam, new_beam
from solitaire.spider.kernels.facts import MAX_FACTS, list_facts
from solitaire.spider.kernels.layout import COLUMNS, NO_SUIT, RUNS_TO_WIN, UNKNOWN_RANK
from solitaire.spider.kernels.plan import NO_PLAN, STRATA, best_plan, phase_of
from solitaire.spider.kernels.tables import lay_out
from solitaire.spider.kernels.value import Judge, new_judge

MAX_PLANS = 64
NEVER = 1e9
_PATIENCE = 3
_WIDER = 6


class Diary(NamedTuple):
    """The table that each plan of a game ended in, as the network's inputs."""

    facts: Array
    counts: Array
    phases: Array


class Starts(NamedTuple):
    """The table that each plan of a game began from: its rows, and their number, deals, runs and unseen cards."""

    rows: Array
    numbers: Array


class Outcome(NamedTuple):
    won: float
    """1, 0, or the chance of winning a game that was cut short."""
    turned: int
    plans: int


class Player:
    def __init__(self, weights: Array, network: tuple[Array, Array], width: int) -> None:
        no_stock = np.zeros((0, COLUMNS, 2), np.int64)
        narrow, wide = (new_beam(weights, no_stock, STRATA, w, 400 * w, keep_all=True) for w in (width, _WIDER * width))
        self._beams = narrow, wide
        self._judge, self._merits, self._width = new_judge(*network), np.zeros(400 * _WIDER * width), width
        self.starts = Starts(np.zeros((MAX_PLANS, 104, 4), np.int64), np.zeros((MAX_PLANS, 3 + 16), np.int64))
        self.diary = Diary(np.zeros((MAX_PLANS, MAX_FACTS), np.uint16), *np.zeros((2, MAX_PLANS), np.int64))

    def play(self, number: int, suits: int = 4, sure: float = NEVER) -> Outcome:
        """The game is cut short once the log-odds of winning pass `sure`."""
        order = np.random.default_rng(number).permutation(104)
        deck = np.stack([order % 13 + 1, order // 13 % suits], axis=1)
        self._judge.unseen[:] = [suits, *[8] * 13, 0, 0]
        return Outcome(*_play(self._beams, self._judge, self._merits, self._width, deck, self.starts, self.diary, sure))


@kernel
def _play(
    beams: tuple[Beam, Beam],
    judge: Judge,
    merits: Array,
    width: int,
    deck: Array,
    starts: Starts,
    diary: Diary,
    sure: float,
) -> tuple[float, int, int]:
    rows = starts.rows[0]
    count, deals, runs, plans = _opening(deck, rows, judge.unseen), 5, 0, 0
    failed = False
    while runs < RUNS_TO_WIN:
        beam = beams[1] if failed else beams[0]
        for i in range(len(beam.seen)):
            beam.seen[i] = 0
        free = lay_out(beam.weights, beam.piles, beam.tables, rows[:count], deals, runs)
        root = beam.tables[0]
        end = 0
        if not _has_bared_card(beam.piles, root) and root.runs < RUNS_TO_WIN:
            end = best_plan(beam, judge, merits, free, width * (_WIDER if failed else 1), _PATIENCE * (1 + failed))
            if end == NO_PLAN and failed:
                return 0.0, 44 - root.down, plans
            failed = end == NO_PLAN
            if failed:
                continue
            if merits[end] > sure:
                return 1 / (1 + np.exp(-merits[end])), 44, plans
            if root.deals or beam.tables[end].down < root.down:
                numbers, rows = starts.numbers[plans], starts.rows[plans + 1]
                numbers[0], numbers[1], numbers[2] = count, deals, runs
                for i in range(len(judge.unseen)):
                    numbers[3 + i] = judge.unseen[i]
                plans = _write_diary(diary, plans, judge, beam.piles, root, beam.tables[end])
            dealing = root.deals > 0 and beam.tables[end].down == root.down
        else:
            dealing = False
        runs, count = beam.tables[end].runs, _turn_up(beam.piles, beam.tables[end], deck, rows, judge.unseen)
        if dealing:
            for column in range(COLUMNS):
                count = _show(rows, count, column, deck[104 - 10 * deals + column], 0, judge.unseen)
            deals -= 1
    return 1.0, 44, plans


@helper
def _write_diary(diary: Diary, plans: int, judge: Judge, piles: Array, root: Record, table: Record) -> int:
    diary.phases[plans] = phase_of(root, table)
    diary.counts[plans] = list_facts(judge.facts, judge.unseen, piles, table, diary.phases[plans])
    for i in range(diary.counts[plans]):
        diary.facts[plans, i] = judge.facts[i]
    return plans + 1


@helper
def _row(rows: Array, at: int, column: int, rank: int, suit: int, on_hidden: int) -> int:
    rows[at, 0], rows[at, 1], rows[at, 2], rows[at, 3] = column, rank, suit, on_hidden
    return at + 1


@helper
def _show(rows: Array, at: int, column: int, card: Array, on_hidden: int, unseen: Array) -> int:
    unseen[card[0]] -= 1
    return _row(rows, at, column, card[0], card[1], on_hidden)


@helper
def _opening(deck: Array, rows: Array, unseen: Array) -> int:
    for i in range(44):
        _row(rows, i, i % COLUMNS, UNKNOWN_RANK, NO_SUIT, i >= COLUMNS)
    for i in range(44, 54):
        _show(rows, i, i % COLUMNS, deck[i], 1, unseen)
    return 54


@helper
def _has_bared_card(piles: Array, table: Record) -> bool:
    bared = False
    for column in range(COLUMNS):
        bared |= table.columns[column] != 0 and piles[table.columns[column]].suit == NO_SUIT
    return bared


@helper
def _turn_up(piles: Array, table: Record, deck: Array, rows: Array, unseen: Array) -> int:
    """Write a table out as rows, with its bared cards face up."""
    count = 0
    for column in range(COLUMNS):
        top = piles[table.columns[column]]
        pile = top
        while pile.size:
            for rank in range(pile.low, pile.high + 1):
                depth = pile.size - 1 - (rank - pile.low)
                _row(rows, count + depth, column, rank, pile.suit, 0 < depth <= top.down)
            pile = piles[pile.below]
        if top.size and top.suit == NO_SUIT:
            _show(rows, count + top.down, column, deck[column + COLUMNS * top.down], top.down > 0, unseen)
        count += top.size
    return count
