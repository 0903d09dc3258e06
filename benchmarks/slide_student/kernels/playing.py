"""How the model student chooses its moves, and plays hands to their end."""

from typing import NamedTuple

import numpy as np

from benchmarks.slide_student.kernels.judgement import BLANK, move_worth, table_worth
from solitaire.search.hashing import mix
from solitaire.search.jit import Array, Struct, helper, kernel, subroutine
from solitaire.slide.kernels.hands import HAND, MOVES, PER_WORD, is_distinct, is_over, nibble, play, put_in_stock

KEPT = 3
"""How many lines it keeps in mind when it looks ahead."""
_LINE = np.dtype([(name, "i8") for name in ("first", "earned", "total")])
_TIES = 16


class Mind(NamedTuple):
    weights: Array
    hands: Array
    """Where the lines in mind end, before and after one more move, each with a last hand to work in."""
    lines: Array
    """Each line's first move, the worth of its moves, and the sum of the worths of the tables on its way."""
    scratch: Array


def new_mind(weights: Array) -> Mind:
    return Mind(weights, np.zeros((2, KEPT + 1), HAND), np.zeros((2, KEPT), _LINE), np.zeros(1, HAND))


@kernel
def play_hands(mind: Mind, hands: Array, unseen: int, shuffled: int, gaps: bool, seed: int, moves: Array) -> None:
    """Play each hand in place, until it ends or its row of `moves` is full.

    The first `shuffled` cards of its stock are put in a random order first. The `unseen` cards after the first are
    blanked out of the copy that the student is given.
    """
    for number in range(len(hands)):
        hand, dice = hands[number], mix(seed + mix(number + 1))
        _shuffle(hand, shuffled, dice)
        for made in range(moves.shape[1]):
            if is_over(hand):
                break
            mind.hands[0, 0] = hand
            for place in range(1, unseen - made + 1):
                put_in_stock(mind.hands[0, 0], place, BLANK)
            depth = 1 if made < unseen else 1 + mind.weights[0].ahead
            moves[number, made] = _choose(mind, depth, gaps, mix(dice + made))
            play(hand, moves[number, made], gaps)


@helper
def _shuffle(hand: Struct, cards: int, dice: int) -> None:
    for place in range(1, cards):
        dice = mix(dice + place)
        other = (dice >> 8 & 0xFFFFFF) % (place + 1)
        rank = nibble(hand.stock[place // PER_WORD], place % PER_WORD)
        put_in_stock(hand, place, nibble(hand.stock[other // PER_WORD], other % PER_WORD))
        put_in_stock(hand, other, rank)


@subroutine
def _choose(mind: Mind, depth: int, gaps: bool, dice: int) -> int:
    """The first move of the best line of `depth` moves from the mind's first hand. Dice settle ties."""
    weights, size, best, chosen = mind.weights[0], 1, -(2**60), 0
    mind.lines[0, 0].earned = mind.lines[0, 0].total = 0
    for level in range(depth):
        hands, lines, kept = mind.hands[~level & 1], mind.lines[~level & 1], 0
        for at in range(size):
            before, line = mind.hands[level & 1, at], mind.lines[level & 1, at]
            for move in range(MOVES):
                if not is_distinct(before, move):
                    continue
                hands[KEPT] = before
                after, dice = hands[KEPT], mix(dice + 1)
                play(after, move, gaps)
                first, earned = line.first if level else move, line.earned + move_worth(before, after, weights)
                worth = _TIES * (earned + table_worth(after, weights, mind.scratch, gaps))
                total = line.total + worth + (dice & _TIES - 1)
                if level == depth - 1 or is_over(after):
                    total += worth * (depth - 1 - level)
                    if total > best:
                        best, chosen = total, first
                    continue
                place = kept if kept < KEPT else _worst(lines)
                if kept < KEPT or total > lines[place].total:
                    hands[place] = after
                    lines[place].first, lines[place].earned, lines[place].total = first, earned, total
                    kept = min(kept + 1, KEPT)
        size = kept
    return chosen


@helper
def _worst(lines: Array) -> int:
    worst = 0
    for at in range(len(lines)):
        if lines[at].total < lines[worst].total:
            worst = at
    return worst
