import os
import subprocess
import sys

import pytest

from scripts.build_site import replace
from scripts.site.bundle import BROWSERS, esbuild
from scripts.site.interpreter import patched
from scripts.site.steps import ROOT, BuildError
from solitaire.service.pages import WEB
from tests.pyodide import in_pyodide
from tests.static_site import bytes_in_all, bytes_to_play


def refusal(folder, **environment):
    command = [sys.executable, "-m", "scripts.build_site", folder]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def filled(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def contents(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*")}


@pytest.mark.soak
def test_a_folder_of_other_things_is_left_alone(tmp_path):
    assert "not a former build" in refusal(filled(tmp_path, "index.html"))
    assert "not a former build" in refusal(tmp_path / "index.html")
    with pytest.raises(BuildError):
        replace(tmp_path, tmp_path / "site")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["index.html"]


def test_missing_programs_are_named(tmp_path):
    said = refusal(tmp_path / "site", PATH=str(tmp_path))
    assert "uv is missing" in said
    assert "Node.js" in said
    assert not (tmp_path / "site").exists()


def test_a_rebuild_removes_only_what_the_former_build_wrote(tmp_path):
    folder = tmp_path / "public"
    replace(folder, filled(tmp_path / "first", "index.html", "old/a/b.js", "game/index.html"))
    filled(folder, "CNAME", "game/notes.txt")
    replace(folder, filled(tmp_path / "second", "index.html", "new/b.js"))
    assert contents(folder) == {"index.html", "new", "new/b.js", "CNAME", "game", "game/notes.txt"}


def test_the_site_keeps_to_its_sizes(built_site):
    assert bytes_to_play(built_site) < 5_200_000
    assert bytes_in_all(built_site) < 16_000_000


@pytest.mark.parametrize("script", ["other", "here here"])
def test_a_change_to_pyodide_that_no_longer_fits_stops_the_build(script):
    with pytest.raises(BuildError, match="up to date"):
        patched(script, {"here": "there"})


def test_no_script_has_syntax_that_the_oldest_browsers_lack(built_site, tmp_path):
    """The server sends its scripts as they are, and so does the static site Pyodide's."""

    def written(scripts, target):
        folder = tmp_path / str(len([*tmp_path.iterdir()]))
        esbuild(*scripts, target, f"--outdir={folder}")
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.js")}

    for scripts, target in (
        ([*WEB.rglob("*.js")], BROWSERS),
        ([*built_site.glob("*/runtime/*.js")], BROWSERS),
        ([WEB / "host" / "opening.js", WEB / "offline" / "early.js"], "--target=es2017"),
    ):
        lowered, plain = written(scripts, target), written(scripts, "--target=esnext")
        assert len(plain) == len(scripts) > 1
        assert [name for name in plain if plain[name] != lowered[name]] == []


def test_the_licences_are_shipped(built_site):
    page = next(built_site.glob("*/licences/index.html")).read_text(encoding="utf-8")
    for name in (
        "Solitaire",
        "Pyodide",
        "Python",
        "Emscripten",
        "numpy",
        "pydantic_core",
        "beautifulsoup4",
        "defusedxml",
    ):
        assert f"<summary>{name}" in page


def failed_imports():
    """Each of our modules, and each that they name, even inside a function."""
    import dis
    import importlib
    import marshal
    import pathlib

    import solitaire

    def named(code):
        yield from (step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME")
        for inner in code.co_consts:
            if isinstance(inner, type(code)):
                yield from named(inner)

    root, names, failed = pathlib.Path(solitaire.__file__).parent, set(), set()
    for path in root.rglob("*.pyc"):
        names.add(".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"))
        names.update(named(marshal.loads(path.read_bytes()[16:])))
    for name in filter(None, names):  # `from . import` has no name.
        try:
            importlib.import_module(name)
        except ImportError as error:
            failed.add(error.name)
    return sorted(failed)


def test_the_cut_library_has_all_but_what_only_the_desktop_imports(built_site):
    failed = in_pyodide(built_site, failed_imports, stages=("search", "extras", "backup"))
    assert set(failed) <= {"multiprocessing", "platformdirs", "solitaire.core.po_files", "solitaire.search.native"}


def seeds_read():
    from solitaire import Game

    record = Game.from_seed("spider4", "café").record()
    return [Game.from_record(record.encode(name)).seed for name in ("utf-8-sig", "utf-16", "windows-1252")]


def test_the_cut_library_has_the_encodings_that_records_need(built_site):
    assert in_pyodide(built_site, seeds_read, stages=("extras",)) == ["café"] * 3
