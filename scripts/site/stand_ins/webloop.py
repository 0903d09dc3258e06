"""In the place of `pyodide.webloop`: the service has no event loop, and asyncio is slow to fetch and to import."""

# A snapshot expects Python to hold the same JavaScript objects as the real module does.
from pyodide_js._api import scheduleCallback  # type: ignore[import-not-found]  # noqa: F401


def _initialize_event_loop() -> None:
    pass
