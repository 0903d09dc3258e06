"""The messages and the job of an ending's summary and of challenges."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from solitaire.core.authors import Author
from solitaire.core.conduct import Conduct
from solitaire.core.rules import Status
from solitaire.core.tree import MAX_LINE
from solitaire.core.views import Pointer
from solitaire.search.definition import GameDefinition
from solitaire.search.results import Limit
from solitaire.service.answers import Milestone
from solitaire.service.coaching import own_errors
from solitaire.service.jobs import AimedJob, Steps
from solitaire.service.requests import Bounds
from solitaire.service.state import milestones
from solitaire.study.bests import Best
from solitaire.study.coach import Coaching


@dataclass(frozen=True, kw_only=True)
class ChallengeOptions:
    name: Annotated[str, Bounds(max_length=1_000)] = ""


class ChallengeCode(TypedDict):
    code: str


class Tally(TypedDict):
    """What a line of play comes to. `finished` counts runs or sets."""

    status: Status
    score: int
    moves: int
    turned: int
    finished: int


class CostlyMove(TypedDict):
    move: int
    cost: float


class Course(TypedDict):
    """As much of the coach's review as a graph takes. It has an `accuracy` once it is whole."""

    values: tuple[float, ...]
    luck: tuple[float, ...]
    errors: list[CostlyMove]
    marks: tuple[Milestone, ...]
    accuracy: float | None


class Summary(TypedDict):
    """`own` of the line's moves are the player's."""

    own: int
    bests: list[Best]
    course: Course | None


class Side(TypedDict):
    """One of two games. At their last shared table it had made `shared` moves, and went on with `parting`."""

    tally: Tally
    conduct: Conduct | None
    shared: int
    parting: Pointer | None
    course: Course | None


class Comparison(TypedDict):
    """`node` is the last shared table in the player's game, and `record` is the friend's game."""

    ours: Side
    theirs: Side
    node: int
    record: str


class AdvisorJob(AimedJob[Tally]):
    """The deal played by the hints alone, with no Undo."""

    def run(self, definition: GameDefinition[Any], steps: Steps, limit: Limit) -> Iterator[Tally | None]:
        line = list(steps)
        while len(line) <= MAX_LINE:
            move = None
            for hint in definition.engine.ponder(line, self.aim):
                move = hint.move if hint else None
                yield None
            if not move:
                break
            line.append(definition.rules.play(line[-1].position, move))
        yield tally(definition, line)


def tally(definition: GameDefinition[Any], steps: Steps) -> Tally:
    end, kinds = steps[-1].position, [event.kind for step in steps for event in step.events]
    return {
        "status": definition.rules.status(end),
        "score": definition.rules.score(end),
        "moves": len(steps) - 1,
        "turned": kinds.count("turned"),
        "finished": kinds.count("lifted") + kinds.count("scored"),
    }


def course(coaching: Coaching, steps: Steps, authors: Sequence[Author]) -> Course:
    """The errors and the accuracy are those of the player's own moves."""
    return {
        "values": coaching.values,
        "luck": coaching.luck,
        "errors": [{"move": error.move, "cost": error.cost} for error in own_errors(coaching, authors)],
        "marks": milestones(steps),
        "accuracy": coaching.accuracy if coaching.progress == 1 and "player" in authors else None,
    }
