"""A public player's requests take turns, so that one player never fills the server's threads."""

import asyncio
from collections import Counter, defaultdict
from contextlib import AsyncExitStack

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_WAITING = 32
# These last long, so they have a line of their own, and the player can play meanwhile.
_BULK = ("/api/export", "/api/import")


class Turns:
    """ASGI middleware. A turn ends when the answer begins, since searches have their own queue, or a bulk one ends."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._locks: defaultdict[tuple[str, bool], asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: Counter[tuple[str, bool]] = Counter()

    def check_room(self, owner: str, path: str) -> None:
        if self._waiting[owner, path in _BULK] >= MOST_WAITING:
            raise HTTPException(429, "too many requests at once; wait a moment", {"Retry-After": "2"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        bulk = scope["path"] in _BULK
        line = (scope["state"]["owner"], bulk)
        async with AsyncExitStack() as turn:

            async def answer(message: Message) -> None:
                if not bulk:
                    await turn.aclose()
                await send(message)

            self._waiting[line] += 1
            turn.callback(self._leave, line)
            await turn.enter_async_context(self._locks[line])
            await self._app(scope, receive, answer)

    def _leave(self, line: tuple[str, bool]) -> None:
        self._waiting[line] -= 1
        if not self._waiting[line]:
            del self._waiting[line], self._locks[line]
