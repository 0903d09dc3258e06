"""Puzzles: their goals, and judging a try. docs/guide/puzzles.md describes them."""
