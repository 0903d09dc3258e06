"""The searches that a worker can be asked for. A new kind of search is one class here."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, Literal, TypeVar

from solitaire import catalog
from solitaire.core.cards import Deck
from solitaire.core.difficulty import Difficulty
from solitaire.core.rules import Step, position_after
from solitaire.search.definition import GameDefinition
from solitaire.search.engine import Searcher
from solitaire.search.results import HIGHEST_AIM, Aim, Hint, Limit, Outlook
from solitaire.service.answers import MoveHint
from solitaire.spider.difficulty import rated_game, suiting
from solitaire.study.findings import Findings
from solitaire.study.review import Hindsight, HindsightSearch, hindsight_nodes
from solitaire.study.verdict import verdict

_FIRST_LOOK_SECONDS = 0.25
_PROGRESS_STEP = 0.04

R = TypeVar("R", covariant=True)
Steps = list[Step[Any]]
Kernels = tuple[str, Searcher]
"""Those of one game family's advisor or solver."""
LaneName = Literal["quick", "long"]
FoundDeal = tuple[str, Findings]
"""A new deal's seed, and whatever was learned of it."""


@dataclass(frozen=True)
class Job(ABC, Generic[R]):
    """A search whose results are of type R, from the position that the moves lead to."""

    game: str
    deck: Deck = ()
    moves: tuple[str, ...] = ()
    seconds: float = 0.0
    background: bool = field(default=False, kw_only=True)
    """Nobody waits for it, so it runs only while no other search does, and in very short turns."""

    searcher: ClassVar[Searcher] = "solver"
    lane: ClassVar[LaneName] = "long"

    @property
    def needs(self) -> Kernels:
        return catalog.DEFINITIONS[self.game].family, self.searcher

    @abstractmethod
    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[R | None]:
        """The results, with None wherever the job can pause."""


class WarmSolverJob(Job[None]):
    """Only loads the kernels."""

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[None]:
        return iter(())


class WarmAdvisorJob(WarmSolverJob):
    searcher, lane = "advisor", "quick"


@dataclass(frozen=True, kw_only=True)
class AimedJob(Job[R]):
    """One for the advisor, or for the coach, which uses its kernels."""

    aim: Aim = HIGHEST_AIM

    searcher = "advisor"


class HintJob(AimedJob[Hint]):
    lane = "quick"

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Hint | None]:
        for hint in definition.engine.ponder(steps, self.aim):
            if hint and hint.move:
                yield MoveHint(**{**vars(hint), **definition.presenter.describe(steps[-1].position, hint.move)})
            else:
                yield hint


class OutlookJob(Job[Outlook]):
    lane = "quick"

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Outlook | None]:
        outlook = yield from definition.engine.surveying(steps[-1].position, limit)
        yield outlook


class VerdictJob(Job[Findings]):
    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Findings | None]:
        position, findings = steps[-1].position, Findings()
        for seconds in (_FIRST_LOOK_SECONDS, self.seconds):
            yield from findings.searching(definition, self.moves, position, replace(limit, seconds=seconds))
            yield findings
            if verdict(definition, findings, self.moves, position).proven:
                return


class HindsightJob(Job[tuple[Hindsight, Findings]]):
    def run(
        self, definition: GameDefinition[Any], steps: Steps, limit: Limit
    ) -> Iterator[tuple[Hindsight, Findings] | None]:
        reviewer = HindsightSearch(
            definition, steps, replace(limit, seconds=None, nodes=hindsight_nodes(definition, self.seconds))
        )
        shown = -1.0
        for review in reviewer.slices():
            if review and review.progress == 1:
                yield review, reviewer.survey.findings()
                return
            if review and review.progress >= shown + _PROGRESS_STEP:
                shown = review.progress
                yield review, Findings()
            yield None


DealJob = Job[FoundDeal]


@dataclass(frozen=True)
class WinnableJob(DealJob):
    """A new deal's seed, and its win. Each deal that is tried gets `seconds`."""

    seconds: float = 1.0

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[FoundDeal | None]:
        while True:
            tree = catalog.deal(self.game)
            solution = yield from definition.engine.solving(tree.position, limit)
            if tree.seed and solution.result == "won":
                worth = definition.engine.worth(position_after(definition.rules, tree.position, solution.moves))
                yield tree.seed, Findings({solution.moves: worth})
                return
            yield None


@dataclass(frozen=True, kw_only=True)
class RatedJob(DealJob):
    """A new Spider deal of one difficulty."""

    difficulty: Difficulty

    searcher = "advisor"

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[FoundDeal | None]:
        while True:
            tree = catalog.deal(self.game)
            if tree.seed and (yield from suiting(rated_game(definition.rules), tree.deck, self.difficulty)):
                yield tree.seed, Findings()
                return
