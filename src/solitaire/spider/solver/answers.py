"""The questions that the solver answers. Each can be asked in slices, or in one blocking call."""

from solitaire.core.rules import position_after
from solitaire.search.results import Limit, Outlook, Result, Solution
from solitaire.search.slices import Sliced, finish
from solitaire.spider.rules import Position, Spider
from solitaire.spider.solver.search import Search


def solving(rules: Spider, position: Position, limit: Limit) -> Sliced[Solution]:
    if rules.is_win(position):
        return Solution(result="won", score=rules.score(position))
    search = Search(rules, position, limit)
    yield from search.run()
    end = position_after(rules, position, search.line or ())
    if search.line and not rules.is_win(end):
        raise RuntimeError("the solver's line does not win under the plain rules")
    result: Result = "won" if search.line else "lost" if search.lost else "unknown"
    seconds, nodes = search.budget.seconds, search.budget.nodes
    return Solution(result=result, score=rules.score(end), moves=search.line or (), seconds=seconds, nodes=nodes)


def _seeking_progress(rules: Spider, position: Position, limit: Limit) -> Sliced[Search]:
    """With the stock spent, the complete search for any way to turn a card or finish a run."""
    search = Search(rules, position, limit)
    for _ in search.budget.timing(search.prove(any_progress=True)):
        if search.budget.spent:
            break
        yield
    return search


def surveying(rules: Spider, position: Position, limit: Limit) -> Sliced[Outlook]:
    """Look for a certain win or a dead end. Neither is looked for until the stock is spent."""
    if position.stock or rules.status(position) != "playing":
        return Outlook()
    if not any(position.down) and (win := (yield from solving(rules, position, limit)).moves):
        return Outlook(finish=win)
    return Outlook(dead_end=(yield from _seeking_progress(rules, position, limit)).lost)


def solve(rules: Spider, position: Position, limit: Limit) -> Solution:
    return finish(solving(rules, position, limit))


def seek_progress(rules: Spider, position: Position, limit: Limit) -> Search:
    return finish(_seeking_progress(rules, position, limit))
