"""Playing, exporting and importing without a server."""

import io
import json
from pathlib import Path

from solitaire import catalog
from solitaire.store.archive import Export, import_file
from solitaire.store.games import LOCAL_OWNER

SAMPLES = Path(__file__).parent / "samples"
ME = LOCAL_OWNER


def exported(games):
    return "".join(Export(games.database, ME)).encode()


def imported(games, data):
    return import_file(games, ME, io.BytesIO(data))


def game_lines(data):
    return [line for line in map(json.loads, data.splitlines()) if "id" in line]


def play_deal(games, seed, *actions):
    """Moves of Super Slide, or the names of other actions. Returns the game's id."""
    game_id = games.start(ME, catalog.deal("slide", seed))
    with games.open(ME, game_id) as saved:
        for action in actions:
            getattr(saved, action)() if action.isalpha() else saved.play([action])
    return game_id
