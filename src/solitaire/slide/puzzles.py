"""Super Slide's goals, and the words for them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from solitaire.core.cards import rank_index
from solitaire.core.language import comma_list, gettext, ngettext
from solitaire.core.puzzles import Goal
from solitaire.core.records import write_record
from solitaire.core.rules import Step
from solitaire.core.tree import Tree
from solitaire.search.coaching import Moves
from solitaire.search.definition import PuzzleRules, Words
from solitaire.slide import names
from solitaire.slide.effects import Effect
from solitaire.slide.rules import Position, Slide
from solitaire.slide.seen import see

_MOST_LISTED = 8


@dataclass(frozen=True)
class SlidePuzzleRules(PuzzleRules[Position]):
    rules: Slide

    def record(self, tree: Tree[Position]) -> str:
        return write_record(tree)

    def meets(self, goal: Goal, start: Position, position: Position) -> bool:
        return goal == "set" and len(position.sets) > len(start.sets)

    def ends(self, goal: Goal, start: Position, position: Position) -> bool:
        if goal == "best":
            return position.moves > start.moves
        return position.score == position.ceiling() or not start.has_seen(position.stock[0])

    def allows(self, goal: Goal, move: str) -> str | None:
        return None

    def moves(self, position: Position) -> list[str]:
        return self.rules.legal(position)

    def key(self, position: Position) -> Hashable:
        return see(position)[:2]

    def ask(self, goal: Goal, start: Position) -> Words:
        if goal == "set":
            return Words(gettext("Make a set before the stock runs out."), "")
        return Words(gettext("Find the best move."), gettext("Play for the highest final score."))

    def known(self, position: Position) -> str:
        coming = position.stock[1:]
        if not coming or not all(map(position.has_seen, coming)):
            return ""
        ranks = comma_list(rank_index(position.deck[card].rank) for card in coming[:_MOST_LISTED])
        if coming[_MOST_LISTED:]:
            return gettext("After this card: {ranks}…", ranks=ranks)
        return gettext("After this card: {ranks}.", ranks=ranks)

    def idea(self, goal: Goal, position: Position, way: Sequence[Step[Position]]) -> str:
        if goal == "set":
            return ngettext(
                "The {ranks} can be lined up in {count} move.",
                "The {ranks} can be lined up in {count} moves.",
                len(way),
                ranks=names.several(way[-1].position.set_ranks[len(position.sets)]),
            )
        effect = Effect(position, way[0])
        if effect.sets:
            return gettext("Make the {ranks}.", ranks=names.listed(effect.sets))
        if effect.recycled:
            return gettext("Look for a push that recycles its card.")
        if effect.discarded:
            return gettext("One {card} can go.", card=names.one(effect.discarded))
        return gettext("No card need fall off.")

    def place(self, move: str) -> str:
        if move[0] in "TB":
            return gettext("Play into column {column}.", column=move[1])
        return gettext("Play into row {row}.", row=move[1])

    def achieved(self, goal: Goal, start: Position, position: Position) -> str:
        return gettext("You made the {ranks}.", ranks=names.listed(position.set_ranks[len(start.sets) :]))

    def steps(self, start: Position, way: Sequence[Step[Position]]) -> list[str]:
        from solitaire.slide.telling.plans import first_plan, tell
        from solitaire.slide.telling.steps import told_steps

        moves = [step.move for step in way]
        steps = [stage.text for stage in told_steps(first_plan(self.rules, start, moves))]
        held_back = tell(self.rules, start, moves).instead if len(moves) == 1 else None
        return [*steps, held_back] if held_back else steps

    def lesson(self, theme: str) -> str | None:
        from solitaire.slide.coach.mistakes import LESSONS

        return LESSONS.get(theme)

    def shut(self, goal: Goal, before: Position, steps: Sequence[Step[Position]], way: Sequence[Step[Position]]) -> str:
        effect, left = Effect(before, steps[0]), len(steps[0].position.stock)
        if effect.ruined:
            return gettext(
                "That discarded a second {card}, so the {ranks} are gone, and no other set can be made.",
                card=names.one(effect.ruined),
                ranks=names.several(effect.ruined),
            )
        if not left:
            return gettext("The stock ran out before three of a rank were in line.")
        if way and Effect(before, way[0]).recycled and not effect.recycled:
            return ngettext(
                "That recycled nothing, and the {count} card left cannot make a set.",
                "That recycled nothing, and the {count} cards left cannot make a set.",
                left,
            )
        return ngettext(
            "After that, the {count} card left cannot bring three of a rank into line.",
            "After that, the {count} cards left cannot bring three of a rank into line.",
            left,
        )

    def shortfall(self, start: Position, played: Moves, better: Moves, coach: Any) -> str:
        return str(coach.diagnose(coach.see(start), played, better).why)
