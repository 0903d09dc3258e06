"""The games that are mined: those of a fair player who now and then loses the thread."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Any

from benchmarks.amateur import amateur_moves
from solitaire import catalog
from solitaire.core.tree import Tree
from solitaire.search.coaching import Depth, Moves
from solitaire.search.slices import finish
from solitaire.slide.effects import Effect

_LAPSES = 0.12
"""The share of Spider's plans in whose place the amateur makes a few moves."""
_LONGEST = 400
_SLIDE_CARE = (0, 0, 8, 16)
"""The coach plays a hand of Super Slide for so many moves, and then someone who only takes sets and spares ranks."""


def spider_tables(game: str, seed: str) -> Iterator[tuple[Tree[Any], Moves]]:
    """The game at each table where a plan begins, and the coach's plan there at a glance."""
    tree, dice, coach = catalog.deal(game, seed), random.Random(seed), catalog.DEFINITIONS[game].engine.coach()
    while tree.depth < _LONGEST and (
        plan := finish(coach.best_line(coach.see(tree.position), Depth.GLANCE, fresh=True))
    ):
        yield tree, plan
        lapse = dice.random() < _LAPSES and list(islice(amateur_moves(tree.rules, tree.position, dice), 3))
        for move in lapse or plan:
            tree.play([move])


def slide_tables(game: str, seed: str) -> Iterator[Tree[Any]]:
    tree, dice, coach = catalog.deal(game, seed), random.Random(seed), catalog.DEFINITIONS[game].engine.coach()
    care = dice.choice(_SLIDE_CARE)
    while (legal := tree.rules.legal(table := tree.position)) and tree.depth < _LONGEST:
        yield tree
        if tree.depth < care:
            tree.play(finish(coach.best_line(coach.see(table), Depth.GLANCE, fresh=True))[:1])
        else:
            effects = (Effect(table, tree.rules.play(table, move)) for move in legal)
            tree.play([max(effects, key=lambda one: (len(one.sets), not one.ruined, dice.random())).step.move])
