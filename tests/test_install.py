"""The wheel and a git install each serve the game from a new environment outside the checkout."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.needs import need
from tests.servers import Server

ROOT = Path(__file__).parents[1]


@pytest.mark.soak
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_serves_the_game(tmp_path, way):
    uv, home = need(shutil.which("uv"), "uv"), tmp_path / "environment"
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, home], check=True)
    if way == "wheel":
        subprocess.run([uv, "build", "-q", "--wheel", "-o", tmp_path, ROOT], check=True)
        subprocess.run([uv, "pip", "install", "-q", "--python", home, *tmp_path.glob("*.whl")], check=True)
    else:
        subprocess.run([uv, "pip", "install", "-q", "--python", home, "pip"], check=True)
        subprocess.run([home / "bin" / "pip", "install", "-q", "--no-compile", f"git+{ROOT.as_uri()}"], check=True)
    command = [str(home / "bin" / "solitaire")]
    with (
        Server(tmp_path / "data", command=command) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        files = re.findall(r'"(/static/[^"]+)"', client.get("/", follow_redirects=True).text)
        assert {client.get(file).status_code for file in files} == {200}
        game = client.post("/api/open", json={"game": "slide", "seed": "1"}).json()
        hint = client.post(f"/api/games/{game['id']}/hint", json={"revision": 0}, timeout=200)
        assert '"move": "' in hint.text
    installed = {path.name for path in home.glob("lib/*/site-packages/solitaire/*/data/*")}
    assert installed == {path.name for path in ROOT.glob("src/solitaire/*/data/*")}
