"""The server on loopback: moves, long games, history, reviews and load. python -m benchmarks.server [PART...]"""

import argparse
import http.client
import json
import os
import random
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.common import CASES, row, run_parts, spread, timed, yardstick
from solitaire import Game, catalog
from solitaire.store.database import Database
from solitaire.store.finished import finished_games, keep_report
from solitaire.store.games import LOCAL_OWNER, Games
from solitaire.store.reports import GameReport
from solitaire.study.coach.review import VERSION
from solitaire.study.progress.trends import LENGTHS
from tests.servers import Server


class Client:
    """One browser: a connection, a cookie and a game."""

    def __init__(self, server: Server) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=200)
        self.headers = {"Content-Type": "application/json"}
        self.state: Any = None

    def call(self, method: str, path: str, body: object = None) -> Any:
        """The answer's last line."""
        data = body if isinstance(body, bytes) or body is None else json.dumps(body)
        self._connection.request(method, f"/api{path}", data, self.headers)
        answer = self._connection.getresponse()
        if cookie := answer.getheader("Set-Cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        last = json.loads(answer.read().splitlines()[-1])
        if "error" in last:
            raise RuntimeError(last["error"])
        return last

    def open(self, record: str) -> "Client":
        self.state = self.call("POST", "/records", record.encode())
        return self

    def ask(self, route: str, **body: object) -> Any:
        return self.call("POST", f"/games/{self.state['id']}/{route}", {"revision": self.state["revision"]} | body)

    def change(self, action: str, move: str = "") -> None:
        self.state = self.ask("changes", action=action, move=move)


@contextmanager
def _server(*options: str, prepare: Callable[[Path], None] = lambda _: None) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        prepare(Path(folder) / "data")
        with Server(Path(folder) / "data", *options) as server:
            yield server


def moves(_: argparse.Namespace) -> None:
    """A move's round trip while the solver works on a deal that it cannot win."""
    with _server() as server:
        searcher, player = (Client(server).open(f"game: spider4\nseed: {seed}") for seed in ("pysol:14934", 1))
        searcher.ask("verdict"), player.ask("hint")
        line, background = Game.from_seed("spider4", 1).solve().moves, ThreadPoolExecutor()
        search = background.submit(searcher.ask, "verdict", longer=True)
        times = [timed(player.change, "play", move) for move in line] + [timed(player.change, "undo") for _ in line]
        if search.done():
            raise RuntimeError("the search ended before the moves did")
        row("a move while a search runs", spread(times))


def long_game(_: argparse.Namespace) -> None:
    start = (CASES / "spider4-few-cards.txt").read_text(encoding="utf-8")
    with _server() as server:
        for length in (100, 20_000):
            client = Client(server)
            opening = timed(client.open, start + " 1-2 2-1" * ((length - 86) // 2))
            client.ask("hint")
            times = [timed(client.change, *change) for _ in range(100) for change in (("play", "1-3"), ("undo",))]
            server.kill()
            server.start()
            loading = timed(Client(server).call, "GET", f"/games/{client.state['id']}")
            row(f"{length} moves", f"import {opening:.0f} ms", f"cold load {loading:.0f} ms", spread(times))


def history(_: argparse.Namespace) -> None:
    """Time the requests of the History dialog. Every game is coached, with figures that are made up."""

    def fill(folder: Path) -> None:
        with closing(Database(folder)) as database, database.transaction() as db:
            games = Games(database)
            for seed in range(10_000):
                with games.open(LOCAL_OWNER, games.start(LOCAL_OWNER, catalog.deal("spider4", str(seed)))) as saved:
                    saved.play(["deal"] * 5)
                    saved.abandon()
            db.execute("UPDATE attempts SET moves = 100")
            for game in finished_games(database, LOCAL_OWNER, "spider4", LENGTHS, [None]):
                faults = {
                    kind: (2, random.random() / 4, "deal")
                    for kind in random.sample([*catalog.DEFINITIONS["spider4"].mistake_names], 5)
                }
                keep_report(database, game, GameReport(VERSION, round(100 * random.random(), 1), 30, 2, faults))

    with _server(prepare=fill) as server:
        client = Client(server)
        pages = ("history", "statistics", "progress")
        rounds = [[timed(client.call, "GET", f"/{page}/spider4") for page in pages] for _ in range(20)]
        times, coached = [*map(sum, rounds)], client.call("GET", "/progress/spider4")["coached"]
        row(f"{coached:,} coached games", f"first {times[0]:.0f} ms", spread(times), f"yardstick {yardstick():.2f} s")
        for page, taken in zip(pages, zip(*rounds, strict=True), strict=True):
            row(page, spread([*taken]))


def review(_: argparse.Namespace) -> None:
    """Games of 150 moves: the solver's line for a while, then random moves."""
    with _server() as server:
        for name in ("spider4", "slide"):
            times = []
            for seed in range(1, 5):
                game, chance = Game.from_seed(name, seed), random.Random(seed)
                for move in game.solve().moves[: 40 + 15 * seed]:
                    game.play(move)
                while len(game.moves) < 150 and game.legal_moves():
                    game.play(chance.choice(game.legal_moves()))
                client = Client(server).open(game.record())
                client.ask("verdict")
                times.append(f"{len(game.moves)} moves in {timed(client.ask, 'review') / 1000:.1f} s")
            row(f"review of {name}", *times)


def first_hint(_: argparse.Namespace) -> None:
    """On a first run: from opening a game, with no kernel compiled, to its first hint."""
    for name in ("spider4", "slide"):
        before = yardstick()
        with (
            tempfile.TemporaryDirectory() as cache,
            patch.dict(os.environ, SOLITAIRE_CACHE_DIR=cache),
            _server() as server,
        ):
            client, started = Client(server), time.perf_counter()
            client.state = client.call("POST", "/open", {"game": name, "seed": "1"})
            client.ask("hint")
            seconds = time.perf_counter() - started
        row(f"first hint of {name}", f"{seconds:.1f} s", f"{seconds / before:.0f} yardsticks of {before:.2f} s")


def _megabytes(server: Server) -> float:
    """The memory of the server and its search processes."""
    table = subprocess.check_output(["ps", "-A", "-o", "pgid=,rss="], text=True).split()
    return (
        sum(int(size) for group, size in zip(table[::2], table[1::2], strict=True) if int(group) == server.process.pid)
        / 1000
    )


def load(options: argparse.Namespace) -> None:
    """100 players of a public site, each making a move a second, with two hints a second among them."""
    names = [("spider4", "slide")[number % 4 == 0] for number in range(100)]
    lines = [Game.from_seed(name, number).solve().moves for number, name in enumerate(names)]
    times: dict[str, list[float]] = {"move": [], "hint": []}
    errors: Counter[str] = Counter()
    with _server("--public") as server:
        clients = [Client(server) for _ in names]
        for number, client in enumerate(clients):
            client.state = client.call("POST", "/open", {"game": names[number], "seed": str(number)})
        clients[0].ask("hint"), clients[1].ask("hint")
        started = time.perf_counter() + 1

        def play(number: int) -> None:
            client, line = clients[number], lines[number]
            for second in range(options.seconds):
                time.sleep(max(0, started + second + number / 100 - time.perf_counter()))
                try:
                    change = ("play", line[client.state["moves"]]) if second % 160 < 80 else ("undo",)
                    times["move"].append(timed(client.change, *change))
                    if (second + number) % 5 == 0:
                        client.call("GET", f"/games/{client.state['id']}/revision")
                    if (second + number) % 50 == 0:
                        times["hint"].append(timed(client.ask, "hint"))
                except (OSError, RuntimeError) as error:
                    errors[str(error)] += 1

        with ThreadPoolExecutor(len(clients)) as pool:
            playing, sizes = pool.map(play, range(len(clients))), []
            for _ in range(6):
                time.sleep(options.seconds / 6)
                sizes.append(f"{_megabytes(server):.0f}")
            list(playing)
    for name, taken in times.items():
        row(f"{len(taken)} {name}s under load", spread(taken))
    row("errors", dict(errors) or "none")
    row("MB at each sixth of the run", *sizes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=120, help="the length of the load run")
    run_parts(parser, {part.__name__: part for part in (moves, long_game, history, review, first_hint, load)})
