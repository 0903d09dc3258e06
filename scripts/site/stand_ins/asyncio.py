"""In the place of `asyncio`, which Pyodide imports as it starts and uses only to await JavaScript."""
