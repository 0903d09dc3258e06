"""The secrets and the shared port, kept in the data folder so that they survive a restart."""

import secrets
from contextlib import suppress
from pathlib import Path

from solitaire.store.files import replace_file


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
