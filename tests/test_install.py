"""Every way to install gives a game that plays, from a new environment outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.needs import need
from tests.servers import Server
from tests.service.hands import Hand

pytestmark = pytest.mark.soak

ROOT = Path(__file__).parents[1]
PYTHONS = os.environ.get("SOLITAIRE_PYTHONS", "3.11 3.14").split()


def uv(*arguments):
    subprocess.run([need(shutil.which("uv"), "uv"), "-q", *arguments], check=True)


def install(home, *arguments):
    uv("pip", "install", "--no-compile-bytecode", "--python", home, *arguments)


def find_python(version):
    found = subprocess.run([need(shutil.which("uv"), "uv"), "python", "find", "--system", version], capture_output=True)
    return need(found.stdout.decode().strip(), f"Python {version}")


def follow_a_hint(server, game):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=600) as client:
        files = re.findall(r'"(/static/[^"]+)"', client.get(f"/{game}").text)
        assert {client.get(file).status_code for file in files} == {200}
        hand = Hand(client, record=f"game: {game}\nseed: 1".encode("utf-16"))
        assert hand.play(hand.search("hint")[-1]["move"]).state["moves"] == 1


# The oldest Python also plays with the oldest libraries, below. Each Python compiles the kernels anew.
@pytest.mark.parametrize(
    ("version", "games"),
    [(PYTHONS[-1], "slide"), *(pytest.param(version, "slide spider4", marks=pytest.mark.full) for version in PYTHONS)],
)
def test_the_readme_s_command_plays_from_the_lock_with_nothing_to_compile(tmp_path, version, games):
    environment = {"UV_PROJECT_ENVIRONMENT": str(tmp_path / "environment"), "UV_PYTHON": find_python(version)}
    command = [shutil.which("uv"), "run", "--locked", "--no-compile-bytecode", "--project", str(ROOT), "solitaire"]
    with Server(tmp_path / "data", command=command, **environment) as server:
        for game in games.split():
            follow_a_hint(server, game)
    assert re.findall(r"Building (\S+)", server.log.read_text()) in ([], ["spider-slide-solitaire"])


# The other two ways also build a wheel and install it.
@pytest.mark.parametrize("way", ["floors", *(pytest.param(way, marks=pytest.mark.full) for way in ("wheel", "git"))])
def test_an_installed_copy_serves_the_game(tmp_path, way):
    home = tmp_path / "environment"
    uv("venv", "--python", find_python("3.11") if way == "floors" else sys.executable, home)
    if way == "wheel":
        uv("build", "--wheel", "-o", tmp_path, ROOT)
        install(home, *tmp_path.glob("*.whl"))
    elif way == "floors":
        install(home, "--resolution", "lowest-direct", "-r", ROOT / "pyproject.toml", ROOT)
    else:
        # uv has the libraries in its cache, where pip would fetch them again.
        install(home, "pip", "-r", ROOT / "pyproject.toml")
        subprocess.run([home / "bin" / "pip", "install", "-q", "--no-compile", f"git+{ROOT.as_uri()}"], check=True)
    command = [str(home / "bin" / "solitaire")]
    for arguments in (["--help"], ["solve", "--help"], ["show", "--seeds", "1-2"]):
        subprocess.run([*command, *arguments], check=True)
    with Server(tmp_path / "data", command=command) as server:
        follow_a_hint(server, "slide")
    installed = {path.name for path in home.glob("lib/*/site-packages/solitaire/*/data/*")}
    assert installed == {path.name for path in ROOT.glob("src/solitaire/*/data/*")}
