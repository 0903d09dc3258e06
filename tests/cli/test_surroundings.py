"""Other locales and shells, closed streams, full disks and killed processes."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

from tests.cli.running import fill_the_disk, posix, run
from tests.helpers import CASES
from tests.servers import COMMAND, Server
from tests.service.hands import Hand


def test_redirected_output_is_utf_8_in_any_locale():
    locale = os.environ | {"PYTHONIOENCODING": "cp1252"}
    record = run("deal", "--seed", "日本", env=locale).stdout
    assert "seed: 日本\n" in record
    assert "♠" in run("show", "-", stdin=record, env=locale).stdout


def test_a_pattern_that_the_shell_left_alone_is_expanded(tmp_path):
    for name in ("b.txt", "a.txt", "c.md"):
        (tmp_path / name).write_text("game: slide\nseed: 1")
    done = run("show", "--json", "*.txt", "*.none", cwd=tmp_path)
    assert [json.loads(line)["source"] for line in done.stdout.splitlines()] == ["a.txt", "b.txt"]
    assert (done.returncode, "*.none: cannot be read" in done.stderr) == (2, True)


@posix
@pytest.mark.parametrize("command", ["show -", "import - --data-dir ."])
def test_a_closed_standard_input_gets_one_line(tmp_path, command):
    done = run(*command.split(), preexec_fn=lambda: os.close(0), cwd=tmp_path)
    assert (done.returncode, done.stderr) == (2, "solitaire: -: cannot be read: standard input is closed\n")


@posix
@pytest.mark.parametrize("command", ["deal", "show --seeds 1-3 --json", "serve --share --host 127.0.0.1 --data-dir ."])
def test_a_full_disk_gets_one_line_and_leaves_no_draft(tmp_path, command):
    with (tmp_path / "output").open("w") as output:
        options = {"stdout": output, "stderr": subprocess.PIPE, "cwd": tmp_path, "preexec_fn": fill_the_disk}
        done = subprocess.run([*COMMAND, *command.split()], timeout=600, **options)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["output"]


@contextmanager
def solving():
    """A long run on two workers, once it has answered its first deal."""
    command = [*COMMAND, "solve", "--game", "slide", "--seeds", "1-1000000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        try:
            assert process.stdout.readline()
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@posix
def test_workers_end_with_a_killed_parent_and_let_go_of_its_output():
    with solving() as process:
        process.kill()
        # This returns only when no process holds the pipes.
        assert "Traceback" not in process.communicate(timeout=60)[1]


@posix
def test_a_killed_worker_gets_one_line():
    with solving() as process:
        children = psutil.Process(process.pid).children()
        next(child for child in children if "resource_tracker" not in " ".join(child.cmdline())).kill()
        errors = process.communicate(timeout=60)[1]
    assert (process.returncode, "a worker was killed" in errors, "Traceback" in errors) == (2, True, False)


@posix
def test_ctrl_c_stops_a_searching_server_quietly(tmp_path):
    with Server(tmp_path / "data") as server, httpx.Client(base_url=server.url, trust_env=False, timeout=600) as client:
        hand = Hand(client, record=(CASES / "spider4-lost.txt").read_bytes())
        with client.stream("POST", f"{hand.path}/review", json={"revision": hand.state["revision"]}) as answer:
            assert answer.status_code == 200
            os.killpg(server.process.pid, signal.SIGINT)
            server.process.communicate(timeout=60)
    assert (server.process.returncode, server.log.read_text()) == (0, "")
