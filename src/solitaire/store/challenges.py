"""Keeping a friend's game with the player's own on that deal."""

from solitaire.core.challenges import Challenge, opening_of
from solitaire.store import rows
from solitaire.store.games import Games
from solitaire.store.saved import deck_text


def keep_challenge(games: Games, owner: str, code: str, challenge: Challenge) -> str:
    """The id of the player's game, which is begun if it is new. The same code again adds nothing."""
    deal = opening_of(challenge.tree)
    if deal.seed or deal.kpat:
        game_id = games.start(owner, deal)
    else:
        game_id = _last_played(games, owner, deal.rules.id, deck_text(deal.deck)) or games.import_record(owner, deal)
    with games.open(owner, game_id) as saved, games.database.transaction() as db:
        if code not in saved.challenges:
            games.quota.check_game(challenges=len(saved.challenges) + 1)
            rows.write_challenges(db, saved.key, saved.challenges | {code: challenge.name})
    return game_id


def _last_played(games: Games, owner: str, game: str, deck: str) -> str | None:
    """A deal with no name is known by its cards, so that an answer finds the game that it answers."""
    query = "SELECT id FROM games WHERE owner = ? AND game = ? AND deck = ? ORDER BY changed DESC LIMIT 1"
    with games.database.transaction(write=False) as db:
        row = db.execute(query, (owner, game, deck)).fetchone()
    return row["id"] if row else None
