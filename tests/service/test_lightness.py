"""The browser loads every module on the way to the first move, so that way is kept short."""

import subprocess
import sys

_PLAY = """
import json, pathlib, sys, threading, types
from solitaire.service.app import App
from solitaire.service.app import Limits
from solitaire.service import features  # noqa: F401
from solitaire.service.rpc.router import dispatch
from solitaire.store.database import Database

app = App(Database(pathlib.Path(sys.argv[1])), lambda lane: types.SimpleNamespace(send=id), Limits())
def post(url, **body):
    _, answer = iter(dispatch(app, "POST", url, json.dumps(body).encode(), print).advance, None)
    return json.loads(answer)
game = post("/open", game="spider4")["id"]
assert post(f"/games/{game}/changes", revision=0, action="play", move="deal")["moves"] == 1
assert threading.active_count() == 1
print(*sys.modules)
"""


def test_a_move_loads_no_large_library_and_starts_no_thread(tmp_path):
    loaded = subprocess.run([sys.executable, "-c", _PLAY, tmp_path], capture_output=True, text=True, check=True).stdout
    large = {"fastapi", "starlette", "pydantic", "numpy", "numba", "bs4", "asyncio", "multiprocessing", "concurrent"}
    assert not large & set(loaded.split())
