"""A player's own mistakes, as puzzles."""

import hashlib
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from solitaire.core.cards import Deck
from solitaire.core.practice import LONGEST_TEXT, OWN, Mistake
from solitaire.core.tree import Tree
from solitaire.search.kit import Kit
from solitaire.study.coach import Slip
from solitaire.study.puzzles.board import poser_for
from solitaire.study.puzzles.puzzle import Puzzle

_MOST_MOVES = 3_000
"""How many of a game's moves are searched for its mistakes."""


def mistakes_in(
    kit: Kit[Any], deck: Deck, moves: Sequence[str], errors: Sequence[Slip], now: float, source: str
) -> Iterator[Mistake]:
    """Mistakes and blunders, but not inaccuracies. A table has one id, however often it is reviewed."""
    tree = Tree(kit.rules, deck)
    for slip in sorted((slip for slip in errors if slip.grade != "inaccuracy"), key=lambda slip: slip.move):
        for move in moves[tree.depth : slip.move - 1]:
            tree.play([move])
        record, better = poser_for(kit).record(tree), " ".join(slip.better)
        if better and max(len(record), len(better)) <= LONGEST_TEXT:
            played = moves[slip.move - 1]
            yield Mistake(kit.rules.id, _name(record), now, record, played, better, slip.kind, slip.cost, source)


def made_in(kit: Kit[Any], tree: Tree[Any], mistakes: Sequence[Mistake]) -> list[str]:
    """The ids of those mistakes that were made in this game."""
    tree = copy(tree)
    tree.seed, tree.kpat, tree.line = None, None, tree.line[:]
    played, names = {mistake.played for mistake in mistakes}, set()
    for parent in {node.parent for node in tree.nodes[:_MOST_MOVES] if node.step.move in played}:
        tree.go_to(parent)
        names.add(_name(poser_for(kit).record(tree)))
    return [mistake.id for mistake in mistakes if mistake.id in names]


def _name(record: str) -> str:
    return OWN + hashlib.sha256(record.encode()).hexdigest()[:12]


def as_puzzle(mistake: Mistake) -> Puzzle:
    return Puzzle(mistake.id, mistake.record, "best", 0, tuple(mistake.better.split()), (mistake.kind,))


def margin(mistake: Mistake) -> float:
    """It is put right by a plan that loses less than half as much."""
    return mistake.cost / 2
