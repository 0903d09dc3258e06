"""How far a player has come in the course. It is kept as moments, so two copies merge as a union.

Lessons belong to a family of games, and a model game to one variant. A drill or a model game is named by a digest of
its cards and moves. So when they are made anew, old names are passed over, and what was finished stays finished.
"""

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.store.database import Database
from solitaire.store.moments import Moment, after, keep_moments, note_moment, read_moments

_MODEL_GAME = "model-game"


class CourseProgress(NamedTuple):
    learned: set[str]
    """The ids of the lessons that were finished."""
    drilled: dict[str, set[str]]
    """The drills that were answered rightly, by lesson."""
    watched: bool
    """Whether the model game was followed to its end."""
    places: dict[str, int]
    """How many of a model game's steps were behind the player when they last left it, by its digest."""


def read_progress(database: Database, owner: str, family: str, game: str) -> CourseProgress:
    with database.transaction(write=False) as db:
        moments = read_moments(db, owner)
    progress = CourseProgress(set(), {}, False, {})
    for event, name, _ in sorted(moments, key=lambda moment: moment.moment or 0):
        match event, (name or "").split("/"):
            case "learned", [whose, lesson] if (whose, lesson) == (game, _MODEL_GAME):
                progress = progress._replace(watched=True)
            case "learned", [whose, lesson] if whose == family:
                progress.learned.add(lesson)
            case "drilled", [whose, lesson, drill] if whose == family:
                progress.drilled.setdefault(lesson, set()).add(drill)
            case "followed", [whose, digest, steps] if whose == game and steps.isdecimal():
                progress.places[digest] = int(steps)
    return progress


def keep_drills(
    database: Database, owner: str, family: str, lesson: str, drills: Iterable[str], *, finished: bool
) -> None:
    """Store that these drills were answered rightly, and whether that has `finished` the lesson."""
    with database.transaction() as db:
        keep_moments(db, owner, [Moment("drilled", f"{family}/{lesson}/{drill}", after()) for drill in drills])
        if finished:
            note_moment(db, owner, "learned", f"{family}/{lesson}")


def keep_place(database: Database, owner: str, game: str, digest: str, steps: int, *, finished: bool) -> None:
    """Store that the player is so many steps into a model game. Of their places, the one noted last counts."""
    with database.transaction() as db:
        query = "SELECT CAST(max(moment) AS REAL) FROM moments WHERE owner = ? AND event = 'followed'"
        [last] = db.execute(query, (owner,)).fetchone()
        keep_moments(db, owner, [Moment("followed", f"{game}/{digest}/{steps}", after(last or 0))])
        if finished:
            note_moment(db, owner, "learned", f"{game}/{_MODEL_GAME}")
