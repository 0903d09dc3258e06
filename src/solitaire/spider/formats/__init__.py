"""Spider games as text and files: positions, and other programs' deals and saves. docs/positions.md describes them."""
