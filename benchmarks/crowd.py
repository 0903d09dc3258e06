"""One player's waits on a public site, while a visitor does the heaviest things that the limits allow.

    python -m benchmarks.crowd [CHORE...]

The visitor keeps several requests open at all times, and asks again as soon as a limit lets it. Both come from one
address, as behind one router, so the limits for an address do not help the player.
"""

import argparse
import random
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, cycle
from pathlib import Path
from typing import Any

import httpx

from benchmarks.common import row, spread, timed, yardstick
from benchmarks.server import Client
from solitaire import Game, Limit, catalog
from solitaire.core.records import write_record
from solitaire.core.tree import Tree
from solitaire.server.policy import public_policy
from solitaire.spider.notation import Shift, parse_move
from tests.servers import Server

_AT_ONCE = 4
_LOOKED_BACK_ON = 511
"""The most moves that a hint ever works through."""
_PACE = 0.1


def _idle_moves(tree: Tree[Any]) -> list[tuple[str, str]]:
    """Moves that achieve nothing, each with the move that takes it back."""
    pairs = []
    for move in tree.rules.legal(tree.position):
        if (shift := parse_move(move)) and len((step := tree.rules.play(tree.position, move)).events) == 1:
            back = str(Shift(shift.target, shift.source, shift.cards))
            pairs += [(move, back)] * (back in tree.rules.legal(step.position))
    return pairs


def aimless_records(most: int) -> Iterator[str]:
    """Spider games that go well, then to and fro, then anywhere. The first has `most` moves, and the others nearly."""
    length = most
    for seed in count(1):
        tree, chance, news = catalog.deal("spider4", f"crowd {seed}"), random.Random(seed), 0
        for move in Game(tree).solve(Limit(seconds=None, nodes=500_000)).moves:
            news = tree.depth if len(tree.play([move])[0].events) > 1 or move == "deal" else news
            if any(tree.position.down) and len(pairs := _idle_moves(tree)) >= 12:
                break
        else:
            continue
        length = length or most - (most - news - _LOOKED_BACK_ON) % 256
        tree.play(pairs[0] * ((length - tree.depth - _LOOKED_BACK_ON) // 2))
        while tree.depth < length:
            tree.play([chance.choice(_idle_moves(tree))[0]])
        yield write_record(tree)
        length = 0


class Visitor:
    """Each chore is one request."""

    def __init__(self, server: Server, games: int) -> None:
        self._http = httpx.Client(base_url=f"{server.url}/api", timeout=200, trust_env=False)
        records = aimless_records(public_policy(()).limits.quota.moves_per_game or 0)
        self._records = [next(records) for _ in range(games)]
        self._states = [self._insist("POST", "/records", content=record).json() for record in self._records]
        self._export = self._insist("GET", "/export").content
        self._turns = cycle(range(games))
        self._spare_move = Game.from_record(self._records[0]).legal_moves()[0]
        hard = self._insist("POST", "/open", json={"game": "spider4", "seed": "pysol:14934"})
        self._hard = hard.json()

    def reading(self) -> httpx.Response:
        return self._http.get(f"/games/{self._states[next(self._turns)]['id']}")

    def exporting(self) -> httpx.Response:
        return self._http.get("/export")

    def importing(self) -> httpx.Response:
        return self._http.post("/import", content=self._export)

    def records(self) -> httpx.Response:
        return self._http.post("/records", content=self._records[next(self._turns)])

    def refusals(self) -> httpx.Response:
        return self._ask(self._states[0], "changes", action="play", move=self._spare_move)

    def hints(self) -> httpx.Response:
        return self._ask(self._states[next(self._turns)], "hint")

    def reviews(self) -> httpx.Response:
        return self._ask(self._states[next(self._turns)], "review")

    def coaching(self) -> httpx.Response:
        return self._ask(self._states[next(self._turns)], "coach")

    def plans(self) -> httpx.Response:
        return self._ask(self._states[next(self._turns)], "analyse")

    def verdicts(self) -> httpx.Response:
        return self._ask(self._hard, "verdict", longer=True)

    def _ask(self, state: Any, route: str, **body: object) -> httpx.Response:
        answer = self._http.post(f"/games/{state['id']}/{route}", json={"revision": state["revision"]} | body)
        if answer.status_code == 409:
            state |= self._insist("GET", f"/games/{state['id']}").json()
        return answer

    def _insist(self, method: str, path: str, **body: Any) -> httpx.Response:
        while (answer := self._http.request(method, path, **body)).status_code == 429:
            time.sleep(_PACE)
        return answer.raise_for_status()


_STORING = ("reading", "exporting", "importing", "records", "refusals")
CHORES = (*_STORING, "hints", "plans", "coaching", "reviews", "verdicts")


def _play(player: Client, first_seed: int, seconds: float) -> tuple[list[float], list[float]]:
    """The times of moves and of hints, as the player follows ten hints in each of a run of fresh deals."""
    moves: list[float] = []
    hints: list[float] = []
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        if len(moves) % 10 == 0:
            player.state = player.call("POST", "/open", {"game": "spider4", "seed": str(first_seed + len(moves))})
        started = time.perf_counter()
        move = player.ask("hint")["move"]
        hints.append((time.perf_counter() - started) * 1000)
        time.sleep(_PACE)
        moves.append(timed(player.change, "play", move))
    return moves, hints


def _beside(
    chores: list[Callable[[], httpx.Response]], play: Callable[[], tuple[list[float], list[float]]]
) -> list[str]:
    done = threading.Event()

    def toil(chore: Callable[[], httpx.Response]) -> Counter[int]:
        statuses: Counter[int] = Counter()
        while not done.is_set():
            statuses[status := chore().status_code] += 1
            done.wait(_PACE * (status == 429))
        return statuses

    with ThreadPoolExecutor(_AT_ONCE * len(CHORES)) as pool:
        toiling = pool.map(toil, chores * _AT_ONCE)
        try:
            moves, hints = play()
        finally:
            done.set()
    statuses = dict(sorted(sum(toiling, Counter[int]()).items()))
    return [f"{len(moves)} moves: {spread(moves)}", f"hints: {spread(hints)}, worst {max(hints):.0f} ms", str(statuses)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chores", nargs="*", help=f"any of nothing, {', '.join(CHORES)}, everything")
    parser.add_argument("--games", type=int, default=50, help="how many long games the visitor has")
    parser.add_argument("--seconds", type=float, default=20, help="the length of each run")
    options = parser.parse_args()
    runs = {"nothing": (), **{name: (name,) for name in CHORES}, "everything": CHORES}
    if unknown := set(options.chores) - set(runs):
        parser.error(f"no such chore: {', '.join(unknown)}")
    row(f"yardstick {yardstick():.2f} s", "the player's moves", "the player's hints", "the visitor's answers by status")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data", "--public") as server,
        # In this process, the player would wait for the visitor's threads as well as for the server.
        ProcessPoolExecutor(1) as apart,
    ):
        visitor, seeds = Visitor(server, options.games), count(1, 10_000)
        player = Client(server).open("game: spider4\nseed: 0")
        player.ask("review"), player.ask("hint")
        for name in options.chores or runs:
            chores = [getattr(visitor, chore) for chore in runs[name]]
            row(
                name,
                *_beside(chores, lambda: apart.submit(_play, Client(server), next(seeds), options.seconds).result()),
            )


if __name__ == "__main__":
    main()
