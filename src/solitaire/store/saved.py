"""A stored game: its tree, its attempts, and the facts about it that could not be worked out later."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from solitaire.core.cards import Deck
from solitaire.core.difficulty import Difficulty
from solitaire.core.rules import LaidDeck, Step
from solitaire.core.tree import Node, Tree
from solitaire.store.attempts import Attempt, Standing

Origin = Literal["played", "imported", "position"]
Arrival = Literal["dealt", "resumed", "again"]
MAX_BOOKMARK_NAME = 60


@dataclass(slots=True)
class Facts:
    """One row of `games`. Moments are Unix times."""

    id: str
    game: str
    seed: str | None
    deck: str
    """The cards in dealing order, or a position's lines as a record has them."""
    origin: Origin
    created: float = field(default_factory=time.time)
    opened: float = field(default_factory=time.time)
    changed: float = field(default_factory=time.time)
    """When it was last played in. Looking does not count."""
    started: float | None = None
    node: int = 0
    tip: int = 0
    """The last node that Redo can reach."""
    revision: int = 0
    request: str = ""
    """The name of the last change, so that a retry is known for one."""
    kpat: int | None = None
    difficulty: Difficulty | None = None
    """That for which New chose this deal, if it did."""


def deck_text(deck: Deck) -> str:
    return str(deck) if isinstance(deck, LaidDeck) else " ".join(map(str, deck))


@dataclass
class SavedGame:
    """The player's actions. Only `play` and `abandon` write results; the others move the player's place."""

    key: int
    facts: Facts
    attempts: list[Attempt]
    tree: Tree[Any]
    challenges: dict[str, str] = field(default_factory=dict)
    """The codes of friends' games on this deal, the oldest first, each with its sender's name."""

    @property
    def attempt(self) -> Attempt:
        return self.attempts[-1]

    @property
    def clock(self) -> int:
        """That of the attempt which a move from here would belong to."""
        return self.attempts[-2 if self._restart_lapses(self.tree.depth) else -1].clock

    @property
    def arrival(self) -> Arrival:
        return "resumed" if len(self.tree.nodes) > 1 else "dealt"

    def line(self) -> list[Node[Any]]:
        """The current attempt from the opening to its end, wherever the player is looking."""
        return self.tree.path(self.attempt.end)

    def play(self, moves: Sequence[str], elapsed: int = 0) -> list[Step[Any]]:
        """Play the moves under one Undo, with the page's clock at `elapsed`."""
        tree, facts, depth = self.tree, self.facts, self.tree.depth
        steps = tree.play(moves)
        if not self.attempt.finished:
            self.attempt.set_clock(elapsed)
        if self._restart_lapses(depth):
            self._withdraw_restart()
        # Going over a finished line again, even by hand, is only looking.
        if not (self.attempt.finished and tree.node in self.line()):
            self._carry_on(depth, len(steps))
            facts.changed = time.time()
            facts.started = facts.started or facts.changed
        self._moved()
        return steps

    def tick(self, elapsed: int) -> None:
        if self.attempt.ticking:
            self.attempt.set_clock(elapsed)

    def undo(self) -> bool:
        if not self.tree.undo():
            return False
        self._went_back()
        return True

    def redo(self) -> list[Step[Any]]:
        before = self.tree.depth
        if self.tree.redo():
            self._moved()
        return [node.step for node in self.tree.line[before + 1 : self.tree.depth + 1]]

    def go_to(self, node: int) -> None:
        if node != self.tree.node.id:
            self.tree.go_to(node)
            self._went_back()

    def restart(self) -> None:
        """Begin a new attempt, unless this one has no move yet. Redo still follows the old line."""
        if self.attempt.id:
            self.attempts.append(Attempt(end=self.attempt.end))
        self.tree.go_to(0)
        self._moved()

    def deal_again(self) -> Arrival:
        """What asking for this deal's seed does: a deal that was played out starts afresh, and any other resumes."""
        tree, end = self.tree, self.attempt.end
        if Standing.at(tree.rules, tree.nodes[end]).over:
            self.restart()
            return "again"
        if Standing.at(tree.rules, tree.node).over:
            self.go_to(end)
        return self.arrival

    def abandon(self) -> None:
        """Leave for another deal. A loss that is already written keeps its date, and a record cannot be given up."""
        last = next((attempt for attempt in reversed(self.attempts) if attempt.id), None)
        if last and self.facts.origin == "played":
            if not last.outcome:
                self.facts.changed = time.time()
            last.give_up()

    def with_deck(self, deck: Deck) -> "tuple[SavedGame, dict[int, int]]":
        """A copy in which a position's cards have been named or corrected, and the new id of each node that is left."""
        tree, places = self.tree.with_deck(deck)
        attempts: list[Attempt] = []
        for attempt in self.attempts:
            end = next(places[node.id] for node in reversed(self.tree.path(attempt.end)) if node.id in places)
            attempts.append(attempt.rejudged(Standing.at(tree.rules, tree.nodes[end]), first=not attempts))
        saved = SavedGame(self.key, replace(self.facts, deck=deck_text(deck), changed=time.time()), attempts, tree)
        saved._moved()
        return saved, places

    def _restart_lapses(self, depth: int) -> bool:
        """A first move from the middle of an old line belongs to the attempt that made that line."""
        return bool(depth) and not self.attempt.id and len(self.attempts) > 1

    def _withdraw_restart(self) -> None:
        unused = self.attempts.pop()
        self.attempt.used_undo = True
        self.attempt.used_help |= unused.used_help

    def _carry_on(self, depth: int, moves: int) -> None:
        if self.attempt.closed:
            self.attempts.append(self.attempt.sequel())
        elif self.attempt.finished:
            self.attempts[-1] = self.attempt.reopened()
        attempt = self.attempt
        if depth > attempt.played:
            # It came here along an earlier attempt's line, and takes on the time that that cost.
            attempt.set_clock(max(earlier.clock for earlier in self.attempts))
        attempt.played = max(attempt.played, depth) + moves
        attempt.reach(Standing.at(self.tree.rules, self.tree.node), first=len(self.attempts) == 1)

    def _went_back(self) -> None:
        if not self.attempt.outcome:
            self.attempt.used_undo = True
        self._moved()

    def _moved(self) -> None:
        facts = self.facts
        facts.node, facts.tip = self.tree.node.id, self.tree.line[-1].id
        facts.revision += 1
        facts.opened, facts.request = time.time(), ""
