"""One deal that was played in two places becomes one game. Nothing is replayed."""

import math
from dataclasses import replace

from solitaire import catalog
from solitaire.core.errors import SolitaireError
from solitaire.spider.formats.positions import read_setup
from solitaire.store.attempts import Attempt
from solitaire.store.rows import Edge, Stored
from solitaire.store.saved import Facts


def merge(ours: Stored, theirs: Stored) -> Stored:
    """The branches, attempts, bookmarks and challenges of both, at the place of the one that was played last."""
    if (deck := shared_deck(ours.facts, theirs.facts)) is None:
        raise SolitaireError("another game already has this id")
    moves, places = _merge_moves(ours.moves, theirs.moves)
    arriving = [replace(attempt, end=places[attempt.end]) for attempt in theirs.attempts]
    attempts = {attempt.id: attempt for attempt in ours.attempts if attempt.id}
    for attempt in arriving:
        if attempt.id in attempts and _disagree(attempts[attempt.id], attempt):
            attempt.id += 1
        if attempt.id:
            attempts[attempt.id] = _merge_attempt(attempts.get(attempt.id, attempt), attempt)

    facts, current = replace(ours.facts, deck=deck), ours.attempts[-1]
    news = len(moves) > len(ours.moves) or _played(*attempts.values()) > _played(*ours.attempts)
    if news and (theirs.facts.changed > facts.changed or not facts.started):
        facts.node, facts.tip, facts.changed = places[theirs.facts.node], places[theirs.facts.tip], theirs.facts.changed
        current = arriving[-1]
    if theirs.facts.started and theirs.facts.started < (facts.started or math.inf):
        # A deal counts as it was first played: chosen, or at random.
        facts.difficulty = theirs.facts.difficulty
    facts.started = min(filter(None, (facts.started, theirs.facts.started)), default=None)
    last = attempts.pop(current.id, current)
    bookmarks = {places[node]: name for node, name in theirs.bookmarks.items()} | ours.bookmarks
    reports = {places[node]: report for node, report in theirs.reports.items()} | ours.reports
    return Stored(facts, [*attempts.values(), last], moves, bookmarks, ours.challenges | theirs.challenges, reports)


def shared_deck(ours: Facts, theirs: Facts) -> str | None:
    """The deck of both, which for a position holds the cards named in either. None if they are not one deal."""
    if (ours.game, ours.deck) == (theirs.game, theirs.deck):
        return ours.deck
    if (ours.game, ours.origin, theirs.origin) != (theirs.game, "position", "position"):
        return None
    rules = catalog.RULES[ours.game]
    both = read_setup(rules, ours.deck).united(read_setup(rules, theirs.deck))
    return str(both) if both else None


def _merge_moves(ours: list[Edge], theirs: list[Edge]) -> tuple[list[Edge], list[int]]:
    """Graft their branches onto ours. Also returns our id for each of their nodes."""
    moves, places = list(ours), [0]
    ids = {edge: node for node, edge in enumerate(ours, 1)}
    for parent, move, joined in theirs:
        edge = (places[parent], move, joined)
        if edge not in ids:
            moves.append(edge)
            ids[edge] = len(moves)
        places.append(ids[edge])
    return moves, places


def _played(*attempts: Attempt) -> int:
    return sum(attempt.played for attempt in attempts if attempt.id)


def _settled(attempt: Attempt) -> bool:
    return attempt.closed or attempt.outcome == "won"


def _disagree(ours: Attempt, theirs: Attempt) -> bool:
    """Two copies of one attempt came to different results for good, so both are kept."""
    return all(map(_settled, (ours, theirs))) and (ours.outcome, ours.won_elapsed) != (
        theirs.outcome,
        theirs.won_elapsed,
    )


def _merge_attempt(ours: Attempt, theirs: Attempt) -> Attempt:
    """The copy that got further. If either counts it counts, so a backup undoes a reset."""
    further = max(ours, theirs, key=lambda attempt: (_settled(attempt), attempt.played, attempt.closed))
    return replace(
        further,
        clock=further.clock if further.finished else max(ours.clock, theirs.clock),
        used_undo=ours.used_undo or theirs.used_undo,
        used_help=ours.used_help or theirs.used_help,
        counted=ours.counted or theirs.counted,
    )
