"""A damaged or unwritable cache of machine code costs time, and nothing else."""

import os
import subprocess
import sys

import pytest

SCRIPT = """
from solitaire.search.jit import kernel

@kernel
def triple(x):
    return 3 * x

print(triple(14), sum(triple.stats.cache_hits.values()))
"""


@pytest.fixture
def run(tmp_path):
    def run(cache, copy="source"):
        script = tmp_path / copy / "example.py"
        script.parent.mkdir(exist_ok=True)
        script.write_text(SCRIPT)
        environment = os.environ | {"SOLITAIRE_CACHE_DIR": str(cache)}
        return subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True).stdout.split()

    return run


@pytest.mark.soak
def test_a_damaged_cache_is_rebuilt(run, tmp_path):
    cache = tmp_path / "cache"
    assert run(cache) == ["42", "0"]
    [code] = cache.rglob("*.nbc")
    data = code.read_bytes()
    code.write_bytes(data[:400] + bytes(200) + data[600:])
    assert [run(cache), run(cache)] == [["42", "0"], ["42", "1"]]


def test_an_unwritable_cache_is_bypassed(run, tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file" / "cache") == ["42", "0"]


def test_another_copy_of_the_sources_compiles_nothing(run, tmp_path):
    assert [run(tmp_path / "cache"), run(tmp_path / "cache", "elsewhere")] == [["42", "0"], ["42", "1"]]
