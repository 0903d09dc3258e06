"""Seeded scripts that make the weights under src/. docs/advisor.md and docs/solver.md say how to run them."""
