"""Spider games as text and files: positions, and other programs' deals and saves.

docs/reference/positions.md describes them.
"""
