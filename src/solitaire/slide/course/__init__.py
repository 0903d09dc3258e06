"""Super Slide's course. It loads no kernels. docs/internals/course-slide.md says how it was made."""

from dataclasses import dataclass

from solitaire.search.course import Course, Lesson, Topic, Walkthrough
from solitaire.slide.course.drills import drill
from solitaire.slide.course.lessons import caution, evidence, topics
from solitaire.slide.course.stored import lines
from solitaire.slide.course.walkthroughs import example, model_game
from solitaire.slide.rules import Slide


@dataclass(frozen=True)
class SlideCourse(Course):
    rules: Slide

    def topics(self) -> tuple[Topic, ...]:
        return topics()

    def lesson(self, lesson: str) -> Lesson:
        topic = {topic.id: topic for topic in topics()}[lesson]
        return Lesson(
            id=lesson,
            title=topic.title,
            rule=topic.rule,
            evidence=evidence(lesson),
            caution=caution(lesson),
            example=example(lesson),
            drills=tuple(drill(lesson, line) for line in lines("drills", lesson)),
        )

    def model_game(self) -> Walkthrough:
        return model_game(self.rules)
