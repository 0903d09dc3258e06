"""What a line of Super Slide does, as facts that a player can check on the table."""

from collections.abc import Sequence
from functools import cached_property

from solitaire.slide.effects import Effect
from solitaire.slide.rules import SET_SIZE, Position, Slide, points
from solitaire.slide.telling.shapes import Shape, shapes, sure_recycles


class Outcome:
    """One or more moves from `start`."""

    def __init__(self, rules: Slide, start: Position, moves: Sequence[str]) -> None:
        self.rules, self.start, self.end = rules, start, start
        self.effects: list[Effect] = []
        for move in moves:
            self.effects.append(Effect(self.end, rules.play(self.end, move)))
            self.end = self.effects[-1].after
        self.moves = tuple(effect.step.move for effect in self.effects)

    @cached_property
    def sets(self) -> list[int]:
        return self.end.set_ranks[len(self.start.sets) :]

    @cached_property
    def recycled(self) -> list[int]:
        return [rank for effect in self.effects if (rank := effect.recycled)]

    @cached_property
    def ruined(self) -> list[int]:
        """The ranks that lose a second card, and so their set."""
        return self._discarded(SET_SIZE)

    @cached_property
    def thinned(self) -> list[int]:
        """The ranks that lose their first card, and are still to be made."""
        return [rank for rank in self._discarded(SET_SIZE + 1) if rank not in self.sets]

    @cached_property
    def spares(self) -> list[int]:
        """The ranks of the discards that could be in no set."""
        return self._discarded(*range(1, SET_SIZE))

    @cached_property
    def early_cost(self) -> int:
        """The points that its sets would score more if they were made in order, after every lower rank still left."""
        made, left = self.start.set_ranks, [rank for rank, cards in self.end.alive().items() if cards >= SET_SIZE]
        return points([*made, *sorted([*self.sets, *left])]) - points([*made, *self.sets, *left])

    @cached_property
    def ruin_cost(self) -> int:
        """The points by which the ranks that it ruins lower the best possible score."""
        ranks = [rank for rank, cards in self.start.alive().items() if cards >= SET_SIZE]
        kept = [rank for rank in ranks if rank not in self.ruined]
        return points([*self.start.set_ranks, *ranks]) - points([*self.start.set_ranks, *kept])

    @cached_property
    def shapes_before(self) -> dict[int, Shape]:
        return shapes(self.rules, self.start)

    @cached_property
    def shapes(self) -> dict[int, Shape]:
        return shapes(self.rules, self.end)

    @cached_property
    def sure_recycles(self) -> list[int]:
        return sure_recycles(self.end)

    def _discarded(self, *alive: int) -> list[int]:
        """The ranks of the discards that had so many cards alive just before."""
        return [rank for each in self.effects if (rank := each.discarded) and each.before.alive()[rank] in alive]


def every_move(rules: Slide, start: Position) -> list[Outcome]:
    """The outcome of each legal move."""
    return [Outcome(rules, start, [move]) for move in rules.legal(start)]
