"""Keeping a friend's game with the player's own on that deal."""

from contextlib import suppress

from solitaire.core.challenges import Challenge, opening_of
from solitaire.store import rows
from solitaire.store.errors import StorageError
from solitaire.store.games import Games, derived_id, is_own_challenge
from solitaire.store.moments import note_moment
from solitaire.store.saved import deck_text


def note_sent(games: Games, owner: str, code: str) -> None:
    """Remember a challenge as the player's own. A full disk must not keep them from sending it."""
    with suppress(StorageError), games.database.transaction() as db:
        note_moment(db, owner, "sent", derived_id(code))


def keep_challenge(games: Games, owner: str, code: str, challenge: Challenge) -> tuple[str, bool]:
    """The id of the player's game, which is begun if it is new, and whether the challenge is their own.

    Their own adds no rival, and nor does the same code again.
    """
    deal = opening_of(challenge.tree)
    if deal.seed or deal.kpat:
        game_id = games.start(owner, deal)
    else:
        game_id = _last_played(games, owner, deal.rules.id, deck_text(deal.deck)) or games.import_record(owner, deal)
    with games.open(owner, game_id) as saved, games.database.transaction() as db:
        own, kept = is_own_challenge(db, owner, code), rows.read_challenges(db, saved.key)
        if not own and code not in kept:
            games.quota.check_game(challenges=len(kept) + 1)
            rows.write_challenges(db, saved.key, kept | {code: challenge.name})
    return game_id, own


def _last_played(games: Games, owner: str, game: str, deck: str) -> str | None:
    """A deal with no name is known by its cards, so that an answer finds the game that it answers."""
    query = "SELECT id FROM games WHERE owner = ? AND game = ? AND deck = ? ORDER BY changed DESC LIMIT 1"
    with games.database.transaction(write=False) as db:
        row = db.execute(query, (owner, game, deck)).fetchone()
    return row["id"] if row else None
