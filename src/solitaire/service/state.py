"""A game as the page receives it."""

from collections.abc import Sequence
from typing import Any

from solitaire import catalog
from solitaire.core.rules import Step
from solitaire.search.definition import GameDefinition
from solitaire.service.answers import AttemptFigures, GameEvent, GameTree, HistoryRow, LessonStep, Milestone, State
from solitaire.store.attempts import Attempt
from solitaire.store.authors import authors_of
from solitaire.store.history import ListedDeal
from solitaire.store.saved import SavedGame
from solitaire.study.statistics import judge


def game_state(saved: SavedGame, steps: Sequence[Step[Any]] = ()) -> State:
    """The current position, with the events of the `steps` that have just led to it."""
    facts, tree, attempt = saved.facts, saved.tree, saved.attempt
    definition = catalog.DEFINITIONS[facts.game]
    return {
        "id": facts.id,
        "game": facts.game,
        "seed": facts.seed,
        "kpat": facts.kpat,
        "difficulty": facts.difficulty,
        "origin": facts.origin,
        "revision": facts.revision,
        "node": facts.node,
        "moves": tree.depth,
        "score": tree.rules.score(tree.position),
        "status": tree.rules.status(tree.position),
        "canRedo": tree.can_redo,
        "started": len(tree.nodes) > 1,
        "elapsed": saved.clock,
        "ticking": saved.ticking,
        "attempt": (saved.in_hand if attempt.id else len(saved.attempts) - 1) + 1,
        "end": attempt.end,
        "line": saved.line_end,
        "author": authors_of(facts.authors, [facts.node])[0] if facts.node else None,
        "result": _figures(attempt) if attempt.outcome else None,
        "note": None if tree.depth else definition.presenter.flaw(tree.position),
        "view": definition.presenter.view(tree.position),
        "events": game_events(steps),
        "said": " ".join(map(definition.presenter.narrate, steps)),
        "challengers": [*saved.challenges.values()],
    }


def game_tree(saved: SavedGame, bookmarks: dict[int, str]) -> GameTree:
    tree = saved.tree
    forks: dict[int, int] = {}
    for node in tree.nodes:
        forks[node.id] = node.depth if tree.is_on_line(node) else forks[node.parent]
    return {
        "line": [node.id for node in tree.line],
        "marks": [*milestones([node.step for node in tree.line])],
        "branches": [
            {"node": n.id, "fork": forks[n.id], "moves": n.depth, "score": tree.rules.score(n.step.position)}
            for n in tree.nodes
            if not n.children and not tree.is_on_line(n)
        ],
        "bookmarks": [
            {"node": node, "name": name, "moves": tree.nodes[node].depth} for node, name in bookmarks.items()
        ],
    }


def milestones(steps: Sequence[Step[Any]]) -> tuple[Milestone, ...]:
    """Along a line that begins with the opening."""
    return tuple(
        Milestone(at=at, kind=event.kind)
        for at, step in enumerate(steps)
        for event in step.events
        if event.kind in ("dealt", "lifted", "scored")
    )


def history_row(deal: ListedDeal) -> HistoryRow:
    attempts = [*zip(deal.attempts, deal.taken_back, strict=True)]
    outcome, shown, _ = judge([attempt for attempt, taken_back in attempts if not taken_back] or [Attempt()])
    return {
        "id": deal.id,
        "seed": deal.seed,
        "kpat": deal.kpat,
        "difficulty": deal.difficulty,
        "origin": deal.origin,
        "changed": shown.decided or deal.changed,
        "score": shown.score,
        "move_count": shown.moves,
        "elapsed": shown.elapsed if shown.outcome else shown.clock,
        "win_kind": shown.win_kind,
        "end": _figures(shown)["end"],
        "outcome": "imported" if deal.origin == "imported" else outcome,
        "attempts": [_figures(attempt, taken_back=taken_back) for attempt, taken_back in attempts],
    }


def _figures(attempt: Attempt, *, taken_back: bool = False) -> AttemptFigures:
    return {
        "outcome": attempt.outcome,
        "score": attempt.score,
        "moves": attempt.moves,
        "elapsed": attempt.elapsed,
        "date": attempt.decided,
        "winKind": attempt.win_kind,
        "takenBack": taken_back,
        "end": attempt.result_end if attempt.outcome else attempt.end,
    }


def lesson_steps(definition: GameDefinition[Any]) -> list[LessonStep]:
    """The tutorial, played through the real rules. Nothing of it is stored."""
    return [
        {
            "ask": task.ask,
            "view": definition.presenter.view(position),
            "pointer": definition.presenter.describe(position, task.move),
            "tell": task.tell,
            "after": definition.presenter.view(step.position),
            "events": game_events([step]),
        }
        for task, position, step in definition.presenter.lesson().walk(definition.rules)
    ]


def game_events(steps: Sequence[Step[Any]]) -> list[GameEvent]:
    return [{"kind": kind, "cards": cards, "value": value} for step in steps for kind, cards, value in step.events]
