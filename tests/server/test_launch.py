"""The serve command, in real processes."""

import socket
import subprocess
from contextlib import closing

import httpx

from solitaire.server import launch
from solitaire.server.keys import Keys
from tests.helpers import CASES
from tests.servers import COMMAND, Server


def test_the_command_opens_the_copy_that_is_already_running(tmp_path):
    with Server(tmp_path / "data") as server:
        again = [*COMMAND, "--no-browser", "--data-dir", tmp_path / "data"]
        assert subprocess.check_output(again, text=True, timeout=60).strip() == server.address
        taken = subprocess.run([*again[:-1], tmp_path / "other", "--port", str(server.port)], capture_output=True)
        assert (taken.returncode, b"cannot listen" in taken.stderr) == (2, True)


def test_another_port_is_picked_if_the_default_is_taken_and_then_kept(tmp_path, monkeypatch):
    keys = Keys(tmp_path)
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        monkeypatch.setattr(launch, "DEFAULT_PORT", taken.getsockname()[1])
        with closing(launch.listen(keys, "share", "127.0.0.1", None)) as listener:
            port = listener.getsockname()[1]
        assert port != launch.DEFAULT_PORT
    keys.write("share.running", f"{port} gone")
    assert launch.running_port(keys, "share") is None
    with closing(launch.listen(keys, "share", "127.0.0.1", None)) as listener:
        assert listener.getsockname()[1] == port


def test_with_a_file_the_address_leads_to_its_position(tmp_path):
    with Server(tmp_path / "data", str(CASES / "slide-two-sets.txt")) as server:
        path, _, game_id = server.address.partition("?game=")
        assert path.endswith("/slide")
        assert httpx.get(f"{server.url}/api/games/{game_id}", trust_env=False).json()["moves"] == 14


def test_share_prints_an_address_with_the_secret_and_a_qr_code(tmp_path):
    with Server(tmp_path / "data", "--share", "--host", "127.0.0.1") as server:
        first = server.address
        assert "█" in server.process.stdout.readline()
        with httpx.Client(trust_env=False, follow_redirects=True) as client:
            assert [client.get(url).status_code for url in (server.url, first, server.url)] == [403, 200, 200]
        server.kill()
        server.start()
        assert server.address == first
