"""A server that comes back in a moment, for a test that kills it many times.

Each life is the real command in a new process, forked from one that has done nothing but the slow imports.
"""

import multiprocessing
import os
import signal
import sys
from urllib.parse import urlsplit


def _serve(arguments, pipe):
    from solitaire.cli.main import main

    os.setsid()
    multiprocessing.current_process().daemon = False
    sys.argv, sys.stdout = ["solitaire", *arguments], os.fdopen(pipe.fileno(), "w", buffering=1)
    main()


class ForkedServer:
    def __init__(self, folder):
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(["solitaire.cli.main", "solitaire.server.launch"])
        self._arguments, self._port = ["serve", "--no-browser", "--data-dir", str(folder)], 0
        self.start()

    def start(self):
        ours, theirs = self._context.Pipe(duplex=False)
        self._process = self._context.Process(
            target=_serve, args=([*self._arguments, "--port", str(self._port)], theirs), daemon=True
        )
        self._process.start()
        theirs.close()
        with ours:
            self._port = urlsplit(os.read(ours.fileno(), 200).decode().strip()).port
        assert self._port, "the server did not start"
        self.url = f"http://127.0.0.1:{self._port}"

    def kill(self):
        if self._process.is_alive():
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.join()

    close = kill
