"""The players that a puzzle must beat. They look one move ahead, and never return to a position."""

import random
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from benchmarks.amateur import amateur_moves
from benchmarks.players import slide_amateur_moves
from solitaire.core.rules import Step
from solitaire.search.coaching import Moves
from solitaire.spider.notation import DEAL
from solitaire.spider.puzzles import distinct_shifts
from solitaire.spider.rules import Position
from solitaire.study.puzzles.start import PuzzleStart

PATIENCE = 30
"""The moves after which a player gives up."""
Player = Callable[[PuzzleStart, random.Random], Iterator[str]]


class Option(NamedTuple):
    appeal: float
    move: str
    decisive: bool
    """It may end the try. Only such moves are played out before choosing, which is most of the miner's speed."""


def _climber(options: Callable[[PuzzleStart, Any], Iterator[Option]]) -> Player:
    """It takes the goal when that is one move away, and otherwise goes on while it has a new position to go to."""

    def choose(board: PuzzleStart, position: Any, met: set[Hashable], dice: random.Random) -> Step[Any] | None:
        ranked = sorted(options(board, position), key=lambda option: -option.appeal - dice.random())
        play = partial(board.definition.rules.play, position)
        ends = [step for one in ranked if one.decisive and board.stops((step := play(one.move)).position)]
        wanted = (step for step in ends if board.goal == "best" or board.meets(step.position))
        steps = (play(option.move) for option in ranked)
        onward = (step for step in steps if board.puzzle_rules.key(step.position) not in met and step not in ends)
        return next(chain(wanted, onward, ends), None)

    def play(board: PuzzleStart, dice: random.Random) -> Iterator[str]:
        position, met = board.start, {board.puzzle_rules.key(board.start)}
        while step := choose(board, position, met, dice):
            met.add(board.puzzle_rules.key(position := step.position))
            yield step.move

    return play


def _spider_options(building: int, digging: int, board: PuzzleStart, position: Position) -> Iterator[Option]:
    """Building is moving whole runs, onto their own suit if it can be, and into an empty column as a last resort.

    Digging is moving off the column that is nearest to showing a card, or to being empty.
    """
    for shift in distinct_shifts(position):
        source, target, count = shift.source, shift.target, shift.cards or 1
        last, left = position.last(source), len(position.columns[source]) - position.down[source] - count
        onto = position.last(target).suit == last.suit if position.columns[target] else -1
        appeal = building and 4 * (count == position.run_length(source)) + 2 * onto
        yield Option(appeal - digging * left, str(shift), not left or (last.rank == 1 and onto == 1))


def _slide_options(care: int, board: PuzzleStart, position: Any) -> Iterator[Option]:
    for move in board.puzzle_rules.moves(position):
        kinds = [event.kind for event in board.definition.rules.play(position, move).events]
        appeal = 4 * ("scored" in kinds) + 2 * ("recycled" in kinds) - ("discarded" in kinds)
        yield Option(care * appeal, move, "scored" in kinds or (len(position.stock) == 1 and "recycled" not in kinds))


def _spider_amateur(board: PuzzleStart, dice: random.Random) -> Iterator[str]:
    moves = amateur_moves(board.definition.rules, board.start, dice)
    return moves if board.goal == "best" else iter(lambda: next(moves, DEAL), DEAL)


_RECYCLER = _climber(partial(_slide_options, 1))
PLAYERS: dict[str, tuple[Player, ...]] = {
    "spider": (
        _spider_amateur,
        *(_climber(partial(_spider_options, building, digging)) for building, digging in ((1, 1), (1, 0), (0, 0))),
    ),
    "slide": (
        lambda board, dice: slide_amateur_moves(board.definition.rules, board.start, dice),
        _RECYCLER,
        _climber(partial(_slide_options, 0)),
    ),
}


def greedy_lines(board: PuzzleStart, rounds: int, seed: str) -> Iterator[tuple[Moves, Any]]:
    """Each player's try in turn, with the position that it ends on. The amateur is first."""
    dice = random.Random(seed)
    return (_try(player, board, dice) for player in PLAYERS[board.definition.family] * rounds)


def is_easy_set(board: PuzzleStart, seed: str) -> bool:
    """A quick sieve, since at most positions anyone who recycles stumbles on a set."""
    return board.meets(_try(_RECYCLER, board, random.Random(seed))[1])


def _try(player: Player, board: PuzzleStart, dice: random.Random) -> tuple[Moves, Any]:
    line, position = [], board.start
    for move in islice(player(board, dice), PATIENCE):
        line.append(move)
        if board.stops(position := board.definition.rules.play(position, move).position):
            break
    return tuple(line), position
