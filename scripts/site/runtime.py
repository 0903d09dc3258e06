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

from scripts.site import parts
from scripts.site.libraries import choose, imported_by
from scripts.site.steps import HERE, PACKAGE, cached, run

_STAGES = ("play", "backup", "search")
_NOT_SHIPPED = {"cli", "server", "web", "__main__.py", "__pycache__"}
_CODE = [HERE / "bytecode.mjs", HERE / "libraries.py", Path(__file__)]


def write_runtime(folder: Path) -> None:
    folder.mkdir()
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(parts.pyodide() / name, folder / name)
    # With no packages in its lock file, Pyodide has nothing that it could fetch from elsewhere.
    lock = json.loads((parts.pyodide() / "pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}), encoding="utf-8")

    shipped = {
        f"solitaire/{name}": path for name, path in _files(PACKAGE).items() if not _NOT_SHIPPED & {*name.split("/")}
    }
    libraries, package = _libraries(shipped), _package(shipped)
    shutil.copyfile(libraries / "python_stdlib.zip", folder / "python_stdlib.zip")
    for stage in _STAGES:
        # Browsers read only the first member of a gzip file, so the two archives are compressed as one.
        both = (libraries / f"{stage}.tar").read_bytes() + (package / f"{stage}.tar").read_bytes()
        (folder / f"{stage}.bin").write_bytes(gzip.compress(both, compresslevel=6, mtime=0))


def _libraries(shipped: dict[str, Path]) -> Path:
    standard = cached(
        "Unpacking the standard library",
        [str(parts.pyodide())],
        lambda folder: shutil.unpack_archive(parts.pyodide() / "python_stdlib.zip", folder),
    )
    stages = choose(imported_by(p for p in shipped.values() if p.suffix == ".py"), [standard, parts.libraries()])
    places = {
        f"{'start' if stage == 'play' and path.is_relative_to(standard) else stage}/{name}": path
        for stage, files in stages.items()
        for name, path in files.items()
    }

    def make(folder: Path) -> None:
        _compile(places, folder)
        with zipfile.ZipFile(folder / "python_stdlib.zip", "w") as archive:
            for name, path in _files(folder / "start").items():
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
        _pack(folder)

    return cached("Compiling the libraries", [*_CODE, str(standard), str(parts.libraries()), *sorted(places)], make)


def _package(shipped: dict[str, Path]) -> Path:
    places = {
        f"{'search' if name.endswith('.npz') or '/kernels/' in name else 'play'}/{name}": path
        for name, path in shipped.items()
    }

    def make(folder: Path) -> None:
        _compile(places, folder)
        _pack(folder)

    return cached("Compiling the package", [*_CODE, str(parts.pyodide()), *places, *places.values()], make)


def _files(folder: Path) -> dict[str, Path]:
    return dict(sorted((path.relative_to(folder).as_posix(), path) for path in folder.rglob("*") if path.is_file()))


def _compile(places: dict[str, Path], folder: Path) -> None:
    """Copy each file to its place in the folder, Python as bytecode."""
    for place, path in places.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / place)
    run("node", HERE / "bytecode.mjs", parts.pyodide(), folder)


def _pack(folder: Path) -> None:
    """Turn each stage's folder into an archive with no times or owners, so that equal sources give equal bytes."""
    for stage in _STAGES:
        with tarfile.open(folder / f"{stage}.tar", "w", format=tarfile.USTAR_FORMAT) as archive:
            for name, path in _files(folder / stage).items():
                entry = tarfile.TarInfo(name)
                entry.size = path.stat().st_size
                archive.addfile(entry, io.BytesIO(path.read_bytes()))
    for loose in [path for path in folder.iterdir() if path.is_dir()]:
        shutil.rmtree(loose)
