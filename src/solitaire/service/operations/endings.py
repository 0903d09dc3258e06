"""A finished game in brief. None of it is help, so all of it is refused while the game goes on."""

from collections.abc import AsyncIterator

from solitaire import catalog
from solitaire.core.errors import SolitaireError
from solitaire.service.app import Context
from solitaire.service.coaching import AimedRequest
from solitaire.service.endings import AdvisorJob, Summary, Tally, course
from solitaire.service.jobs import OutlookJob
from solitaire.service.operations.coaching import coached
from solitaire.service.operations.searches import Subject, find_subject
from solitaire.service.requests import GameId, SearchRequest
from solitaire.service.table import operation
from solitaire.store import history
from solitaire.study.bests import Best, Played, personal_bests


@operation("POST", "/games/{game_id}/summary")
async def summary(context: Context, game_id: GameId, request: AimedRequest) -> AsyncIterator[Summary]:
    """The personal bests come at once, and then ever better graphs."""
    subject = await _ended(context, game_id, request)
    own, bests = subject.authors.count("player"), _bests(context, game_id)
    yield {"own": own, "bests": bests, "course": None}
    async for found in coached(context, game_id, subject, request.aim):
        yield {"own": own, "bests": bests, "course": course(found, subject.steps, subject.authors)}


@operation("POST", "/games/{game_id}/advisor")
async def advisor(context: Context, game_id: GameId, request: SearchRequest) -> AsyncIterator[Tally]:
    """How the advisor does on this deal. It sees no hidden card, but the deal must have them all."""
    subject = await _ended(context, game_id, request, peeks=True)
    async for found in context.search(AdvisorJob(subject.game, subject.deck)):
        yield found


async def _ended(context: Context, game_id: str, request: SearchRequest, *, peeks: bool = False) -> Subject:
    """The player's place, if that is the game's end or a dead end."""
    subject = find_subject(context, game_id, request, is_help=False, peeks=peeks)
    definition = catalog.DEFINITIONS[subject.game]
    if definition.rules.status(subject.position) != "playing":
        return subject
    if definition.presenter.view(subject.position)["hasOutlook"]:
        job = OutlookJob(subject.game, subject.deck, subject.moves, context.limits.outlook_seconds)
        if any([outlook.dead_end async for outlook in context.search(job)]):
            return subject
    raise SolitaireError("this game is not over")


def _bests(context: Context, game_id: str) -> list[Best]:
    with context.games.open(context.owner, game_id, write=False) as saved:
        facts, result = saved.facts, saved.attempt
    if facts.origin != "played" or facts.node != result.end:
        return []
    deals = history.played_deals(context.database, context.owner, facts.game, facts.difficulty)
    others: list[Played] = [other for deal in deals if deal.id != game_id for other in deal.attempts]
    others += saved.attempts[:-1]
    return personal_bests(result, others, scored=catalog.DEFINITIONS[facts.game].family == "slide")
