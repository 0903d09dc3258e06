"""The puzzles in one seed's game."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from benchmarks.amateur import amateur_moves
from benchmarks.greedy import is_easy_set
from solitaire import catalog
from solitaire.catalog import puzzle_rules_of
from solitaire.core.puzzles import Goal, Puzzle
from solitaire.core.rules import Rules, position_after, replay
from solitaire.core.tree import Tree
from solitaire.search.coaching import Depth, Moves
from solitaire.search.results import Limit
from solitaire.search.slices import finish
from solitaire.slide.effects import Effect
from solitaire.study.puzzles.start import PuzzleStart
from tuning.puzzles.games import slide_tables, spider_tables
from tuning.puzzles.vetting import LENGTHS, best_puzzle, goal_puzzle

_TALLEST = 24
"""The cards in a column that a phone still shows well."""
_APART = 10
"""The moves between two puzzles of one game, so that they are not the same one twice."""
_MOST_STOCK, _VARIED_STOCK, _FARTHEST_SET = 4, 3, 7
"""A hand's ending is a puzzle only while a person can work it out."""
_TEMPTING, _OVERTAKEN = (7, 15), 8
"""The moves at which a set is looked for that should wait for so many lower ranks."""
_BEST_UNTIL = {"spider4": 140, "spider2": 40, "spider1": 0, "slide": 1100, "slide-gaps": 260}
"""Judging plans is slow, so only the even deals below this number are mined for them."""
_ENDING_NODES = 600
_WIN_RUNS_LEFT, _WIN_NODES = 3, 2_000
Lead = tuple[Goal, Tree[Any], Moves]


def mine(game: str, number: int) -> list[Puzzle]:
    definition, seed = catalog.DEFINITIONS[game], f"puzzle {number}"
    leads = _spider_leads if definition.family == "spider" else _slide_leads
    found: dict[int, Puzzle] = {}
    for goal, tree, line in leads(game, seed, plans=number % 2 == 0 and number < _BEST_UNTIL[game]):
        if any(
            abs(tree.depth - depth) < _APART and (puzzle.goal == goal or depth == tree.depth)
            for depth, puzzle in found.items()
        ):
            continue
        board = PuzzleStart(definition, puzzle_rules_of(definition.rules.id), goal, tree.position)
        if puzzle := (best_puzzle if goal == "best" else goal_puzzle)(board, tree, line):
            found[tree.depth] = puzzle
    return list(found.values())


def _spider_leads(game: str, seed: str, *, plans: bool) -> Iterator[Lead]:
    definition, puzzle_rules = catalog.DEFINITIONS[game], puzzle_rules_of(game)
    for tree, plan in spider_tables(game, seed):
        start = tree.position
        if max(map(len, start.columns)) > _TALLEST:
            continue
        if definition.engine.all_seen(start):
            yield from _wins(tree)
        steps = replay(definition.rules, start, [move for move in plan if move != "deal"])
        goals: tuple[Goal, ...] = ("run", "empty", "turn")
        for goal in goals:
            reached = next(
                (at for at, step in enumerate(steps, 1) if puzzle_rules.meets(goal, start, step.position)), 0
            )
            if reached <= 2 * LENGTHS[goal].stop:
                yield goal, tree, plan[:reached]
        if plans and not definition.engine.all_seen(start):
            yield "best", tree, plan
            yield from _before_the_amateur_ends(tree)


def _before_the_amateur_ends(tree: Tree[Any]) -> Iterator[Lead]:
    """Where the amateur is about to deal or to turn a card, there is often something to be done first."""
    definition, dice = catalog.DEFINITIONS[tree.rules.id], random.Random(tree.depth)
    board, coach = (
        PuzzleStart(definition, puzzle_rules_of(definition.rules.id), "best", tree.position),
        definition.engine.coach(),
    )
    if steps := board.until_stop(tree.position, islice(amateur_moves(definition.rules, tree.position, dice), 8))[:-1]:
        with _variation(tree, [step.move for step in steps]):
            yield "best", tree, finish(coach.best_line(coach.see(tree.position), Depth.GLANCE, fresh=True))


@contextmanager
def _variation(tree: Tree[Any], moves: list[str]) -> Iterator[None]:
    tree.play(moves)
    yield
    tree.undo()


def _wins(tree: Tree[Any]) -> Iterator[Lead]:
    definition, table = catalog.DEFINITIONS[tree.rules.id], tree.position
    if sum(map(len, table.columns)) <= 13 * _WIN_RUNS_LEFT:
        moves = definition.engine.solve(table, Limit(seconds=None, nodes=_WIN_NODES, shortest=True)).moves
        if definition.rules.is_win(position_after(definition.rules, table, moves)) and len(moves) in LENGTHS["win"]:
            yield "win", tree, moves


def _slide_leads(game: str, seed: str, *, plans: bool) -> Iterator[Lead]:
    """A set is seldom hard to make, so each move that could have been played near a hand's end is looked at."""
    definition = catalog.DEFINITIONS[game]
    coach = definition.engine.coach()
    for tree in slide_tables(game, seed):
        if plans and tree.depth in _TEMPTING and _early_set_on_offer(definition.rules, tree.position):
            yield "best", tree, finish(coach.best_line(coach.see(tree.position), Depth.GLANCE, fresh=True))
        if len(tree.position.stock) > _MOST_STOCK or not definition.engine.all_seen(tree.position):
            continue
        plan, scoring = _solved(tree) if plans else ((), [])
        if scoring and scoring[-1] <= _FARTHEST_SET:
            yield "best", tree, plan[:1]
        for move in definition.rules.legal(tree.position) if len(tree.position.stock) <= _VARIED_STOCK else ():
            with _variation(tree, [move]):
                board = PuzzleStart(definition, puzzle_rules_of(definition.rules.id), "set", tree.position)
                if not board.stops(board.start) and not is_easy_set(board, seed):
                    plan, scoring = _solved(tree)
                    yield "set", tree, plan[: min(scoring, default=0)]


def _solved(tree: Tree[Any]) -> tuple[Moves, list[int]]:
    """The solver's line, and the numbers of its moves that make a set."""
    plan = (
        catalog.DEFINITIONS[tree.rules.id].engine.solve(tree.position, Limit(seconds=None, nodes=_ENDING_NODES)).moves
    )
    steps = replay(tree.rules, tree.position, plan)
    return plan, [at for at, step in enumerate(steps, 1) if step.events[-1].kind == "scored"]


def _early_set_on_offer(rules: Rules[Any], table: Any) -> bool:
    return any(len(Effect(table, rules.play(table, move)).overtaken) >= _OVERTAKEN for move in rules.legal(table))
