"""Hints: one plan at a time, each made from what was seen when it began."""

from collections.abc import Iterator
from functools import lru_cache

from solitaire.core.language import gettext, language
from solitaire.core.rules import replay
from solitaire.search.coaching import Moves
from solitaire.search.plans import Plan, SeenHistory, follow
from solitaire.search.results import Hint, Limit
from solitaire.spider import solver
from solitaire.spider.advisor import planner
from solitaire.spider.advisor.alternatives import before_the_deal, passed_up
from solitaire.spider.advisor.planner import Effort
from solitaire.spider.advisor.polish import polish
from solitaire.spider.advisor.remembering import ShiftLine
from solitaire.spider.advisor.workspace import Manner
from solitaire.spider.masked import MaskedPosition, masked_position
from solitaire.spider.notation import parse_move
from solitaire.spider.rules import Spider
from solitaire.spider.seen import Seen, see
from solitaire.spider.telling.memory import with_memory
from solitaire.spider.telling.reasons import tell

_FIRST_WIDTH, _NARROWEST, _MOST_DIVISOR = 24, 8, 20
_SEARCH_NODES = (76_000, 28_000, 20_000, 16_000, 12_000, 8_000)
_LOOK_NODES = (45_000, 48_000, 42_000, 36_000, 32_000, 22_000)
"""The two budgets, by the deals left. The later in the game, the more a search gains for what it costs."""
_SOLVER_NODES, _PROOF_NODES = 250_000, 60_000
MANNERS = {4: Manner(haste=80, deep=130), 2: Manner(deep=70), 1: Manner(deep=70)}
"""By suits. A deep line must gain enough over a plan of short steps to pay for each of its moves."""


def advise(rules: Spider, history: SeenHistory[Seen]) -> Iterator[Hint | None]:
    return follow(history, lambda seen, since: make_plan(rules, seen, budget_divisor(since)))


def budget_divisor(moves: int) -> int:
    """What a plan's budget is divided by, when it is made this many moves after the last reveal."""
    return min(1 + moves // 2, _MOST_DIVISOR)


def warm_up(rules: Spider) -> None:
    planner.warm_up(masked_position(rules, see(rules.start(rules.cards))))


def make_plan(rules: Spider, seen: Seen, divisor: int) -> Plan:
    """The plan from a seen position. The greater the `divisor`, the smaller the budget of every search."""
    return _told(rules, seen, divisor, language.get())


@lru_cache(maxsize=4096)
def plan_moves(rules: Spider, seen: Seen, divisor: int, manner: Manner | None = None) -> Moves:
    """The moves of `make_plan`, without its words, or those of a search in another manner."""
    masked = masked_position(rules, seen)
    playing = rules.status(masked.position) == "playing"
    line = _line(masked, seen.deals, divisor, manner or MANNERS[masked.suits]) if playing else None
    return tuple(step.move for step in polish(rules, masked.position, line)) if line else ()


@lru_cache(maxsize=512)
def _told(rules: Spider, seen: Seen, divisor: int, _language: str) -> Plan:
    masked = masked_position(rules, seen)
    if moves := plan_moves(rules, seen, divisor):
        steps = replay(rules, masked.position, moves)
        other = passed_up(masked, steps)
        plan = tell(masked, steps, other, before_the_deal(masked, steps))
        return with_memory(plan, masked, steps, other.steps if other else ())
    reasons = {
        "won": gettext("The game is won."),
        "lost": gettext("No move is left."),
        "playing": gettext("Hint sees no way to turn a card or finish a run from here. Undo may open one."),
    }
    return Plan((), (reasons[rules.status(masked.position)],))


def _line(masked: MaskedPosition, deals: int, divisor: int, manner: Manner) -> ShiftLine | None:
    rules, position, unseen, _ = masked
    if not unseen and (win := solver.solve(rules, position, Limit(seconds=None, nodes=_SOLVER_NODES // divisor)).moves):
        return [parse_move(move) for move in win]
    width = max(_FIRST_WIDTH // divisor, _NARROWEST)
    effort = Effort(width, _SEARCH_NODES[deals] // divisor**2, _LOOK_NODES[deals] // divisor)
    if lines := planner.choose_lines(masked, effort, manner):
        return lines[0]
    # A beam can miss a narrow way on. The complete search does not.
    progress = solver.seek_progress(rules, position, Limit(seconds=None, nodes=_PROOF_NODES // divisor)).line
    return [parse_move(move) for move in progress] if progress else None
