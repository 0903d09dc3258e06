"""The commands, gathered. Each imports its heavy parts only when it runs."""

import io
import os
import sys

import typer

from solitaire.cli import data, play, serve
from solitaire.cli.output import complain
from solitaire.core.errors import SolitaireError
from solitaire.store.errors import StorageError

app = typer.Typer(
    help="Spider and Super Slide, with fair hints, a solver and a review. With no command, it starts the site.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve.serve, play.deal, play.show, play.hint, play.autoplay, play.solve, play.review):
    app.command()(command)
app.command("export")(data.export_data)
app.command("import")(data.import_data)


def main() -> None:
    """Exit with 0 whatever the games' results, 2 for bad input and 130 when interrupted."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="solitaire")
    except (SolitaireError, StorageError) as error:
        complain(str(error))
        sys.exit(2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
