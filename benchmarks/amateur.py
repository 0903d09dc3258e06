"""A greedy amateur at Spider, whose positions are like those that players ask about."""

import random
from collections.abc import Iterator
from typing import Any

from solitaire import catalog
from solitaire.core.rules import Rules, Step
from solitaire.core.tree import Tree
from solitaire.spider.notation import parse_move
from solitaire.spider.rules import COLUMNS, Position, is_progress

_POINTLESS, _FILLING, _DEALING = -1, 0, 1
_STOCK = 50
_PATIENCE = 1_000
"""Moves before giving up. On a few deals there is always another position that seems to gain something."""


def amateur_game(game: str, seed: str | int, deals: int) -> Tree[Any]:
    """A game of Spider, up to the moment when the stock has dealt this many times, or the amateur gives up."""
    tree = catalog.deal(game, str(seed))
    for move in amateur_moves(tree.rules, tree.position, random.Random(str(seed))):
        if len(tree.position.stock) <= _STOCK - COLUMNS * deals:
            break
        tree.play([move])
    return tree


def amateur_moves(rules: Rules[Any], position: Position, chance: random.Random) -> Iterator[str]:
    """Moves that gain most at once and lead to a new position. With nothing to gain, it fills columns and deals."""
    met = {position.columns}
    for _ in range(_PATIENCE):
        steps = [
            step for move in rules.legal(position) if (step := rules.play(position, move)).position.columns not in met
        ]
        appeals = [_appeal(position, step) + chance.random() / 2 for step in steps]
        if max(appeals, default=_POINTLESS) < 0:
            return
        move, position, _ = steps[appeals.index(max(appeals))]
        met.add(position.columns)
        yield move


def _appeal(position: Position, step: Step[Position]) -> int:
    """How much the amateur likes a move: it turns cards, joins suits, empties columns and lifts runs off misfits."""
    if not (shift := parse_move(step.move)):
        return _DEALING
    cards, target, count = position.columns[shift.source], position.columns[shift.target], shift.cards or 1
    head, whole = position.deck[cards[-count]], count == len(cards)
    if (whole and not target) or (target and count < position.run_length(shift.source)):
        return _POINTLESS
    on_face = len(cards) - count > position.down[shift.source]
    unfits = on_face and position.deck[cards[-count - 1]].rank != head.rank + 1
    joins = bool(target) and position.last(shift.target).suit == head.suit
    if gain := 3 * is_progress(step) + 2 * joins + whole + unfits:
        return _DEALING + 2 * gain - (not target) + 1
    return _FILLING if position.stock and not target else _POINTLESS
