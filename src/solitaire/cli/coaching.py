"""What `analyse` and `coach` work out for one deal, as JSON and as text."""

from dataclasses import asdict
from typing import Any

from solitaire import catalog
from solitaire.api import Game
from solitaire.cli.answers import Output, wrapped
from solitaire.core.tree import Tree
from solitaire.search.coaching import Scale
from solitaire.search.results import Aim, Limit
from solitaire.study.coach.review import Coaching, GameReviewer, points


def analyse(tree: Tree[Any], limit: Limit, aim: Aim) -> Output:
    found, scale = Game(tree).analyse(aim), catalog.DEFINITIONS[tree.rules.id].engine.coach().scale
    lines = [f"{scale.name} {scale.shown(found.value)}{'' if found.plans else ', and no plan'}"]
    for plan in found.plans:
        lines += [f"  {scale.shown(plan.value):>4}  {plan.goal}", *(f"      {row}" for row in wrapped(plan.moves))]
    return Output(asdict(found), lines)


def coach(tree: Tree[Any], limit: Limit, aim: Aim) -> Output | None:
    """The coach's review of the game, or None if it was interrupted."""
    engine = catalog.DEFINITIONS[tree.rules.id].engine
    for found in GameReviewer(engine, tree.steps(), aim).slices(sketch=False):
        if found:
            data = {key: value for key, value in asdict(found).items() if key != "progress"}
            return Output(data, _review_lines(found, engine.coach().scale, tree.moves()))
        if limit.cancelled and limit.cancelled():
            break
    return None


def _review_lines(found: Coaching, scale: Scale, moves: list[str]) -> list[str]:
    if not moves:
        return [found.summary]
    phases = ", ".join(f"{phase.name} {phase.accuracy:.0f}" for phase in found.phases if phase.accuracy is not None)
    lines = [found.summary, f"  Accuracy {found.accuracy:.0f}" + f" ({phases})" * bool(phases)]
    for mistake in found.errors:
        cost = points(round(mistake.cost * scale.points))
        lines += [f"  Move {mistake.move} ({moves[mistake.move - 1]}): {mistake.grade}, {cost}. {mistake.why}"]
        lines += [f"    Better: {mistake.goal}", *(f"    {row}" for row in wrapped(mistake.better))]
    return lines + [f"  Move {find.move} ({moves[find.move - 1]}): a good find. {find.why}" for find in found.finds]
