"""Whether a table makes a puzzle that is worth solving, and if so its themes and its rating."""

import hashlib
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import islice
from math import log2
from typing import Any, cast

from benchmarks.greedy import greedy_lines
from solitaire.core.puzzles import Goal, Puzzle
from solitaire.core.rules import replay
from solitaire.core.tree import Tree
from solitaire.search.coaching import Depth, Moves
from solitaire.search.slices import finish
from solitaire.slide.rules import Slide
from solitaire.slide.telling.contrast import advantages
from solitaire.slide.telling.outcomes import Outcome
from solitaire.spider.coach import mistakes as spider_mistakes
from solitaire.spider.telling.outcomes import LineOutcome
from solitaire.study.coach.analysis import RatedPlan, analysing
from solitaire.study.puzzles.judging import shortfall
from solitaire.study.puzzles.start import PuzzleStart, find_way

LENGTHS: dict[Goal, range] = {
    "turn": range(3, 12),
    "empty": range(3, 12),
    "run": range(4, 14),
    "win": range(5, 19),
    "set": range(2, 6),
    "best": range(1, 12),
}
_THEMES = {
    "turn": "missed-turn",
    "empty": "missed-column",
    "run": "missed-run",
    "win": "missed-run",
    "set": "missed-set",
}
_ROUNDS, _MOST_LUCKY = {"spider": 3, "slide": 7}, 1
"""Each greedy player has so many tries, and so many of them all may succeed. A short set is easily stumbled on."""
_OFTEN = 6
"""A kind of error is a theme if one in so many of the failures makes it."""
_SOON = 2
"""Dealing too early is a theme where the amateur, who fails, stops after no more moves than this."""
_SHORTENING = {"spider": 2_000, "slide": 5_000}
_ROUGH = 0.8
"""The share of a loss that must show at a glance."""
_CLEAR = 1.3
"""For `best`, the inaccuracies that the amateur's line must lose."""
_FORESIGHT, _HORIZON = 90, 10
"""For `best`, what the rating gains for each further move that must be foreseen but is not played, and for how many at
most: a solver's plan runs to the end of the game."""


def goal_puzzle(board: PuzzleStart, tree: Tree[Any], line: Moves) -> Puzzle | None:
    """`line` is known to meet the goal."""
    lengths, failures, lucky = LENGTHS[board.goal], [], 0
    if len(line) < lengths.start:
        return None
    for tried, table in greedy_lines(board, _ROUNDS[board.definition.family], str(tree.seed)):
        if not board.meets(table):
            failures.append(tried)
        elif (lucky := lucky + 1) > _MOST_LUCKY:
            return None
    shortest = finish(find_way(board, board.start, _SHORTENING[board.definition.family])).moves
    line = min(filter(None, (shortest, line)), key=len)
    if len(line) not in lengths:
        return None
    themes = [_THEMES[board.goal]]
    if board.goal == "turn" and len(failures[0]) <= _SOON and board.start.stock:
        themes.append("early-deal")
    return _puzzle(board, tree, line, [*themes, *_kinds(board, failures, line)], lucky)


def best_puzzle(board: PuzzleStart, tree: Tree[Any], guess: Moves) -> Puzzle | None:
    """`guess` is the best line at a glance. Ever dearer tests follow, so that most tables cost little."""
    coach = board.definition.engine.coach()
    seen, unit = coach.see(board.start), coach.scale.grades[0]
    greedy = greedy_lines(board, 2, str(tree.seed))
    obvious, table = next(greedy)
    if len(guess) not in LENGTHS["best"] or not board.stops(table) or obvious == guess:
        return None
    value, (low, _) = finish(coach.value_after(seen, guess, Depth.GLANCE)), coach.bounds(seen)
    glance = cache(lambda tried: value - finish(coach.value_after(seen, tried, Depth.GLANCE)))
    if value - low < 2 * _CLEAR * unit or glance(obvious) < _ROUGH * _CLEAR * unit:
        return None
    failures = [obvious, *(tried for tried, table in greedy if board.stops(table))]

    def tempting(loss: Callable[[Moves], float], share: float) -> bool:
        lucky = (tried for tried in failures if loss(tried) < share * unit)
        return loss(obvious) >= share * _CLEAR * unit and not any(islice(lucky, _MOST_LUCKY, None))

    if not tempting(glance, _ROUGH):
        return None
    best, *rivals = finish(analysing(board.definition.engine, tree.steps()[-1:])).plans
    line = tuple(step.move for step in board.until_stop(board.start, best.moves))
    themes = _kinds(board, [obvious], line)
    if len(line) not in LENGTHS["best"] or not themes or not _is_clear(board, best, rivals):
        return None
    loss = cache(lambda tried: finish(shortfall(board, tried, line)))
    if not tempting(loss, 1) or (line[1:] and any(loss(tried) < unit for tried in hasty_tries(board))):
        return None
    puzzle = _puzzle(board, tree, line, [*themes, *_kinds(board, failures, line)], 0)
    return puzzle._replace(rating=puzzle.rating + _FORESIGHT * min(len(best.moves) - len(line), _HORIZON))


def hasty_tries(board: PuzzleStart) -> list[Moves]:
    """Those that end with their first move, such as dealing at once."""
    rules = board.definition.rules
    return [(move,) for move in rules.legal(board.start) if board.stops(rules.play(board.start, move).position)]


def _is_clear(board: PuzzleStart, best: RatedPlan, rivals: list[RatedPlan]) -> bool:
    """In Spider no plan that ends otherwise comes close. In Super Slide at most one other move does."""
    close = [rival for rival in rivals if best.value - rival.value < board.definition.engine.coach().scale.grades[0]]
    if board.definition.family == "slide":
        return len(close) <= 1
    ends = (board.until_stop(board.start, plan.moves)[-1].position for plan in (best, *close))
    return len({(end.down, end.dealt, len(end.runs)) for end in ends}) == 1


def _kinds(board: PuzzleStart, failures: list[Moves], line: Moves) -> list[str]:
    """What the coach calls the ways in which many of the greedy tries go wrong, where they part from the solution."""
    rules, kinds = board.definition.rules, Counter[str]()
    for tried in filter(None, failures):
        table, better = board.start, line
        while tried[1:] and better[1:] and tried[0] == better[0]:
            table, tried, better = rules.play(table, tried[0]).position, tried[1:], better[1:]
        if board.definition.family == "spider":
            plans = [LineOutcome(table, replay(rules, table, moves)) for moves in (tried, better)]
            kinds.update(kind for kind, test in spider_mistakes.TESTS.items() if test(*plans))
        else:
            firsts = [Outcome(cast(Slide, rules), table, moves[:1]) for moves in (better, tried)]
            kinds.update(advantage.kind for advantage in advantages(*firsts))
    return [kind for kind, count in kinds.items() if count * _OFTEN >= len(failures)]


def _puzzle(board: PuzzleStart, tree: Tree[Any], line: Moves, themes: list[str], lucky: int) -> Puzzle:
    record = board.puzzle_rules.record(tree)
    name = hashlib.sha256(f"{record}{board.goal}".encode()).hexdigest()[:8]
    return Puzzle(name, record, board.goal, rating(board, line, lucky), line, tuple(dict.fromkeys(themes)))


def rating(board: PuzzleStart, line: Moves, lucky: int) -> int:
    """It grows with the bits that it takes to pick out the solution, move by move, among those on offer."""
    steps = board.until_stop(board.start, line)
    tables = [board.start, *(step.position for step in steps)]
    bits = sum(log2(max(len([*board.puzzle_rules.moves(table)]), 1)) for table in tables[:-1])
    again = sum(count - 1 for count in Counter(step.events[0].cards[0] for step in steps).values())
    unled = 250 * (board.goal == "best")
    base, scale = (250, 75) if board.definition.family == "slide" else (550, 32)
    return int(round(base + scale * bits + 50 * again + unled - 80 * lucky, -1))
