"""The coach's requests, answers and jobs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any, TypedDict

from solitaire.core.views import Pointer, View
from solitaire.search.kit import Kit
from solitaire.search.results import HIGHEST_AIM, Aim, Limit
from solitaire.service.answers import Milestone
from solitaire.service.jobs import AimedJob, Steps
from solitaire.service.requests import Bounds, Count, Question, Word
from solitaire.study.analysis import Analysis, analysing
from solitaire.study.coach import Coacher, Coaching
from solitaire.study.judgement import Judgement, judging

Supposed = Annotated[Sequence[Word], Bounds(max_length=500)]
"""Moves that are not saved. A stack of mixed suits may be carried as one, and only the last may show a card."""


@dataclass(frozen=True, kw_only=True)
class AimedQuestion(Question):
    aim: Aim = HIGHEST_AIM


@dataclass(frozen=True, kw_only=True)
class Supposition:
    node: Count
    moves: Supposed = ()


@dataclass(frozen=True, kw_only=True)
class MoveQuestion(AimedQuestion):
    """About the last of `moves` from `node`, or with no moves about the one that led to `node`."""

    node: Count
    moves: Supposed = ()


class Frame(TypedDict):
    """A move, and the table after it. If it `shows` cards, they are still face down."""

    pointer: Pointer
    view: View
    shows: bool


class Frames(TypedDict):
    view: View
    steps: list[Frame]


@dataclass(frozen=True, kw_only=True)
class JudgedMove(Judgement):
    played: Pointer


@dataclass(frozen=True, kw_only=True)
class CoachingSoFar(Coaching):
    """`nodes` is the line that the move numbers run along, and `played` has each of its moves."""

    nodes: tuple[int, ...]
    played: tuple[Pointer, ...]
    marks: tuple[Milestone, ...]


class AnalysisJob(AimedJob[Analysis]):
    lane = "quick"

    def run(self, kit: Kit[Any], steps: Steps, limit: Limit) -> Iterator[Analysis | None]:
        analysis = yield from analysing(kit.engine, steps, self.aim)
        yield analysis


class JudgeJob(AimedJob[JudgedMove]):
    lane = "quick"

    def run(self, kit: Kit[Any], steps: Steps, limit: Limit) -> Iterator[JudgedMove | None]:
        played = kit.presenter.describe(steps[-2].position, steps[-1].move)
        for judgement in judging(kit.engine, steps, self.aim):
            yield JudgedMove(**vars(judgement), played=played) if judgement else None


class CoachJob(AimedJob[Coaching]):
    def run(self, kit: Kit[Any], steps: Steps, limit: Limit) -> Iterator[Coaching | None]:
        return Coacher(kit.engine, steps, self.aim).slices(sketch=not self.background)


def placed(kit: Kit[Any], coaching: Coaching, steps: Steps, nodes: tuple[int, ...]) -> CoachingSoFar:
    """A review, with what the page needs to lay it along its game."""
    return CoachingSoFar(
        **vars(coaching),
        nodes=nodes,
        played=tuple(kit.presenter.describe(before.position, step.move) for before, step in pairwise(steps)),
        marks=tuple(
            Milestone(at=at, kind=event.kind)
            for at, step in enumerate(steps)
            for event in step.events
            if event.kind in ("dealt", "lifted", "scored")
        ),
    )
