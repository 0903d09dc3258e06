"""The command that starts the site."""

import gc
import logging
import re
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import urlencode

import typer

from solitaire.cli.data import DataDir
from solitaire.cli.deals import DealSource
from solitaire.cli.output import say
from solitaire.core.errors import SolitaireError, quoted
from solitaire.core.tree import Tree
from solitaire.server.policy import Policy, public_policy
from solitaire.store.database import default_folder
from solitaire.store.games import LOCAL_OWNER

_LOOPBACK = "127.0.0.1"


def serve(
    file: Annotated[str | None, typer.Argument(help="A record to open.")] = None,
    port: Annotated[int | None, typer.Option(help="0 takes any free one.", show_default="8819")] = None,
    data_dir: DataDir = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    share: Annotated[bool, typer.Option("--share", help="Let your other devices in, with a secret.")] = False,
    renew: Annotated[bool, typer.Option("--renew", help="With --share: make a new secret.")] = False,
    public: Annotated[bool, typer.Option("--public", help="Every browser is its own player.")] = False,
    host: Annotated[str | None, typer.Option(help="With --share or --public: the address to listen on.")] = None,
    allow_host: Annotated[list[str] | None, typer.Option(help="A host name to answer to; may be repeated.")] = None,
) -> None:
    """Start the site and open it in the browser."""
    # What these imports make lives for good, so collecting garbage among it only delays the page.
    gc.disable()
    from solitaire.server import launch
    from solitaire.server.players import SHARE_SECRET
    from solitaire.server.site import RunningServer

    gc.freeze()
    # Cached games are up to a million objects with no cycle among them, and a full collection stops everyone.
    gc.set_threshold(2_000, 10, 500)
    # A move waits for the interpreter after each call to SQLite. Beside a replay, that would be 5 ms every time.
    sys.setswitchinterval(0.0002)
    gc.enable()

    policy = _policy(share, public, host, tuple(allow_host or ()))
    _check(policy, file, port, renew)
    folder = data_dir or default_folder()
    record = _read_record(file) if file else None
    path, query = "/", {}
    try:
        site = RunningServer.at(folder, policy)
        if share:
            query["key"] = site.keys.renew(SHARE_SECRET) if renew else site.keys.secret(SHARE_SECRET)
    except OSError as error:
        raise SolitaireError(f"{folder}: the data folder cannot be used ({error.strerror})") from None
    site.app.database.check()
    if record:
        path, query = f"/{record.rules.id}", {"game": site.app.games.import_record(LOCAL_OWNER, record), **query}
    host = host or ("0.0.0.0" if share else _LOOPBACK)
    name = policy.hosts[0] if public else launch.home_network_address(host)

    def announce(at: int) -> None:
        site.address = f"http://{name}:{at}"
        address = f"{site.address}{path}{'?' if query else ''}{urlencode(query)}"
        _announce(address, with_code=share, browse=not (no_browser or public))

    running = None if public else launch.running_port(site.keys, policy.mode)
    if running and port in (None, running):
        announce(running)
        return
    listener = launch.listen(site.keys, policy.mode, host, port)
    logging.basicConfig(format="%(asctime)s %(message)s", force=True)
    logging.getLogger("solitaire").setLevel(logging.INFO)
    with suppress(KeyboardInterrupt):
        launch.run(site, listener, lambda: announce(listener.getsockname()[1]))


def _policy(share: bool, public: bool, host: str | None, names: tuple[str, ...]) -> Policy:
    if share and public:
        raise SolitaireError("choose one of --share and --public")
    for name in names:
        if not re.fullmatch(r"[A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\]", name):
            raise SolitaireError(f"--allow-host takes a bare name such as cards.example.org, not {quoted(name)}")
    if public:
        if not names and host in ("0.0.0.0", "::"):
            raise SolitaireError("--public needs --allow-host with the name that visitors will type")
        own = (f"[{host}]" if ":" in host else host,) if host else (_LOOPBACK, "localhost")
        return public_policy(names or own)
    if not share and (host or names):
        raise SolitaireError("--host and --allow-host go with --share or --public")
    return Policy("share" if share else "local", (*names, *filter(None, [host])))


def _check(policy: Policy, file: str | None, port: int | None, renew: bool) -> None:
    if port is not None and not 0 <= port < 2**16:
        raise SolitaireError("--port must be from 0 to 65535")
    if renew and policy.mode != "share":
        raise SolitaireError("--renew goes with --share")
    if file and policy.public:
        raise SolitaireError("a public site has no one player to open a record for")


def _read_record(file: str) -> Tree[Any]:
    try:
        return DealSource(file).load()
    except SolitaireError as error:
        raise SolitaireError(f"{file}: {error}") from None


def _announce(address: str, *, with_code: bool, browse: bool) -> None:
    say(address)
    if with_code:
        import segno

        segno.make(address).terminal(sys.stdout, compact=True)
        sys.stdout.flush()
    if browse:
        # A text-mode browser would hold this thread for as long as it is open.
        threading.Thread(target=webbrowser.open, args=(address,)).start()
