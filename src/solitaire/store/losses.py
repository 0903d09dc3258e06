"""What an export holds that another lacks, and so would be lost if that one took its place."""

from collections import Counter
from collections.abc import Iterable, Sequence

from solitaire.core.puzzles import Answer, OwnMistake
from solitaire.store.archive import ExportFile, ExportItem
from solitaire.store.attempts import Attempt
from solitaire.store.merging import merge_moves, renumbered, shared_deck
from solitaire.store.moments import Moment
from solitaire.store.practice import MOST_KEPT
from solitaire.store.rows import Bookmark, Stored
from solitaire.store.settings import later_choices


def what_is_lost(old: ExportFile, new: ExportFile) -> str | None:
    """What would be lost, in words that follow "it holds", or None if the new export has all that matters."""
    held, fresh = list(old), list(new)
    games = {game.facts.deal or game.facts.id: game for game in fresh if isinstance(game, Stored)}
    played = {game.facts.deal or game.facts.id: game for game in held if isinstance(game, Stored) and _is_used(game)}
    if missing := len(played.keys() - games.keys()):
        return f"{missing:,} {'game' if missing == 1 else 'games'} that the database lacks"
    if not all(_holds(games[name], game) for name, game in played.items()):
        return "moves, results or bookmarks that the database lacks"
    if _lacks_practice(held, fresh):
        return "puzzle answers or mistakes that the database lacks"
    if _lessons(held) - _lessons(fresh):
        return "finished lessons that the database lacks"
    later = later_choices(new.settings, old.settings)
    if any(choice.changed or name not in new.settings for name, choice in later.items()):
        return "settings that the database lacks"
    return None


def _is_used(game: Stored) -> bool:
    """Whether a game holds more than its seed, which is all that a deal holds that was only looked at."""
    return bool(game.moves or game.challenges or game.bookmarks) or game.facts.origin != "played"


def _holds(new: Stored, old: Stored) -> bool:
    """Whether `new` holds all of `old`. An attempt under way, or at an undoable dead end, needs only its moves."""
    moves, places = merge_moves(new.moves, old.moves)
    if len(moves) > len(new.moves) or shared_deck(new.facts, old.facts) != new.facts.deck:
        return False
    old = renumbered(old, places)
    resumed = {attempt.uid: attempt.resumed for attempt in new.attempts}
    standing = (attempt for attempt in old.attempts if not attempt.given_up_before(resumed.get(attempt.uid, 0)))
    results = [attempt for attempt in standing if attempt.closed or attempt.outcome == "won"]
    return (
        old.challenges.keys() <= new.challenges.keys()
        and all(_has_bookmark(new, node, bookmark) for node, bookmark in old.bookmarks.items())
        and all(any(_is_result(kept, result) for kept in new.attempts) for result in results)
    )


def _has_bookmark(game: Stored, node: int, bookmark: Bookmark) -> bool:
    """Whether the game has this bookmark, or it has been renamed or removed since."""
    kept = game.bookmarks.get(node, Bookmark(None, 0))
    return bookmark.name in (None, kept.name) or kept.changed > bookmark.changed


def _is_result(kept: Attempt, result: Attempt) -> bool:
    """Whether an attempt has this result, or has gone on from it to a better."""
    if (kept.uid, kept.result_id) != (result.uid, result.result_id):
        return False
    return kept.end == result.end if result.closed else (kept.score or 0) >= (result.score or 0)


def _lessons(items: Iterable[ExportItem]) -> set[str]:
    return {item.name for item in items if isinstance(item, Moment) and item.event == "learned"}


def _lacks_practice(old: Iterable[ExportItem], new: Sequence[ExportItem]) -> bool:
    """Whether `new` lacks a mistake or an answer of `old`, other than those that made way for newer ones."""
    rows = [row for row in new if isinstance(row, OwnMistake | Answer)]
    ids, counts = {(type(row), row.game, row.id) for row in rows}, Counter((type(row), row.game) for row in rows)
    return any(
        (type(row), row.game, row.id) not in ids and counts[type(row), row.game] < MOST_KEPT[type(row)]
        for row in old
        if isinstance(row, OwnMistake | Answer)
    )
