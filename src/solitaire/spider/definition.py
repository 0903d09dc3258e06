"""Spider's entry in the catalog."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from solitaire.core.cards import UNKNOWN
from solitaire.core.errors import UnknownCardsError
from solitaire.core.presenter import Tutorial
from solitaire.core.rules import Step
from solitaire.search.coaching import Coach, Commentator
from solitaire.search.course import Course
from solitaire.search.definition import GameDefinition, Positions
from solitaire.search.engine import Engine, Searcher
from solitaire.search.memory import NO_MEMORY, Known, Memory, Rescue
from solitaire.search.results import HIGHEST_AIM, Aim, Hint, Limit, Outlook, Solution
from solitaire.search.slices import Sliced
from solitaire.spider import naming
from solitaire.spider import view as views
from solitaire.spider.carry import carry
from solitaire.spider.coach.names import mistake_names
from solitaire.spider.difficulty import SpiderRater
from solitaire.spider.formats.positions import read_setup, seen_record
from solitaire.spider.notation import Shift, parse_move
from solitaire.spider.puzzles import SpiderPuzzleRules
from solitaire.spider.rules import Position, Spider, is_progress, naming_hint, question, require_named
from solitaire.spider.seen import Seen, recollect, see, seen_history
from solitaire.spider.tutorial import tutorial


@dataclass(frozen=True)
class SpiderPresenter:
    """Spider's `Presenter`."""

    rules: Spider

    show = staticmethod(views.show)
    diagram = staticmethod(views.diagram)
    view = staticmethod(views.view)
    describe = staticmethod(views.describe)
    brief = staticmethod(views.brief)
    shorthand = staticmethod(views.shorthand)
    narrate = staticmethod(views.narrate)

    def unfold(self, position: Position, gesture: str) -> list[str]:
        return carry(self.rules, position, gesture)

    def tutorial(self) -> Tutorial:
        return tutorial(self.rules)

    def flaw(self, opening: Position) -> str | None:
        return None

    def explain_loss(self, before: Position, step: Step[Position], best: Position, rest: Position) -> str:
        return views.label(before, step.move)


@dataclass(frozen=True)
class SpiderEngine(Engine[Position]):
    """Spider's `Engine`. The searches are imported where they are used, because they load Numba."""

    rules: Spider
    nodes_per_second: int = 800_000

    def payoff(self, position: Position) -> int:
        return int(self.rules.is_win(position))

    def ceiling(self, position: Position) -> int:
        return int(self.rules.status(position) != "lost")

    def way_back(self, before: Position, step: Step[Position]) -> str | None:
        shift = parse_move(step.move)
        if shift is None or is_progress(step):
            return None
        after, head = step.position, before.deck[step.events[0].cards[0]]
        fits = not after.columns[shift.source] or after.last(shift.source).rank == head.rank + 1
        return str(Shift(shift.target, shift.source, shift.cards)) if fits else None

    def shows(self, before: Position, after: Position) -> bool:
        return (before.down, before.dealt) != (after.down, after.dealt)

    def shown(self, position: Position) -> Iterable[int]:
        return position.shown

    def awaited(self, position: Position) -> str | None:
        return question(position) if position.waiting else None

    def all_seen(self, position: Position) -> bool:
        return not (position.stock or any(position.down))

    def warm_up(self, searcher: Searcher | None = None, report: Callable[[float], None] = lambda _: None) -> None:
        from solitaire.search.progress import compile_with_progress
        from solitaire.spider import advisor, solver

        if searcher != "solver":
            compile_with_progress(advisor.KERNELS, lambda: advisor.warm_up(self.rules), report)
        if searcher != "advisor":
            compile_with_progress(solver.KERNELS, lambda: solver.warm_up(self.rules), report)

    def solving(self, position: Position, limit: Limit) -> Sliced[Solution]:
        from solitaire.spider import solver

        if UNKNOWN in position.deck:
            raise UnknownCardsError("the solver needs every card")
        return solver.solving(self.rules, position, limit)

    def ponder(
        self, steps: Sequence[Step[Position]], aim: Aim = HIGHEST_AIM, memory: Memory = NO_MEMORY
    ) -> Iterator[Hint | None]:
        from solitaire.spider import advisor

        if self.awaited(steps[-1].position):
            return iter([Hint(move=None, reason=naming_hint(steps[-1].position))])
        if not memory.rewinds and not see(steps[-1].position, memory.known).hidden:
            return advisor.advise(self.rules, seen_history(steps))
        from solitaire.spider import rescue

        return rescue.advise(self.rules, recollect(steps, memory.known), memory.rewinds)

    def rescuing(
        self, steps: Sequence[Step[Position]], known: Known, aim: Aim = HIGHEST_AIM
    ) -> Iterator[Rescue | float]:
        from solitaire.spider import rescue

        require_named(steps[-1].position)
        return rescue.rescuing(self.rules, recollect(steps, known))

    def is_hopeless(self, steps: Sequence[Step[Position]], known: Known, aim: Aim = HIGHEST_AIM) -> bool:
        from solitaire.spider import rescue

        return rescue.is_hopeless(self.rules, recollect(steps, known))

    def coach(self) -> Coach[Position, Seen]:
        from solitaire.spider.coach.values import SpiderCoach

        return SpiderCoach(self.rules)

    def commentator(self) -> Commentator[Position, Seen]:
        from solitaire.spider.coach.commentary import SpiderCommentator

        return SpiderCommentator(self.rules)

    def surveying(self, position: Position, limit: Limit) -> Sliced[Outlook]:
        from solitaire.spider import solver

        return Outlook() if position.waiting else (yield from solver.surveying(self.rules, position, limit))


def _veiled(before: Position, after: Position) -> views.SpiderView:
    """The view before a move's new cards show: for a deal, before they land. Nothing can be picked up."""
    position = after._replace(down=before.down) if after.dealt == before.dealt else before
    return {**views.view(position), "grabs": {}, "stacks": {}, "waiting": []}


def _course(rules: Spider) -> Course:
    from solitaire.spider.course import SpiderCourse

    return SpiderCourse(rules)


def define_spider(rules: Spider, title: Callable[[], str]) -> GameDefinition[Position]:
    positions = Positions(
        partial(read_setup, rules),
        seen_record,
        naming.named,
        naming.corrected,
        naming.corrected_at,
        naming.dealt_at_random,
        naming.changes,
    )
    return GameDefinition(
        title,
        "spider",
        rules,
        SpiderPresenter(rules),
        SpiderEngine(rules),
        _veiled,
        name_mistakes=mistake_names,
        puzzles=SpiderPuzzleRules(rules),
        load_course=lambda: _course(rules),
        rater=SpiderRater(rules),
        positions=positions,
    )
