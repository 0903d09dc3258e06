"""The commands that deal, show and search games."""

import math
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from solitaire import catalog
from solitaire.api import Game
from solitaire.cli import answers, batch, coaching
from solitaire.cli.batch import DealTask
from solitaire.cli.deals import Files, GameOption, KpatOption, SeedOption, SeedsOption, choose_deals
from solitaire.core.errors import SolitaireError
from solitaire.search.results import HIGHEST_AIM, Limit, checked_aim

AsJson = Annotated[bool, typer.Option("--json", help="One JSON object per line, per deal.")]
Jobs = Annotated[int | None, typer.Option("--jobs", help="Cores to use.", show_default="all")]
AimOption = Annotated[int, typer.Option("--aim", help="In Super Slide, the score to play for: 300, 500 or 819.")]
Seconds = Annotated[float | None, typer.Option("--time-limit", help="Seconds per deal.", show_default="10")]


def deal(
    game: Annotated[str, typer.Argument()] = catalog.DEFAULT_GAME, seed: SeedOption = None, kpat: KpatOption = None
) -> None:
    """Print a deal as a record, with its seed and its deck."""
    if seed is not None and kpat is not None:
        raise SolitaireError("give --seed or --kpat, not both")
    dealt = Game.from_seed(game, seed) if kpat is None else Game.from_kpat(game, kpat)
    print(dealt.record(with_deck=True), end="", flush=True)


def show(
    files: Files = None,
    game: GameOption = None,
    seed: SeedOption = None,
    seeds: SeedsOption = None,
    kpat: KpatOption = None,
    as_json: AsJson = False,
    position: Annotated[bool, typer.Option("--position", help="Print the table as a position record.")] = False,
) -> None:
    """Replay, and draw the table as the player sees it."""
    task = DealTask(answers.position if position else answers.show, Limit(), searches=False)
    batch.run(task, choose_deals(files, game, seed, seeds, kpat), as_json)


def hint(
    files: Files = None,
    game: GameOption = None,
    seed: SeedOption = None,
    seeds: SeedsOption = None,
    kpat: KpatOption = None,
    as_json: AsJson = False,
    aim: AimOption = HIGHEST_AIM,
) -> None:
    """Give the advisor's next move, from seen cards alone."""
    batch.run(_aimed(answers.hint, aim), choose_deals(files, game, seed, seeds, kpat), as_json)


def solve(
    files: Files = None,
    game: GameOption = None,
    seed: SeedOption = None,
    seeds: SeedsOption = None,
    kpat: KpatOption = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
    time_limit: Seconds = None,
    node_limit: Annotated[
        int | None, typer.Option(help="Positions per deal. Without a time limit, runs are reproducible.")
    ] = None,
    shortest: Annotated[bool, typer.Option("--shortest", help="Spend the whole limit on a shorter win.")] = False,
) -> None:
    """Search with every card known."""
    if node_limit is not None and node_limit < 1:
        raise SolitaireError("--node-limit must be at least 1")
    seconds = None if node_limit and time_limit is None else _seconds(time_limit)
    task = DealTask(answers.solve, Limit(seconds=seconds, nodes=node_limit, shortest=shortest))
    batch.run(task, choose_deals(files, game, seed, seeds, kpat), as_json, _jobs(jobs))


def review(
    files: Files = None,
    game: GameOption = None,
    seed: SeedOption = None,
    seeds: SeedsOption = None,
    kpat: KpatOption = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
    time_limit: Seconds = None,
) -> None:
    """Find where the game slipped away."""
    task = DealTask(answers.review, Limit(seconds=None if time_limit is None else _seconds(time_limit)))
    batch.run(task, choose_deals(files, game, seed, seeds, kpat), as_json, _jobs(jobs))


def rate(
    files: Files = None,
    game: GameOption = None,
    seed: SeedOption = None,
    seeds: SeedsOption = None,
    kpat: KpatOption = None,
    as_json: AsJson = False,
    jobs: Jobs = None,
) -> None:
    """Call a Spider deal easy, medium or hard, by how often fair play wins it."""
    if game is not None:
        catalog.rater_of(game)
    batch.run(DealTask(answers.rate, Limit()), choose_deals(files, game, seed, seeds, kpat), as_json, _jobs(jobs))


def _aimed(answer: Callable[..., answers.Output | None], aim: int) -> DealTask:
    return DealTask(partial(answer, aim=checked_aim(aim)), Limit())


def _jobs(jobs: int | None) -> int:
    if jobs is not None and jobs < 1:
        raise SolitaireError("--jobs must be at least 1")
    return batch.cores() if jobs is None else min(jobs, 4 * batch.cores())


def _seconds(time_limit: float | None) -> float:
    if time_limit is not None and not 0 < time_limit < math.inf:
        raise SolitaireError("--time-limit must be a number of seconds above 0")
    return time_limit or 10.0


def _aimed_command(answer: Callable[..., answers.Output | None], summary: str) -> Callable[..., None]:
    """A command with `--jobs` and `--aim`, named after the function that answers it."""

    def command(
        files: Files = None,
        game: GameOption = None,
        seed: SeedOption = None,
        seeds: SeedsOption = None,
        kpat: KpatOption = None,
        as_json: AsJson = False,
        jobs: Jobs = None,
        aim: AimOption = HIGHEST_AIM,
    ) -> None:
        batch.run(_aimed(answer, aim), choose_deals(files, game, seed, seeds, kpat), as_json, _jobs(jobs))

    command.__name__, command.__doc__ = answer.__name__, summary
    return command


autoplay = _aimed_command(answers.autoplay, "Follow the hints to the end, with no undo.")
analyse = _aimed_command(coaching.analyse, "Give the position's value and up to three plans, from seen cards alone.")
coach = _aimed_command(coaching.coach, "Judge each move by what could be seen, and say why.")
