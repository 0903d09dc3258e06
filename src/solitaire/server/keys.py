"""The secrets kept in the data folder, the cookies that they sign, and the player whom a cookie stands for."""

import hmac
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request

from solitaire.store.files import replace_file

_COOKIE_SECONDS = 400 * 86_400


class Keys:
    """Named values, each in a file that only the user can read. They are read anew, so a renewal acts at once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def secret(self, name: str) -> str:
        return self.read(name) or self.renew(name)

    def renew(self, name: str) -> str:
        secret = secrets.token_urlsafe(24)
        self.write(name, secret)
        return secret

    def read(self, name: str) -> str | None:
        with suppress(OSError, UnicodeDecodeError):
            return (self._folder / name).read_text(encoding="ascii").strip() or None
        return None

    def write(self, name: str, value: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        replace_file(self._folder / name, [value], 0o600)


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
