"""What the routes share: the running site, and the player who is asking."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from solitaire.server.keys import Keys, client_address
from solitaire.server.players import Players
from solitaire.server.policy import Policy
from solitaire.server.workers import ProcessWorker
from solitaire.service.app import App
from solitaire.service.scheduler.fair_queue import Asker
from solitaire.store.database import Database


@dataclass
class RunningServer:
    policy: Policy
    keys: Keys
    players: Players
    app: App
    address: str = ""
    """Where other devices reach a shared site."""
    instance: str = field(default_factory=lambda: secrets.token_hex(8))

    @classmethod
    def at(cls, folder: Path, policy: Policy) -> "RunningServer":
        keys = Keys(folder)
        return cls(policy, keys, Players(policy, keys), App(Database(folder), ProcessWorker, policy.limits))


async def _site(request: Request) -> RunningServer:
    site: RunningServer = request.app.state.site
    return site


async def asker_of(request: Request) -> Asker:
    return Asker(request.state.owner, client_address(request))


TheServer = Annotated[RunningServer, Depends(_site)]
TheAsker = Annotated[Asker, Depends(asker_of)]
