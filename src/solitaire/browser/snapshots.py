"""Python's side of a memory snapshot, which web/host/python.js takes before any player's data has been read.

Whatever is worked out on import is in the snapshot, and so is the same at every start from it. A module must therefore
not draw a random number, read the clock or keep a file open as it is imported.
"""

import gc
import random
import sys

from solitaire.browser import host  # noqa: F401


def prepare() -> None:
    """Called last before the snapshot is taken. The collector has been off during the imports."""
    # What has been imported stays for good, so the collector need never look through it.
    gc.freeze()
    gc.enable()


def resume() -> None:
    """Called first after a start from the snapshot."""
    random.seed()
    # The files are new, and Pyodide has put the working folder on the path a second time.
    sys.path_importer_cache.clear()
    sys.path[:] = dict.fromkeys(sys.path)
