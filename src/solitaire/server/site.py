"""What the routes share: the running site, and the player who is asking."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from solitaire.server.keys import Keys
from solitaire.server.lanes import Asker
from solitaire.server.players import Players, client_address
from solitaire.server.policy import Policy
from solitaire.server.searches import Searches
from solitaire.store.database import Database
from solitaire.store.games import Games


@dataclass
class Site:
    policy: Policy
    keys: Keys
    players: Players
    database: Database
    games: Games
    searches: Searches
    address: str = ""
    """Where other devices reach a shared site."""
    instance: str = field(default_factory=lambda: secrets.token_hex(8))

    @classmethod
    def at(cls, folder: Path, policy: Policy) -> "Site":
        keys, database = Keys(folder), Database(folder)
        return cls(policy, keys, Players(policy, keys), database, Games(database, policy.quota), Searches(policy))

    def close(self) -> None:
        self.searches.close()
        self.database.close()


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _asker(request: Request) -> Asker:
    return Asker(request.state.owner, client_address(request))


TheSite = Annotated[Site, Depends(_site)]
TheAsker = Annotated[Asker, Depends(_asker)]
