"""The question that the solver answers. It can be asked in slices, or in one blocking call."""

from solitaire.core.rules import position_after
from solitaire.search.results import Limit, Result, Solution
from solitaire.search.slices import Sliced, finish
from solitaire.slide.rules import GOOD, Position, Slide
from solitaire.slide.solver.search import LEVELS, Search
from solitaire.slide.weights import nearness


def solving(rules: Slide, position: Position, limit: Limit) -> Sliced[Solution]:
    search = Search(rules, position, limit)
    yield from search.run()
    seconds = search.budget.seconds
    score, line = search.best
    end = position_after(rules, position, line)
    if end.score != score:
        raise RuntimeError("the solver's line does not score the same under the plain rules")
    rest, end = _play_out(rules, end)
    result: Result = "won" if end.score >= GOOD else "lost" if search.bound < GOOD else "unknown"
    return Solution(
        result=result,
        score=end.score,
        moves=(*line, *rest),
        seconds=seconds,
        optimal=end.score >= search.bound,
        nodes=search.budget.nodes,
    )


def solve(rules: Slide, position: Position, limit: Limit) -> Solution:
    return finish(solving(rules, position, limit))


def warm_up(rules: Slide) -> None:
    nearness(True), nearness(False)
    finish(Search(rules, rules.start(rules.cards), Limit(seconds=None, nodes=10)).run())


def _play_out(rules: Slide, position: Position) -> tuple[list[str], Position]:
    """With nothing more to gain, use up the stock so that the hand ends."""
    moves: list[str] = []
    while not position.is_over and len(moves) < LEVELS:
        for move in reversed(rules.legal(position)):
            after = rules.play(position, move).position
            if len(after.stock) < len(position.stock):
                break
        moves.append(move)
        position = after
    return moves, position
