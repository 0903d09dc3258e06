"""Judging a try at a puzzle, and hinting at how it could go on. Nothing is called a failure without proof."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from solitaire.core.language import gettext, ngettext
from solitaire.core.puzzles import Puzzle
from solitaire.core.views import Pointer
from solitaire.search.coaching import Depth, Moves, Scale
from solitaire.search.slices import Sliced
from solitaire.study.coach.grades import pass_mark
from solitaire.study.puzzles.start import PuzzleStart, Steps, Way, find_way, lay_out


class Ruling(TypedDict):
    """What a try is told. After a failure, the try may go on from its first `keep` moves.

    A solved puzzle says what it showed: the `steps` of the line that `why` ends by naming, and the id of its `lesson`.
    """

    outcome: Literal["open", "solved", "failed"]
    why: str
    keep: int
    steps: list[str]
    lesson: str | None


class Clue(TypedDict):
    """A way to the goal from the first `keep` moves of a try, the idea behind it, and where it begins."""

    keep: int
    idea: str
    place: str
    line: list[Pointer]


_MOST_LOOKS_BACK = 6
_OPEN = Ruling(outcome="open", why="", keep=0, steps=[], lesson=None)


class Try:
    """A player's moves at a puzzle. Each may be a gesture that carries a stack."""

    def __init__(self, puzzle: Puzzle, gestures: Sequence[str]) -> None:
        self.puzzle, self.board = puzzle, lay_out(puzzle)
        self.played = self.board.play(gestures)
        self.positions = [self.board.start, *(steps[-1].position for steps in self.played)]
        self._solution = self.board.until_stop(self.board.start, puzzle.solution)

    @property
    def moves(self) -> Moves:
        return tuple(step.move for steps in self.played for step in steps)

    @property
    def over(self) -> bool:
        """Whether the try has ended. An own mistake's better plan may show no card, so its last position ends one."""
        return self.board.stops(self.positions[-1]) or _same(self.positions[-1], self._solution[-1].position)

    def plain_ruling(self) -> Ruling | None:
        """The ruling, if it takes no search."""
        board, position = self.board, self.positions[-1]
        if board.meets(position):
            return self._met()
        if not self.over and (board.goal == "best" or self._rest_from(position)):
            return _OPEN
        return None

    def ruling(self, mending: float = 0) -> Sliced[Ruling]:
        """Judge the try. `mending` is the cost of the player's own mistake, if the puzzle is one."""
        if plain := self.plain_ruling():
            return plain
        if self.board.goal == "best":
            return (yield from self._weigh(mending))
        at = len(self.played)
        if not (yield from self._way_from(at)).shut:
            return _OPEN
        while (way := (yield from self._way_from(at - 1))).shut and at > len(self.played) - _MOST_LOOKS_BACK:
            at -= 1
        before = self.positions[at - 1]
        why = self.board.puzzle_rules.shut(
            self.board.goal, before, self.played[at - 1], self.board.until_stop(before, way.moves)
        )
        keep = at - 1 if way.moves else self._last_on_solution(at - 1)
        return _failed(why if at == len(self.played) else gettext("At move {move}: {why}", move=at, why=why), keep)

    def clue(self) -> Sliced[Clue]:
        board, keep = self.board, len(self.played)
        moves = () if board.goal == "best" or self.over else (yield from self._way_from(keep)).moves
        if not moves:
            keep = self._last_on_solution(keep)
            moves = self._rest_from(self.positions[keep])
        line = board.until_stop(position := self.positions[keep], moves)
        befores = [position, *(step.position for step in line)]
        pointers = [board.definition.presenter.describe(at, step.move) for at, step in zip(befores, line, strict=False)]
        idea = board.puzzle_rules.idea(board.goal, position, line)
        return Clue(keep=keep, idea=idea, place=board.puzzle_rules.place(moves[0]), line=pointers)

    def _rest_from(self, position: Any) -> Moves:
        """The rest of the puzzle's own solution, if that passes through this position."""
        positions = [self.board.start, *(step.position for step in self._solution[:-1])]
        at = next((at for at, ours in enumerate(positions) if _same(ours, position)), None)
        return () if at is None else _moves(self._solution[at:])

    def _last_on_solution(self, latest: int) -> int:
        return next(at for at in range(latest, -1, -1) if self._rest_from(self.positions[at]))

    def _way_from(self, at: int) -> Sliced[Way]:
        if rest := self._rest_from(self.positions[at]):
            return Way(rest)
        return (yield from find_way(self.board, self.positions[at]))

    def _weigh(self, mending: float) -> Sliced[Ruling]:
        board, coach = self.board, self.board.definition.engine.coach()
        seen, scale, best = coach.see(board.start), coach.scale, _moves(self._solution)
        same = coach.equivalence_key(seen, self.moves) == coach.equivalence_key(seen, best)
        cost = 0.0 if same else (yield from shortfall(board, self.moves, self.puzzle.solution))
        lost = round(cost * scale.points)
        if cost >= pass_mark(scale, mending):
            why = board.puzzle_rules.shortfall(board.start, self.moves, best, coach)
            keep = self._last_on_solution(len(self.played) - 1)
            return _failed(f"{why} {_cost(lost, scale)}", keep)
        if same:
            return self._solved(gettext("That is the coach's choice too."), self._solution)
        if lost <= 0:
            return self._solved(gettext("That is as good as the coach's choice, which is this:"), self._solution)
        near = ngettext(
            "That is within {count} point of the coach's choice, which is this:",
            "That is within {count} points of the coach's choice, which is this:",
            lost,
        )
        return self._solved(near, self._solution)

    def _met(self) -> Ruling:
        """The ruling on a try that meets the goal. It tells the try's own steps, unless ours are fewer moves."""
        board, made, ours = self.board, len(self.moves), len(self._solution)
        achieved = board.puzzle_rules.achieved(board.goal, board.start, self.positions[-1])
        if made < ours:
            took = ngettext("It took {count} move, fewer than ours.", "It took {count} moves, fewer than ours.", made)
        else:
            took = ngettext("It took {count} move.", "It took {count} moves.", made)
        if made <= ours:
            return self._solved(f"{achieved} {took}", [step for steps in self.played for step in steps])
        par = ngettext("It can be done in {count} move:", "It can be done in {count} moves:", ours)
        return self._solved(f"{achieved} {took} {par}", self._solution)

    def _solved(self, why: str, way: Steps) -> Ruling:
        rules = self.board.puzzle_rules
        lesson = next(filter(None, map(rules.lesson, self.puzzle.themes)), None)
        return Ruling(outcome="solved", why=why, keep=0, steps=rules.steps(self.board.start, way), lesson=lesson)


def shortfall(board: PuzzleStart, line: Moves, best: Moves) -> Sliced[float]:
    """How much less a line is worth than another, by the coach's closest look at both."""
    coach = board.definition.engine.coach()
    seen = coach.see(board.start)
    return (yield from coach.value_after(seen, best, Depth.CLOSE)) - (
        yield from coach.value_after(seen, line, Depth.CLOSE)
    )


def _same(one: Any, other: Any) -> bool:
    return bool(one._replace(moves=other.moves) == other)


def _moves(line: Steps) -> Moves:
    return tuple(step.move for step in line)


def _failed(why: str, keep: int) -> Ruling:
    return Ruling(outcome="failed", why=why, keep=keep, steps=[], lesson=None)


def _cost(points: int, scale: Scale) -> str:
    if scale.points > 1:
        return ngettext(
            "It costs {count} point of winning chance.", "It costs {count} points of winning chance.", points
        )
    return ngettext("It costs {count} point of expected score.", "It costs {count} points of expected score.", points)
