"""The command, in a process of its own."""

import json
import os
import subprocess

import pytest

from tests.servers import COMMAND

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, pipes and limits")


def run(*arguments, stdin=None, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=600, **options)


def fill_the_disk():
    """As `preexec_fn`: from here on no file can grow."""
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


def answers(*arguments, stdin=None):
    done = run(*arguments, "--json", stdin=stdin)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
