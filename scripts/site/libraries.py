"""Choosing what the site needs of the standard library and the fetched packages, and when.

The unit is a whole package or top-level module, and an import inside a function counts like any other. So nothing
that a rare path imports late can be missing, unless it is named here as unused.
"""

import re
from collections.abc import Iterable
from pathlib import Path

# Not `ast`: this Python may be too old to read Pyodide's.
_IMPORT = re.compile(r"^[ \t]*(?:from (\w[\w.]*) import |import (\w[\w., ]*?)[ \t]*(?:#.*)?$)", re.MULTILINE)
_LATE = {"backup": {"pydantic", "defusedxml", "xml"}, "search": {"numpy", "ctypes"}}
"""The later stages, each with what it brings that play does without."""
_CONFIG = "_sysconfigdata__emscripten_wasm32-emscripten"
_UNSTATED = {
    "play": {"_pyodide", "pyodide", "encodings", "site", "zipimport", "_pylong", "_strptime", "copyreg", _CONFIG},
    "backup": {"email"},
    "search": {"secrets"},
}
"""What C and JavaScript import, and what is unused in other stages."""
_UNUSED = {
    *("argparse", "doctest", "getopt", "optparse", "statistics", "unittest"),  # modules' self-tests
    *("_pyrepl", "cProfile", "configparser", "pdb", "pydoc"),  # tools for programmers
    *("email", "ftplib", "http", "smtplib", "socketserver", "ssl", "xmlrpc"),  # the network
    *("_pydatetime", "_pyio", "plistlib", "tarfile"),  # other platforms and formats
}
"""Left out unless our own code imports them."""
_UNUSED_FILES = re.compile(
    r"(^|/)(tests|testing|f2py|_examples|_pyinstaller|conftest\.py)(/|$)|_tests\.|^pydantic/v1/|^multiprocessing/"
    r"|^xml/(dom|sax)/"
    r"|^encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|iso8859_1\.|utf_|.*unicode_escape)"
)


def imported_by(sources: Iterable[Path]) -> set[str]:
    """The top-level names that these files import."""
    found = (match for path in sources for match in _IMPORT.finditer(path.read_text(encoding="utf-8")))
    names = (name for match in found for name in (match[1] or match[2]).split(","))
    return {re.split(r"[. ]", name.strip())[0] for name in names}


def choose(wanted: set[str], roots: list[Path]) -> dict[str, dict[str, Path]]:
    """For each stage, the files that it brings, by their names inside their roots. Later stages need only `play`."""
    files: dict[str, dict[str, Path]] = {}
    for root in roots:
        for path in root.rglob("*"):
            name = path.relative_to(root).as_posix()
            if path.suffix in (".py", ".so") and not _UNUSED_FILES.search(name):
                files.setdefault(re.split(r"[./]", name)[0], {})[name] = path

    late = set[str]().union(*_LATE.values())

    def reach(start: set[str]) -> set[str]:
        found, new = set[str](), start & files.keys()
        while new:
            found |= new
            sources = [path for top in new for path in files[top].values() if path.suffix == ".py"]
            new = (imported_by(sources) & files.keys()) - found - _UNUSED - late
        return found

    play = reach(wanted - late | _UNSTATED["play"])
    stages = {"play": play} | {stage: reach(tops & wanted | _UNSTATED[stage]) - play for stage, tops in _LATE.items()}
    return {stage: {name: path for top in tops for name, path in files[top].items()} for stage, tops in stages.items()}
