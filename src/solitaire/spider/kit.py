"""Spider's entry in the catalog."""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire.core.lessons import Lesson
from solitaire.core.rules import Step
from solitaire.search.results import Hint, Limit, Outlook, Solution
from solitaire.spider import view as views
from solitaire.spider.carry import carry
from solitaire.spider.lesson import LESSON
from solitaire.spider.rules import Position, Spider
from solitaire.spider.seen import seen_history


@dataclass(frozen=True)
class SpiderKit:
    """See `Kit`. The searches are imported where they are used, because they load Numba."""

    rules: Spider
    title: str
    family: str = "spider"

    show = staticmethod(views.show)
    draw = staticmethod(views.draw)
    view = staticmethod(views.view)
    describe = staticmethod(views.describe)
    narrate = staticmethod(views.narrate)

    def unfold(self, position: Position, gesture: str) -> list[str]:
        return carry(self.rules, position, gesture)

    def lesson(self) -> Lesson:
        return LESSON

    def flaw(self, opening: Position) -> str | None:
        return None

    def worth(self, position: Position) -> int:
        return int(self.rules.is_win(position))

    def ceiling(self, position: Position) -> int:
        return int(self.rules.status(position) != "lost")

    def explain_loss(self, before: Position, step: Step[Position]) -> str:
        return str(views.describe(before, step.move)["text"]).removesuffix(".")

    def warm_up(self) -> None:
        from solitaire.spider import advisor, solver

        advisor.warm_up(self.rules)
        solver.warm_up(self.rules)

    def solve(self, position: Position, limit: Limit) -> Solution:
        from solitaire.spider import solver

        return solver.solve(self.rules, position, limit)

    def hint(self, steps: Sequence[Step[Position]]) -> Hint:
        from solitaire.spider import advisor

        return advisor.advise(self.rules, seen_history(steps))

    def outlook(self, position: Position, limit: Limit) -> Outlook:
        from solitaire.spider import solver

        return solver.outlook(self.rules, position, limit)
