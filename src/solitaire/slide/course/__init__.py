"""Super Slide's course. It loads no kernels. docs/internals/course-slide.md says how it was made."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from solitaire.core.language import gettext
from solitaire.core.rules import position_after
from solitaire.search.course import Beat, Course, Drill, Lesson, Topic, Walkthrough
from solitaire.slide import names
from solitaire.slide.effects import Effect
from solitaire.slide.rules import Position, Slide

DATA = Path(__file__).with_name("course.json")
_PLAIN = Slide("slide", gaps=False)


@dataclass(frozen=True)
class SlideCourse(Course):
    rules: Slide

    def topics(self) -> tuple[Topic, ...]:
        rule = gettext("Never discard a second card of a rank: recycle it, or push off another card.")
        return (Topic(id="second", title=gettext("Keep three of each rank"), rule=rule),)

    def lesson(self, lesson: str) -> Lesson:
        topic = next(topic for topic in self.topics() if topic.id == lesson)
        stored = json.loads(DATA.read_text())[lesson]
        shown, *drills = map(_drill, stored["drills"])
        beat = Beat(
            moves=shown.right, ask=gettext("Play the card so that every rank can still make a set."), tell=shown.why
        )
        return Lesson(
            **vars(topic),
            evidence=gettext("The coach preferred keeping the rank in {held} of {tried} tables.", **stored["figures"]),
            example=Walkthrough(record=shown.record, beats=(beat,)),
            drills=tuple(drills),
        )

    def model_game(self) -> Walkthrough:
        stored = json.loads(DATA.read_text())[self.rules.id]
        position, beats = _position(self.rules, stored["seed"], []), []
        moves: list[str] = []
        for move in stored["moves"]:
            effect = Effect(position, self.rules.play(position, move))
            position = effect.after
            moves.append(move)
            if effect.sets or position.is_over:
                ask = (
                    gettext("Work the {ranks} into a set.", ranks=names.listed(effect.sets))
                    if effect.sets
                    else gettext("Play out the stock.")
                )
                beats.append(
                    Beat(moves=tuple(moves), ask=ask, tell=gettext("The score is {score}.", score=position.score))
                )
                moves = []
        return Walkthrough(record=f"game: {self.rules.id}\nseed: {stored['seed']}\n", beats=tuple(beats))


def _position(rules: Slide, seed: str, moves: list[str]) -> Position:
    return position_after(rules, rules.start(rules.shuffle(seed)), moves)


def _drill(stored: dict[str, Any]) -> Drill:
    start = _position(_PLAIN, stored["seed"], stored["moves"])
    lost = Effect(start, _PLAIN.play(start, stored["wrong"])).ruined or 0
    return Drill(
        record=f"game: slide\nseed: {stored['seed']}\nmoves: {' '.join(stored['moves'])}\n",
        right=(stored["right"],),
        wrong=(stored["wrong"],),
        question=gettext("Which push is better?"),
        why=gettext("The other push discards one of the last three {ranks}.", ranks=names.several(lost)),
    )
