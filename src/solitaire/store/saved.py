"""A stored game: its tree, and the facts about it that could not be worked out later."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from solitaire.core.rules import Status, Step
from solitaire.core.tree import Node, Tree

Origin = Literal["played", "imported"]
WinKind = Literal["clean", "undo", "help"]


@dataclass(slots=True)
class Facts:
    """One row of `games`. Moments are Unix times, and durations are milliseconds."""

    id: str
    game: str
    seed: str | None
    deck: str
    origin: Origin
    created: float = field(default_factory=time.time)
    opened: float = field(default_factory=time.time)
    changed: float = field(default_factory=time.time)
    started: float | None = None
    abandoned: float | None = None
    """When New was pressed on it before a win."""
    won: float | None = None
    elapsed: int = 0
    won_elapsed: int | None = None
    used_undo: bool = False
    used_help: bool = False
    win_kind: WinKind | None = None
    best_score: int | None = None
    """The best score among its winning positions."""
    counted: bool = True
    node: int = 0
    tip: int = 0
    """The last node that Redo can reach."""
    revision: int = 0
    request: str = ""
    """The name of the last change, so that a retry is known for one."""
    status: Status = "playing"
    score: int = 0
    move_count: int = 0


@dataclass
class SavedGame:
    """The player's actions, each keeping the facts in step with the tree."""

    key: int
    facts: Facts
    tree: Tree[Any]

    def line(self) -> list[Node[Any]]:
        """The current attempt from the opening to its end, wherever the player is looking."""
        return self.tree.path(self.facts.tip)

    def play(self, moves: Sequence[str]) -> list[Step[Any]]:
        steps = self.tree.play(moves)
        self.facts.started = self.facts.started or time.time()
        self._advance()
        return steps

    def undo(self) -> bool:
        if not self.tree.undo():
            return False
        self.facts.used_undo = True
        self._advance()
        return True

    def redo(self) -> list[Step[Any]]:
        before = self.tree.depth
        if self.tree.redo():
            self._advance()
        return [node.step for node in self.tree.line[before + 1 : self.tree.depth + 1]]

    def go_to(self, node: int) -> None:
        if node != self.tree.node.id:
            self.tree.go_to(node)
            self.facts.used_undo = True
            self._advance()

    def abandon(self) -> None:
        facts = self.facts
        if facts.started and not facts.won and not facts.abandoned:
            facts.abandoned = time.time()

    def summarise(self) -> None:
        """Copy the player's place from the tree, so that history and statistics need replay nothing."""
        facts, tree = self.facts, self.tree
        facts.node, facts.tip, facts.move_count = tree.node.id, tree.line[-1].id, tree.depth
        facts.status, facts.score = tree.rules.status(tree.position), tree.rules.score(tree.position)

    def _advance(self) -> None:
        facts = self.facts
        facts.revision += 1
        facts.changed = facts.opened = time.time()
        facts.request = ""
        self.summarise()
        if not self.tree.rules.is_win(self.tree.position):
            return
        facts.best_score = facts.score if facts.best_score is None else max(facts.best_score, facts.score)
        if not facts.won:
            facts.won, facts.won_elapsed = facts.changed, facts.elapsed
            facts.win_kind = "help" if facts.used_help else "undo" if facts.used_undo else "clean"
