"""A real server in a process of its own, for tests and benchmarks."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

COMMAND = (sys.executable, "-m", "solitaire")


class Server:
    def __init__(self, folder: Path, *options: str, command: Sequence[str] = COMMAND, **environment: str) -> None:
        self._arguments = [*command, "serve", "--no-browser", "--data-dir", str(folder), *options]
        self._environment = os.environ | environment
        self.log = folder.with_name(f"{folder.name}.log")
        self.port = 0
        self.start()

    def start(self) -> None:
        """On the same port as before, if there was one."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._arguments, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=self._environment,
                cwd=self.log.parent,
                start_new_session=True,
            )
        self.address = self.process.stdout.readline().strip() if self.process.stdout else ""
        if not self.address:
            raise RuntimeError(f"the server did not start: {self.log.read_text()}")
        self.port = urlsplit(self.address).port or 0
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self) -> None:
        """With no warning, as a power cut would."""
        if self.process.poll() is None:
            if hasattr(os, "killpg"):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()
