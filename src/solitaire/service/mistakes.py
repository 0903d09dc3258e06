"""Keeping the mistakes that the coach finds in a player's own moves, as puzzles, and deleting them with their game."""

import time
from collections.abc import Sequence
from contextlib import suppress

from solitaire import catalog
from solitaire.service.app import Context
from solitaire.service.subjects import Subject
from solitaire.store.errors import DamagedGameError, StorageError
from solitaire.store.games import find_key
from solitaire.store.practice import keep_rows, read_practice
from solitaire.study.coach.review import Mistake
from solitaire.study.puzzles.mistakes import made_in, mistakes_in


def keep_mistakes(context: Context, game_id: str, subject: Subject, made: Sequence[Mistake]) -> None:
    """Store a game's mistakes as puzzles. A full disk must not keep the player from the coach's review."""
    if not catalog.DEFINITIONS[subject.game].puzzles:
        return
    found = [*mistakes_in(catalog.DEFINITIONS[subject.game], subject.deck, subject.moves, made, time.time(), game_id)]
    with suppress(StorageError), context.database.transaction() as db:
        # The game may have been deleted while it was being coached.
        if find_key(db, context.owner, game_id):
            keep_rows(context.database, context.owner, found)


def older_mistakes(context: Context, game_id: str) -> list[str]:
    """The ids of a game's mistakes that were kept before mistakes named their games."""
    with suppress(DamagedGameError), context.games.open(context.owner, game_id, write=False) as saved:
        mistakes, _ = read_practice(context.database, context.owner, saved.facts.game)
        return made_in(catalog.DEFINITIONS[saved.facts.game], saved.tree, [one for one in mistakes if not one.source])
    return []
