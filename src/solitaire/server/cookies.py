"""Signed cookies, and the player whom one stands for."""

import hmac
from typing import NamedTuple

from starlette.requests import Request

_COOKIE_SECONDS = 400 * 86_400


class Player(NamedTuple):
    owner: str
    cookie: str | None = None
    """A Set-Cookie value for the answer."""


def client_address(request: Request) -> str:
    return request.client.host if request.client else ""


def sign(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(), "sha256").hexdigest()[:40]


def same(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


def set_cookie(request: Request, name: str, value: str) -> str:
    secure = "; Secure" if request.url.scheme == "https" else ""
    return f"{name}={value}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
