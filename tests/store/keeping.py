"""Playing, exporting and importing without a server."""

import io
import json
from pathlib import Path

from solitaire import catalog
from solitaire.store.archive import import_file
from solitaire.store.export import Export
from solitaire.store.games import LOCAL_OWNER

SAMPLES = Path(__file__).parent / "samples"
ME = LOCAL_OWNER


def exported(games):
    return "".join(Export(games.database, ME)).encode()


def imported(games, data):
    return import_file(games, ME, io.BytesIO(data))


def game_lines(data):
    return [line for line in map(json.loads, data.splitlines()) if "deck" in line]


def play_deal(games, seed, *actions):
    """Moves of Super Slide, or the names of other actions. Returns the game's id."""
    game_id = games.start(ME, catalog.deal("slide", seed))
    with games.open(ME, game_id) as saved:
        for action in actions:
            getattr(saved, action)() if action.isalpha() else saved.play([action])
    return game_id


def history_of(data):
    """An export as every device should have it: nodes are named by their moves, and games by their deals.

    The player's place is left out, with the Restart that has had no move.
    """
    head, *lines = map(json.loads, data.splitlines())
    games = {}
    for game in (line for line in lines if line["kind"] == "game" and line["moves"]):
        paths = [""]
        for parent, move, _ in game["moves"]:
            paths.append(f"{paths[parent]} {move}")
        made = (one for one in game["attempts"] if one["id"])
        games[game["game"], game["seed"] or game["id"]] = {
            "authors": dict(zip(paths[1:], game["authors"], strict=True)),
            "attempts": [one | {"end": paths[one["end"]], "result_end": paths[one["result_end"]]} for one in made],
            "bookmarks": {paths[int(node)]: name for node, name in game["bookmarks"].items()},
            "dates": (game["started"], game["changed"]),
        }
    return {"head": head, "games": games, "moments": [line for line in lines if line["kind"] == "moment"]}
