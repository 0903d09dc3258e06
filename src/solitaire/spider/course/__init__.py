"""Spider's course. docs/internals/course-spider.md says how its rules and drills were found."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from solitaire.core.language import gettext
from solitaire.search.course import Beat, Drill, Lesson, Topic, Walkthrough
from solitaire.spider.course.topics import topics
from solitaire.spider.rules import Spider

SHIPPED = Path(__file__).with_name("shipped")


@dataclass(frozen=True)
class SpiderCourse:
    """Spider's `Course`."""

    rules: Spider

    def topics(self) -> tuple[Topic, ...]:
        return topics()

    def lesson(self, lesson: str) -> Lesson:
        topic = next(topic for topic in topics() if topic.id == lesson)
        stored = _read("drills")
        first, *rest = [row for row in stored if row["lesson"] == lesson] or stored[:9]
        question = gettext("Which is better?")
        return Lesson(
            **vars(topic),
            evidence=gettext("The coach prefers this in each of these drills."),
            example=Walkthrough(
                record=first["known"],
                beats=tuple(Beat(moves=(move,), ask=topic.rule) for move in first["right"]),
            ),
            drills=tuple(
                Drill(
                    record=row["record"],
                    right=tuple(row["right"]),
                    wrong=tuple(row["wrong"]),
                    why=topic.rule,
                    question=question,
                )
                for row in rest
            ),
        )

    def model_game(self) -> Walkthrough:
        game = next(row for row in _read("games") if row["game"] == self.rules.id)
        beats = tuple(Beat(moves=(move,), ask=gettext("Play on.")) for move in game["moves"])
        return Walkthrough(record=f"game: {self.rules.id}\nseed: {game['seed']}\n", beats=beats)


def _read(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (SHIPPED / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
