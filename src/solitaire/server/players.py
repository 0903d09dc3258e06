"""Who is asking: the one local player, the holder of the shared secret, or an anonymous visitor."""

import hmac
import secrets
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request

from solitaire.server.keys import Keys
from solitaire.server.policy import Policy
from solitaire.server.rates import Rate
from solitaire.store.games import LOCAL_OWNER

SHARE_SECRET = "share.secret"
_SIGNING_SECRET = "public.secret"
_SHARE_COOKIE, _PLAYER_COOKIE = "solitaire_share", "solitaire_player"
_COOKIE_SECONDS = 400 * 86_400
_BURST = 200
# Replaying a record or a whole export costs far more than a move.
_COSTS = {"/api/records": 20, "/api/import": 60, "/api/export": _BURST // 2}
_BYTES_PER_REQUEST = 1_000


class LockedError(HTTPException):
    """A device lacks the shared secret."""

    def __init__(self) -> None:
        super().__init__(403, "this table is private; open the address or QR code that its server shows")


class Player(NamedTuple):
    owner: str
    cookie: str | None = None
    """A Set-Cookie value for the answer."""


class Players:
    def __init__(self, policy: Policy, keys: Keys) -> None:
        self._mode, self._keys = policy.mode, keys
        self._signing_key = keys.secret(_SIGNING_SECRET) if policy.public else ""
        self._per_player = Rate(per_second=30, burst=_BURST)
        self._per_address = Rate(per_second=500, burst=2_000)
        self._newcomers = Rate(per_second=0.2, burst=200)

    def identify(self, request: Request) -> Player:
        """The player behind a request, or an HTTPException."""
        if self._mode == "share":
            return self._guest(request)
        return self._visitor(request) if self._mode == "public" else Player(LOCAL_OWNER)

    def share_cookie(self, request: Request) -> str:
        return _cookie(request, _SHARE_COOKIE, _sign(self._keys.secret(SHARE_SECRET), "cookie"))

    def _guest(self, request: Request) -> Player:
        secret = self._keys.secret(SHARE_SECRET)
        # The locked page takes a whole address as well as the secret alone.
        given = request.query_params.get("key", "").strip().rpartition("key=")[2].partition("&")[0]
        if _same(given, secret):
            return Player(LOCAL_OWNER, self.share_cookie(request))
        if _same(request.cookies.get(_SHARE_COOKIE, ""), _sign(secret, "cookie")):
            return Player(LOCAL_OWNER)
        raise LockedError

    def _visitor(self, request: Request) -> Player:
        address, path = client_address(request), request.url.path
        cost = _cost(request)
        name, _, signature = request.cookies.get(_PLAYER_COOKIE, "").partition(".")
        known = name.isalnum() and _same(signature, _sign(self._signing_key, name))
        static = path.startswith("/static/")
        # A player's own limit comes first, so that what it refuses costs the others at that address nothing.
        if known and not static and not self._per_player.allow(name, cost):
            raise _too_fast("too many requests")
        if not self._per_address.allow(address, cost):
            raise _too_fast("too many requests from your address")
        if static:
            return Player("")
        if not known:
            if not self._newcomers.allow(address):
                raise _too_fast("too many new players from your address; this site needs its one cookie")
            name = secrets.token_hex(16)
            self._per_player.allow(name, cost)
        # Opening a game renews the cookie, so that a regular player's never runs out.
        renew = not known or path == "/api/open"
        token = f"{name}.{_sign(self._signing_key, name)}"
        return Player(name, _cookie(request, _PLAYER_COOKIE, token) if renew else None)


def client_address(request: Request) -> str:
    return request.client.host if request.client else ""


def _cost(request: Request) -> int:
    """How many plain requests this one counts as."""
    if request.url.path not in _COSTS:
        return 1
    stated = request.headers.get("content-length", "")
    size = int(stated[:18]) if stated.isdecimal() else _BURST * _BYTES_PER_REQUEST * (request.method == "POST")
    return min(_COSTS[request.url.path] + size // _BYTES_PER_REQUEST, _BURST - 10)


def _too_fast(cause: str) -> HTTPException:
    return HTTPException(429, f"{cause}; wait a moment", {"Retry-After": "2"})


def _sign(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(), "sha256").hexdigest()[:40]


def _same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


def _cookie(request: Request, name: str, value: str) -> str:
    secure = "; Secure" if request.url.scheme == "https" else ""
    return f"{name}={value}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
