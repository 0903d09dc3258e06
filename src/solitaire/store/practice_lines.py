"""The lines of an export file that hold practice."""

import time
from typing import Annotated, Literal

from pydantic import Field

from solitaire import catalog
from solitaire.core.errors import SolitaireError
from solitaire.core.puzzles import LONGEST_TEXT, OWN, Answer, OwnMistake
from solitaire.store.lines import ExportLine, GameId, UnixTime, parse

_Word = Annotated[str, Field(pattern=r"^[0-9a-z-]{1,64}$")]


class MistakeLine(ExportLine):
    kind: Literal["mistake"] = "mistake"
    game: str
    id: str = Field(pattern=rf"^{OWN}[0-9a-f]{{12}}$")
    moment: UnixTime
    record: str = Field(max_length=LONGEST_TEXT)
    played: str = Field(max_length=16)
    better: str = Field(max_length=LONGEST_TEXT)
    error: _Word
    """The coach's kind of mistake."""
    cost: float = Field(gt=0, lt=1_000)
    source: GameId | None = None

    def checked(self) -> OwnMistake:
        """The mistake, once its moves have been replayed."""
        tree, definition = catalog.read(self.record), catalog.find_definition(self.game)
        if tree.rules.id != self.game:
            raise SolitaireError("record: it is of another game")
        position, shown, better = tree.position, False, []
        played = definition.rules.play(position, self.played).move
        for move in self.better.split():
            if shown:
                raise SolitaireError("better: only its last move may show a card")
            step = definition.rules.play(position, move)
            shown, position = definition.engine.shows(position, step.position), step.position
            better.append(step.move)
        if not better:
            raise SolitaireError("better: it needs a move")
        moment, plan = min(self.moment, time.time()), " ".join(better)
        return OwnMistake(self.game, self.id, moment, self.record, played, plan, self.error, self.cost, self.source)


class AnswerLine(ExportLine):
    kind: Literal["answer"] = "answer"
    game: str
    id: _Word
    moment: UnixTime
    puzzle: _Word
    rating: int = Field(ge=0, le=10_000)
    score: float = Field(ge=0, le=1)

    def checked(self) -> Answer:
        game = catalog.find_definition(self.game).rules.id
        return Answer(game, self.id, min(self.moment, time.time()), self.puzzle, self.rating, self.score)


KINDS: dict[str, type[ExportLine]] = {"mistake": MistakeLine, "answer": AnswerLine}


def practice_line(row: OwnMistake | Answer) -> MistakeLine | AnswerLine:
    """A row's line in an export, or SolitaireError if the row would not import."""
    line: MistakeLine | AnswerLine
    if isinstance(row, OwnMistake):
        line = parse(MistakeLine, {**row._asdict(), "kind": "mistake", "error": row.kind})
    else:
        line = parse(AnswerLine, row._asdict())
    line.checked()
    return line
