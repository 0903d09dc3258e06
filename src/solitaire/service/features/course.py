"""The course: its lessons and model games."""

from solitaire import catalog
from solitaire.search.course import Topic
from solitaire.service.app import Context
from solitaire.service.rpc.operations import operation


@operation("GET", "/course/{game}/topics")
def list_topics(context: Context, game: str) -> list[Topic]:
    course = catalog.find_definition(game).course
    return [*course.topics()] if course else []
