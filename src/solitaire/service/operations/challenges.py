"""Making a challenge, taking one up, and comparing the two games.

The format and its libraries are imported late, so that the first move does not wait for them.
"""

from collections.abc import AsyncIterator
from typing import Any

from solitaire import catalog
from solitaire.core.conduct import Conduct
from solitaire.core.errors import SolitaireError
from solitaire.core.records import write_record
from solitaire.search.kit import Kit
from solitaire.service.answers import State
from solitaire.service.app import Context
from solitaire.service.coaching import AimedQuestion, CoachJob
from solitaire.service.endings import ChallengeCode, Comparison, Side, Signature, course, tally
from solitaire.service.jobs import Steps
from solitaire.service.operations.coaching import coached
from solitaire.service.operations.play import resume
from solitaire.service.operations.searches import find_subject
from solitaire.service.requests import GameId, Page
from solitaire.service.table import operation
from solitaire.store.attempts import RECORD_ATTEMPT
from solitaire.store.errors import NoSuchGameError
from solitaire.store.saved import SavedGame

_MAX_LINK = 100_000


@operation("POST", "/games/{game_id}/challenge")
def make_challenge(context: Context, game_id: GameId, signature: Signature) -> ChallengeCode:
    """Of the whole attempt, wherever the player is looking."""
    from solitaire.core.challenges import Challenge, opening_of, write_challenge

    with context.games.open(context.owner, game_id, write=False) as saved:
        tree, line, conduct = opening_of(saved.tree), saved.line(), _conduct(saved)
    tree.play([node.step.move for node in line[1:]])
    return {"code": write_challenge(Challenge(tree, signature.name, conduct))}


@operation("POST", "/challenges")
def accept_challenge(context: Context, link: bytes) -> State:
    """Open a link's deal, and keep its game out of sight. A player who has played the deal stays where they were."""
    from solitaire.core.challenges import find_code, read_challenge
    from solitaire.store.challenges import keep_challenge

    if len(link) > _MAX_LINK:
        raise SolitaireError(f"this is longer than the limit of {_MAX_LINK:,} bytes for a link")
    code = find_code(link.decode(errors="replace"))
    return resume(context, keep_challenge(context.games, context.owner, code, read_challenge(code, catalog.read)))


@operation("POST", "/games/{game_id}/challenges/{number}")
async def compare(
    context: Context, game_id: GameId, number: Page, question: AimedQuestion
) -> AsyncIterator[Comparison]:
    """The attempt beside the game of `challengers[number]`: the figures at once, and then the graphs.

    It is help for any move that the attempt makes afterwards.
    """
    from solitaire.core.challenges import read_challenge
    from solitaire.study.comparison import parting

    with context.games.open(context.owner, game_id, write=False) as saved:
        codes, conduct = [*saved.challenges], _conduct(saved)
    if number >= len(codes):
        raise NoSuchGameError("this game has no such challenge")
    friend = read_challenge(codes[number], catalog.read)
    subject = find_subject(context, game_id, question, is_help=True, whole=True)
    kit, their_steps = catalog.KITS[subject.game], friend.tree.steps()
    our_place, their_place = parting(kit, subject.steps, their_steps)
    ours, theirs = _side(kit, subject.steps, our_place, conduct), _side(kit, their_steps, their_place, friend.conduct)

    def so_far() -> Comparison:
        node, record = subject.nodes[our_place], write_record(friend.tree)
        return {"ours": ours.copy(), "theirs": theirs.copy(), "node": node, "record": record}

    yield so_far()
    async for found in coached(context, game_id, subject, question.aim):
        ours["course"] = course(kit, found, subject.steps)
        yield so_far()
    job = CoachJob(subject.game, friend.tree.deck, tuple(friend.tree.moves()), aim=question.aim)
    async for found in context.search(job):
        theirs["course"] = course(kit, found, their_steps)
        yield so_far()


def _conduct(saved: SavedGame) -> Conduct | None:
    """That of the attempt whose line is the current one. A record does not say how it was played."""
    attempts = [attempt for attempt in saved.attempts if attempt.id] or saved.attempts
    if attempts[0].id == RECORD_ATTEMPT:
        return None
    last = attempts[-1]
    return {
        "seconds": last.clock // 1_000,
        "attempt": len(attempts),
        # Super Slide goes on after its result, and from then on Undo leaves no mark but the moves off the line.
        "undo": bool(last.used_undo) or last.played >= len(saved.line()),
        "help": bool(last.used_help) and not last.late_help,
    }


def _side(kit: Kit[Any], steps: Steps, shared: int, conduct: Conduct | None) -> Side:
    went_on = steps[shared + 1 : shared + 2]
    return {
        "tally": tally(kit, steps),
        "conduct": conduct,
        "shared": shared,
        "parting": kit.presenter.describe(steps[shared].position, went_on[0].move) if went_on else None,
        "course": None,
    }
