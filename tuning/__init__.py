"""Seeded scripts that make the weights under src/. The pages in docs/internals say how to run them."""
