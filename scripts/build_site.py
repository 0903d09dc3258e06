"""Writes the static site, which any file server can host: python -m scripts.build_site FOLDER"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from scripts.site.licences import write_licences
from scripts.site.pages import write_pages
from scripts.site.runtime import write_runtime
from scripts.site.steps import BuildError, check_programs

_CONTENTS = ".solitaire-site"
"""Lists the files of a build, which are all that a later build may remove."""


def build(folder: Path) -> None:
    """The folder is not touched until the whole site is ready."""
    _former_build(folder)
    check_programs()
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        write_runtime(site / "runtime")
        write_licences(site / "licences")
        write_pages(site)
        replace(folder, site)


def replace(folder: Path, site: Path) -> None:
    """Put the site in the place of a former build. What others added to that, such as a CNAME file, stays."""
    former = _former_build(folder)
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.relative_to(folder).as_posix() not in former:
            continue
        if not path.is_dir():
            path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()
    names = sorted(path.relative_to(site) for path in site.rglob("*"))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _CONTENTS).write_text("".join(f"{name.as_posix()}\n" for name in names), encoding="utf-8")
    # Not copytree, which would give the folder the scratch folder's private permissions.
    for name in names:
        if (site / name).is_dir():
            (folder / name).mkdir(exist_ok=True)
        else:
            shutil.copyfile(site / name, folder / name)


def _former_build(folder: Path) -> set[str]:
    if (folder / _CONTENTS).is_file():
        return set((folder / _CONTENTS).read_text(encoding="utf-8").splitlines())
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BuildError(f"{folder} exists and is not a former build. Name a new folder or an empty one.")
    return set()


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.build_site", description="Write the static site.")
    parser.add_argument("folder", type=Path, help="a new or empty folder, or a former build")
    folder = parser.parse_args().folder
    try:
        build(folder)
    except (BuildError, OSError) as error:
        sys.exit(f"The site was not built: {error}")
    print(f"The site is in {folder}")


if __name__ == "__main__":
    main()
