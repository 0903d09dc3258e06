"""Spider's course. docs/internals/course-spider.md says how its rules and drills were found."""

from dataclasses import dataclass

from solitaire.search.course import Drill, Lesson, Topic, Walkthrough
from solitaire.spider.course import reasons
from solitaire.spider.course.evidence import caution, evidence
from solitaire.spider.course.examples import example
from solitaire.spider.course.model_game import model_game
from solitaire.spider.course.stored import StoredDrill, stored_drills, stored_example
from solitaire.spider.course.topics import topics
from solitaire.spider.rules import Spider


@dataclass(frozen=True)
class SpiderCourse:
    """Spider's `Course`."""

    rules: Spider

    def topics(self) -> tuple[Topic, ...]:
        return topics()

    def lesson(self, lesson: str) -> Lesson:
        topic = next(topic for topic in topics() if topic.id == lesson)
        return Lesson(
            id=lesson,
            title=topic.title,
            rule=topic.rule,
            evidence=evidence(lesson),
            caution=caution(lesson),
            example=example(stored_example(lesson)),
            drills=tuple(map(_drill, stored_drills(lesson))),
        )

    def model_game(self) -> Walkthrough:
        return model_game(self.rules)


def _drill(stored: StoredDrill) -> Drill:
    case, (right, wrong) = stored.case, stored.lines()
    return Drill(
        record=stored.record,
        right=right.texts,
        wrong=wrong.texts,
        why=reasons.reason(case, right, wrong, stored.shown),
        form="find" if stored.openings else "choose",
        question=reasons.task(case, right) if stored.openings else reasons.question(case, right, wrong, stored.shown),
        openings=tuple(stored.openings),
    )
