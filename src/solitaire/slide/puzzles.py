"""Super Slide's goals, and the words for them. The advisor's modules load its kernels, so only jobs import them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from solitaire.core.cards import rank_index, rank_name
from solitaire.core.puzzles import Goal
from solitaire.core.records import write_record
from solitaire.core.rules import Step
from solitaire.core.tree import Tree
from solitaire.search.coaching import Moves
from solitaire.search.definition import PuzzleRules, Words
from solitaire.search.wording import listed, spelled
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
            return Words("Make a set before the stock runs out.", "")
        return Words("Find the best move.", "Play for the highest final score.")

    def known(self, position: Position) -> str:
        coming = position.stock[1:]
        if not coming or not all(map(position.has_seen, coming)):
            return ""
        ranks = ", ".join(rank_index(position.deck[card].rank) for card in coming[:_MOST_LISTED])
        return f"After this card: {ranks}{'…' if coming[_MOST_LISTED:] else '.'}"

    def idea(self, goal: Goal, position: Position, way: Sequence[Step[Position]]) -> str:
        from solitaire.slide.effects import Effect

        if goal == "set":
            name = rank_name(way[-1].position.set_ranks[len(position.sets)])
            return f"The {name}s can be lined up in {spelled(len(way), 'move')}."
        effect = Effect(position, way[0])
        if effect.sets:
            return f"Make the {listed(f'{rank_name(rank)}s' for rank in effect.sets)}."
        if effect.recycled:
            return "Look for a push that recycles its card."
        if effect.discarded:
            return f"One {rank_name(effect.discarded)} can go."
        return "No card need fall off."

    def place(self, move: str) -> str:
        return f"Play into {'column' if move[0] in 'TB' else 'row'} {move[1]}."

    def achieved(self, goal: Goal, start: Position, position: Position) -> str:
        return f"You made the {listed(f'{rank_name(rank)}s' for rank in position.set_ranks[len(start.sets) :])}"

    def shut(self, goal: Goal, before: Position, steps: Sequence[Step[Position]], way: Sequence[Step[Position]]) -> str:
        from solitaire.slide.effects import Effect

        effect, left = Effect(before, steps[0]), len(steps[0].position.stock)
        if effect.ruined:
            name = rank_name(effect.ruined)
            return f"That discarded a second {name}, so the {name}s are gone, and no other set can be made."
        if not left:
            return "The stock ran out before three of a rank were in line."
        if way and Effect(before, way[0]).recycled and not effect.recycled:
            return f"That recycled nothing, and the {spelled(left, 'card')} left cannot make a set."
        return f"After that, the {spelled(left, 'card')} left cannot bring three of a rank into line."

    def shortfall(self, start: Position, played: Moves, better: Moves, coach: Any) -> str:
        return str(coach.diagnose(coach.see(start), played, better).why)
