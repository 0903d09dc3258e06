"""One public player has one request worked on at a time."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.exceptions import HTTPException

from solitaire.server.public import MOST_WAITING, Turns


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_player_waits_only_for_their_own_requests():
    async def scene():
        begun, answer, finish = [], asyncio.Event(), asyncio.Event()

        async def app(scope, _, send):
            begun.append((scope["state"]["owner"], scope["path"]))
            await answer.wait()
            await send({"type": "http.response.start"})
            await finish.wait()

        turns = Turns(app)
        move, export, calm = ("greedy", "/api/open"), ("greedy", "/api/export"), ("calm", "/api/open")
        tasks = [
            asyncio.create_task(turns({"path": path, "state": {"owner": owner}}, None, lambda _: asyncio.sleep(0)))
            for owner, path in [*[move] * MOST_WAITING, export, export, calm]
        ]
        await settle()
        assert begun == [move, export, calm]
        turns.check_room(*calm)
        with pytest.raises(HTTPException, match="at once"):
            turns.check_room(*move)
        answer.set()
        for _ in range(MOST_WAITING):
            await settle()
        assert (begun.count(move), begun.count(export)) == (MOST_WAITING, 1)
        finish.set()
        await asyncio.gather(*tasks)
        assert (begun.count(export), turns._locks) == (2, {})

    # Once a browser test has run, Playwright's event loop has the main thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, scene()).result()
