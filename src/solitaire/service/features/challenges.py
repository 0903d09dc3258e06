"""Making a challenge, taking one up, and comparing the two games.

The format and its libraries are imported late, so that the first move does not wait for them.
"""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from solitaire import catalog
from solitaire.core.authors import ASSISTANTS, Conduct
from solitaire.core.errors import SolitaireError
from solitaire.core.language import gettext
from solitaire.core.records import write_record
from solitaire.core.views import Pointer
from solitaire.search.definition import GameDefinition
from solitaire.service.app import Context
from solitaire.service.features.coach import CoachJob, coached
from solitaire.service.features.endings import Course, Tally, course, tally
from solitaire.service.features.play import resume
from solitaire.service.fields import Bounds, GameId, Index
from solitaire.service.rpc.operations import operation
from solitaire.service.scheduler.jobs import Steps
from solitaire.service.state import State
from solitaire.service.subjects import LineRequest, Subject, find_subject
from solitaire.store.attempts import RECORD_ATTEMPT
from solitaire.store.errors import NoSuchGameError
from solitaire.store.saved import SavedGame

_MAX_LINK = 100_000


@dataclass(frozen=True, kw_only=True)
class ChallengeOptions:
    name: Annotated[str, Bounds(max_length=1_000)] = ""


class ChallengeCode(TypedDict):
    code: str


class Side(TypedDict):
    """One of two games. At their last shared table it had made `shared` moves, and went on with `parting`.

    `assisted` says that the program played that move. A friend's link does not tell.
    """

    tally: Tally
    conduct: Conduct | None
    shared: int
    parting: Pointer | None
    assisted: bool
    course: Course | None


class Comparison(TypedDict):
    """`node` is the last shared table in the player's game, and `record` is the friend's game."""

    ours: Side
    theirs: Side
    node: int
    record: str


@operation("POST", "/games/{game_id}/challenge")
def make_challenge(context: Context, game_id: GameId, signature: ChallengeOptions) -> ChallengeCode:
    """A challenge with the whole line on the table, wherever on it the player is looking."""
    from solitaire.core.challenges import Challenge, opening_of, write_challenge
    from solitaire.store.challenges import note_sent

    with context.games.open(context.owner, game_id, write=False) as saved:
        tree, line, conduct = opening_of(saved.tree), saved.tree.path(saved.line_end), _conduct(saved, saved.line_end)
    tree.play([node.step.move for node in line[1:]])
    code = write_challenge(Challenge(tree, signature.name, conduct))
    note_sent(context.games, context.owner, code)
    return {"code": code}


@operation("POST", "/challenges")
def accept_challenge(context: Context, link: bytes) -> State:
    """Open a link's deal, and keep its game out of sight. A player who has played the deal stays where they were."""
    from solitaire.core.challenges import find_code, read_challenge
    from solitaire.store.challenges import keep_challenge

    if len(link) > _MAX_LINK:
        raise SolitaireError(gettext("this is longer than the limit of {limit} bytes for a link", limit=_MAX_LINK))
    code = find_code(link.decode(errors="replace"))
    game_id, own = keep_challenge(context.games, context.owner, code, read_challenge(code, catalog.read))
    state = resume(context, game_id)
    return {**state, "note": gettext("This is your own challenge. Send its link to a friend.")} if own else state


@operation("POST", "/games/{game_id}/challenges/{number}")
async def compare(context: Context, game_id: GameId, number: Index, request: LineRequest) -> AsyncIterator[Comparison]:
    """One line beside the game of `challengers[number]`: the figures at once, and then the graphs.

    It is help for any move that the attempt makes afterwards.
    """
    from solitaire.core.challenges import read_challenge
    from solitaire.study.challenges import parting

    with context.games.open(context.owner, game_id, write=False) as saved:
        end = Subject.at(saved, saved.line_end if request.end is None else request.end).nodes[-1]
        codes, conduct = [*saved.challenges], _conduct(saved, end)
    if number >= len(codes):
        raise NoSuchGameError(gettext("this game has no such challenge"))
    friend = read_challenge(codes[number], catalog.read)
    subject = find_subject(context, game_id, request, is_help=True)
    definition, their_steps = catalog.DEFINITIONS[subject.game], friend.tree.steps()
    our_place, their_place = parting(definition, subject.steps, their_steps)
    ours, theirs = (
        _side(definition, subject.steps, our_place, conduct),
        _side(definition, their_steps, their_place, friend.conduct),
    )

    ours["assisted"] = any(author in ASSISTANTS for author in subject.authors[our_place:][:1])

    def so_far() -> Comparison:
        node, record = subject.nodes[our_place], write_record(friend.tree)
        return {"ours": ours.copy(), "theirs": theirs.copy(), "node": node, "record": record}

    yield so_far()
    async for found in coached(context, game_id, subject, request.aim):
        ours["course"] = course(found, subject.steps, subject.authors)
        yield so_far()
    job = CoachJob(subject.game, friend.tree.deck, tuple(friend.tree.moves()), aim=request.aim)
    async for _, found in context.search(job):
        theirs["course"] = course(found, their_steps, ["player"] * len(job.moves))
        yield so_far()


def _conduct(saved: SavedGame, end: int) -> Conduct | None:
    """That of the attempt which made the line that ends here. A record does not say how it was played."""
    attempts = [attempt for attempt in saved.attempts if attempt.id] or saved.attempts
    line = saved.tree.path(end)
    authors = saved.authors(line)
    if "record" in authors or attempts[0].id == RECORD_ATTEMPT:
        return None
    # A branch that was undone is no attempt's line, and goes with the last attempt.
    made = next((attempt for attempt in reversed(attempts) if end in (attempt.end, attempt.result_end)), attempts[-1])
    return {
        "seconds": made.clock // 1_000,
        "attempt": len({attempt.uid for attempt in attempts if attempt.id <= made.id}),
        # Super Slide goes on after its result, and from then on Undo leaves no mark but the moves off the line.
        "undo": bool(made.used_undo) or made.played >= len(line),
        "help": (bool(made.used_help) and not made.late_help) or any(author != "player" for author in authors),
    }


def _side(definition: GameDefinition[Any], steps: Steps, shared: int, conduct: Conduct | None) -> Side:
    went_on = steps[shared + 1 : shared + 2]
    return {
        "tally": tally(definition, steps),
        "conduct": conduct,
        "shared": shared,
        "parting": definition.presenter.describe(steps[shared].position, went_on[0].move) if went_on else None,
        "assisted": False,
        "course": None,
    }
