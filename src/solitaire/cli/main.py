"""The commands, gathered. Each imports its heavy parts only when it runs."""

import logging
import os
import sys
from contextlib import suppress

import typer

from solitaire.cli import course, data, play, puzzles, serve
from solitaire.cli.output import complain, prepare_streams
from solitaire.core.errors import SolitaireError
from solitaire.store.errors import StorageError

app = typer.Typer(
    help="Spider and Super Slide, with fair hints, a solver and a review. With no command, it starts the site.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve.serve, *play.COMMANDS, puzzles.puzzles, course.course):
    app.command()(command)
app.command("export")(data.export_data)
app.command("import")(data.import_data)


def main() -> None:
    """Exit with 0 whatever the games' results, 2 for bad input or a fault, and 130 when interrupted."""
    prepare_streams()
    logging.basicConfig(format="solitaire: %(message)s")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="solitaire")
    except (SolitaireError, StorageError, OSError) as error:
        with suppress(OSError):
            complain(f"stopped: {error.strerror or error}" if isinstance(error, OSError) else str(error))
        # What could not be written would be tried again on the way out, and fail aloud.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.exit(2)
