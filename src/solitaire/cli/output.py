"""Writing to the terminal. Users' text is escaped, so that it cannot steer one."""

import sys

from solitaire.core.errors import printable


def say(*lines: str) -> None:
    print("\n".join(map(printable, lines)), flush=True)


def complain(message: str) -> None:
    print(f"solitaire: {printable(message)}", file=sys.stderr, flush=True)
