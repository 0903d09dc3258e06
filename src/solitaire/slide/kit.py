"""Super Slide's entry in the catalog."""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire.core.cards import rank_name
from solitaire.core.lessons import Lesson
from solitaire.core.rules import Json, Step
from solitaire.search.results import Hint, Limit, Outlook, Solution
from solitaire.slide import view as views
from solitaire.slide.lesson import GAPS_LESSON, LESSON
from solitaire.slide.rules import PERFECT, Position, Slide
from solitaire.slide.seen import seen_history


@dataclass(frozen=True)
class SlideKit:
    """See `Kit`. The searches are imported where they are used, because they load Numba."""

    rules: Slide
    title: str
    family: str = "slide"

    show = staticmethod(views.show)
    draw = staticmethod(views.draw)
    describe = staticmethod(views.describe)
    narrate = staticmethod(views.narrate)
    explain_loss = staticmethod(views.explain_loss)

    def view(self, position: Position) -> Json:
        return views.view(self.rules, position)

    def unfold(self, position: Position, gesture: str) -> list[str]:
        return [gesture]

    def lesson(self) -> Lesson:
        return GAPS_LESSON if self.rules.gaps else LESSON

    def flaw(self, opening: Position) -> str | None:
        if not opening.sets:
            return None
        ranks = " and ".join(f"{rank_name(rank)}s" for rank in opening.set_ranks)
        reach = f" That puts {PERFECT} out of reach." if opening.ceiling() < PERFECT else ""
        return f"This deal opens with a set of {ranks}, scored before the first move.{reach}"

    def worth(self, position: Position) -> int:
        return position.score

    def ceiling(self, position: Position) -> int:
        return position.ceiling()

    def warm_up(self) -> None:
        from solitaire.slide import advisor, solver

        advisor.warm_up(self.rules)
        solver.warm_up(self.rules)

    def solve(self, position: Position, limit: Limit) -> Solution:
        from solitaire.slide import solver

        return solver.solve(self.rules, position, limit)

    def hint(self, steps: Sequence[Step[Position]]) -> Hint:
        from solitaire.slide import advisor

        return advisor.advise(self.rules, seen_history(steps))

    def outlook(self, position: Position, limit: Limit) -> Outlook:
        return Outlook()
