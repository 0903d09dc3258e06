"""Starting the site: choosing a port, finding a copy that already runs, and saying where it is."""

import http.client
import ipaddress
import json
import logging
import os
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from solitaire.core.errors import SolitaireError
from solitaire.server.app import create_app
from solitaire.server.keys import Keys
from solitaire.server.policy import Mode
from solitaire.server.site import RunningServer

DEFAULT_PORT = 8819


def running_port(keys: Keys, mode: Mode) -> int | None:
    """The port of a live server of this kind on this data folder."""
    port, _, instance = (keys.read(f"{mode}.running") or "").partition(" ")
    with suppress(OSError, ValueError, AttributeError, OverflowError, http.client.HTTPException):
        with closing(http.client.HTTPConnection("127.0.0.1", int(port), timeout=1)) as connection:
            connection.request("GET", "/health")
            answer = json.loads(connection.getresponse().read(1_000))
        return int(port) if answer.get("instance") == instance else None
    return None


def listen(keys: Keys, mode: Mode, host: str, port: int | None) -> socket.socket:
    """Bind the port asked for. With none asked for: the last one used, so that open pages carry on, or any."""
    last = (keys.read(f"{mode}.running") or "").partition(" ")[0]
    usual = [int(last)] if last.isdecimal() and int(last) < 2**16 else []
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    cause = ""
    for candidate in [*usual, DEFAULT_PORT, 0] if port is None else [port]:
        # Naming the protocol is what makes asyncio switch off Nagle's delay on each connection.
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        try:
            if os.name == "posix":
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((host, candidate))
            listener.listen()
        except (OSError, UnicodeError, TypeError) as error:
            listener.close()
            cause = f"cannot listen on {host} port {candidate}: {getattr(error, 'strerror', error)}"
        else:
            return listener
    raise SolitaireError(cause)


def home_network_address(host: str) -> str:
    """This machine's address as other devices on the network see it."""
    with suppress(ValueError):
        if ipaddress.ip_address(host).is_unspecified:
            host = "127.0.0.1"
            with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
                # This only asks the routing table: connecting a datagram socket sends nothing.
                probe.connect(("192.0.2.1", 9))
                host = probe.getsockname()[0]
    return f"[{host}]" if ":" in host else host


def run(site: RunningServer, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            with suppress(OSError):
                site.keys.write(f"{site.policy.mode}.running", f"{listener.getsockname()[1]} {site.instance}")
            on_ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Each request that is cut short from here on would be logged as a crash.
            logging.getLogger("uvicorn.error").disabled = True
            site.app.searches.close()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        create_app(site),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        proxy_headers=site.policy.public,
        limit_concurrency=2_000,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=1,
    )
    Server(config).run(sockets=[listener])
