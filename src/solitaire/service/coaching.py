"""The coach's requests, answers and jobs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Any, TypedDict

from solitaire.core.authors import Author
from solitaire.core.views import Pointer, View
from solitaire.search.definition import GameDefinition
from solitaire.search.results import HIGHEST_AIM, Aim, Limit
from solitaire.service.answers import Milestone
from solitaire.service.jobs import AimedJob, Steps
from solitaire.service.requests import Bounds, Count, SearchRequest, Word
from solitaire.service.state import milestones
from solitaire.study.analysis import Analysis, analysing
from solitaire.study.coach import Coaching, GameReviewer, Mistake
from solitaire.study.judgement import Judgement, judging

Supposed = Annotated[Sequence[Word], Bounds(max_length=500)]
"""Moves that are not saved. A stack of mixed suits may be carried as one, and only the last may show a card."""


@dataclass(frozen=True, kw_only=True)
class AimedRequest(SearchRequest):
    aim: Aim = HIGHEST_AIM


@dataclass(frozen=True, kw_only=True)
class LineRequest(AimedRequest):
    """About the line that ends at the node `end`, or by default the one on the table."""

    end: Count | None = None


@dataclass(frozen=True, kw_only=True)
class Supposition:
    node: Count
    moves: Supposed = ()


@dataclass(frozen=True, kw_only=True)
class MoveRequest(AimedRequest):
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
    """`nodes` is the line that the move numbers run along, and `played` and `authors` have each of its moves.

    The `errors` are the player's own. Those in a record's moves, or in moves of unknown authors, are the `others`.
    """

    nodes: tuple[int, ...]
    played: tuple[Pointer, ...]
    authors: tuple[Author, ...]
    others: tuple[Mistake, ...]
    marks: tuple[Milestone, ...]


class AnalysisJob(AimedJob[Analysis]):
    lane = "quick"

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Analysis | None]:
        analysis = yield from analysing(definition.engine, steps, self.aim)
        yield analysis


class JudgeJob(AimedJob[JudgedMove]):
    lane = "quick"

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[JudgedMove | None]:
        played = definition.presenter.describe(steps[-2].position, steps[-1].move)
        for judgement in judging(definition.engine, steps, self.aim):
            yield JudgedMove(**vars(judgement), played=played) if judgement else None


@dataclass(frozen=True, kw_only=True)
class CoachJob(AimedJob[Coaching]):
    authors: tuple[Author, ...] = ()

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Coaching | None]:
        return GameReviewer(definition.engine, steps, self.aim, self.authors).slices(sketch=not self.background)


def own_errors(coaching: Coaching, authors: Sequence[Author]) -> tuple[Mistake, ...]:
    return tuple(error for error in coaching.errors if authors[error.move - 1] == "player")


def placed(
    definition: GameDefinition[Any],
    coaching: Coaching,
    steps: Steps,
    nodes: tuple[int, ...],
    authors: tuple[Author, ...],
) -> CoachingSoFar:
    """A review, with what the page needs to lay it along its game."""
    own = own_errors(coaching, authors)
    return CoachingSoFar(
        **vars(replace(coaching, errors=own)),
        nodes=nodes,
        played=tuple(definition.presenter.describe(before.position, step.move) for before, step in pairwise(steps)),
        authors=authors,
        others=tuple(error for error in coaching.errors if error not in own),
        marks=milestones(steps),
    )
