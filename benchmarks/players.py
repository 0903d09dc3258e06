"""Whole games by players of three strengths, for any game."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Any

from benchmarks.amateur import amateur_moves
from solitaire import Game, catalog
from solitaire.core.rules import Rules
from solitaire.core.tree import Tree
from solitaire.slide.advisor.effects import Effect, live_ranks, pairs
from solitaire.slide.rules import Position

PLAYERS = ("advisor", "amateur", "random")
_LONGEST = 150
"""The moves after which an amateur or a random player gives up."""


def whole_game(game: str, seed: int, player: str) -> Tree[Any]:
    tree, dice = catalog.deal(game, str(seed)), random.Random(str(seed))
    if player == "advisor":
        follow_hints(tree)
    else:
        amateur = amateur_moves if catalog.KITS[game].family == "spider" else _slide_amateur
        moves = (amateur if player == "amateur" else _random_moves)(tree.rules, tree.position, dice)
        for move in islice(moves, _LONGEST):
            tree.play([move])
    return tree


def follow_hints(tree: Tree[Any]) -> None:
    game = Game(tree)
    while move := game.hint().move:
        game.play(move)


def _random_moves(rules: Rules[Any], position: Any, dice: random.Random) -> Iterator[str]:
    while legal := rules.legal(position):
        move, position, _ = rules.play(position, dice.choice(legal))
        yield move


def _slide_amateur(rules: Rules[Any], position: Position, dice: random.Random) -> Iterator[str]:
    """It looks one move ahead: any set, then keeping ranks alive, then pairs and recycles."""

    def appeal(effect: Effect) -> float:
        lined = sum(pairs(effect.after, rank) for rank in live_ranks(effect.after))
        return 10 * len(effect.sets) - 4 * bool(effect.ruined) + lined + bool(effect.recycled) + dice.random()

    while legal := rules.legal(position):
        move, position, _ = max((Effect(position, rules.play(position, move)) for move in legal), key=appeal).step
        yield move
