"""A player's own mistakes, as puzzles."""

import hashlib
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any

from solitaire import catalog
from solitaire.core.cards import Deck
from solitaire.core.puzzles import LONGEST_TEXT, OWN, OwnMistake, Puzzle
from solitaire.core.tree import Tree
from solitaire.search.definition import GameDefinition
from solitaire.study.coach.results import Mistake

_MOST_MOVES = 3_000
"""How many of a game's moves are searched for its mistakes."""


def mistakes_in(
    definition: GameDefinition[Any],
    deck: Deck,
    moves: Sequence[str],
    mistakes: Sequence[Mistake],
    now: float,
    source: str,
) -> Iterator[OwnMistake]:
    """The puzzles from a game's mistakes and blunders, not inaccuracies. A position always gets the same id."""
    tree = Tree(definition.rules, deck)
    for mistake in sorted(
        (mistake for mistake in mistakes if mistake.grade != "inaccuracy"), key=lambda mistake: mistake.move
    ):
        for move in moves[tree.depth : mistake.move - 1]:
            tree.play([move])
        record, better = catalog.puzzle_rules_of(definition.rules.id).record(tree), " ".join(mistake.better)
        if better and max(len(record), len(better)) <= LONGEST_TEXT:
            played = moves[mistake.move - 1]
            yield OwnMistake(
                definition.rules.id, _name(record), now, record, played, better, mistake.kind, mistake.cost, source
            )


def made_in(definition: GameDefinition[Any], tree: Tree[Any], mistakes: Sequence[OwnMistake]) -> list[str]:
    """The ids of those mistakes that were made in this game."""
    tree = copy(tree)
    tree.seed, tree.kpat, tree.line = None, None, tree.line[:]
    played, names = {mistake.played for mistake in mistakes}, set()
    for parent in {node.parent for node in tree.nodes[:_MOST_MOVES] if node.step.move in played}:
        tree.go_to(parent)
        names.add(_name(catalog.puzzle_rules_of(definition.rules.id).record(tree)))
    return [mistake.id for mistake in mistakes if mistake.id in names]


def _name(record: str) -> str:
    return OWN + hashlib.sha256(record.encode()).hexdigest()[:12]


def as_puzzle(mistake: OwnMistake) -> Puzzle:
    return Puzzle(mistake.id, mistake.record, "best", 0, tuple(mistake.better.split()), (mistake.kind,))
