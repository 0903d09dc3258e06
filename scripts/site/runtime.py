"""The site's Python: Pyodide, its standard library, and an archive for each stage, which `web/host/python.js` unpacks.

The archives are gzipped tar files, under a name that no host takes as a reason to unpack them on the way. So they are
small even where a host compresses nothing.
"""

import gzip
import io
import json
import shutil
import tarfile
import zipfile
from pathlib import Path

from scripts.site import kernels, parts
from scripts.site.interpreter import write_interpreter
from scripts.site.libraries import choose, imported_by
from scripts.site.steps import HERE, PACKAGE, cached, run
from solitaire.search.wasm import LIBRARY

_NOT_SHIPPED = {"cli", "server", "web", "__main__.py", "native.py", "pipelines.py", "__pycache__"}
Files = dict[str, Path]
"""Where files are now, by the names that they will have."""


def write_runtime(folder: Path) -> None:
    folder.mkdir()
    write_interpreter(folder)
    # With no packages in its lock file, Pyodide has nothing that it could fetch from elsewhere.
    lock = json.loads((parts.pyodide() / "pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}), encoding="utf-8")

    ours = _our_files()
    standard = cached(
        "Unpacking the standard library",
        [str(parts.pyodide())],
        lambda into: shutil.unpack_archive(parts.pyodide() / "python_stdlib.zip", into),
    )
    stages = choose(imported_by(path for path in ours.values() if path.suffix == ".py"), [standard, parts.libraries()])
    start = {name: path for name, path in stages["play"].items() if path.is_relative_to(standard)}
    stages["play"] = {name: path for name, path in stages["play"].items() if name not in start}
    _write_zip(folder / "python_stdlib.zip", _compiled("the standard library", start))

    archives = {stage: _compiled(f"the libraries for {stage}", files) for stage, files in stages.items()}
    for name, path in _compiled("the package", ours).items():
        archives[_stage(name)][name] = path
    archives["search"][f"solitaire/search/{LIBRARY.name}"] = kernels.library()
    for stage, files in archives.items():
        _write_tar(folder / f"{stage}.bin", files)


def _stage(name: str) -> str:
    """The puzzles come with the backups' libraries, which are fetched when an operation first `needs` one."""
    if name.endswith(".npz") or "/kernels/" in name:
        return "search"
    return "backup" if "/puzzles/shipped/" in name else "play"


def _our_files() -> Files:
    """The package, with stand-ins for what imports Numba."""
    files = {name: path for name, path in _files(PACKAGE).items() if not _NOT_SHIPPED & {*name.split("/")}}
    for name, path in files.items():
        if path.suffix == ".py" and "numba" in imported_by([path]):
            files[name] = HERE / "stand_ins" / ("intrinsics.py" if "/kernels/" in name else path.name)
    return {f"solitaire/{name}": path for name, path in files.items()}


def _files(folder: Path) -> Files:
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in folder.rglob("*") if path.is_file()))


def _compiled(what: str, files: Files) -> Files:
    """The same files, with bytecode in the place of Python."""
    names, script = sorted(files), HERE / "bytecode.mjs"

    def make(folder: Path) -> None:
        for name, path in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
        run("node", script, parts.pyodide(), folder)

    return _files(cached(f"Compiling {what}", [script, str(parts.pyodide()), *names, *(files[n] for n in names)], make))


# Archives hold no times or owners, so that equal sources give equal bytes.


def _write_zip(target: Path, files: Files) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name, path in files.items():
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)


def _write_tar(target: Path, files: Files) -> None:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, path in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = path.stat().st_size
            archive.addfile(entry, io.BytesIO(path.read_bytes()))
    target.write_bytes(gzip.compress(packed.getvalue(), compresslevel=6, mtime=0))
