"""Puzzles: their goals, and judging a try. docs/practice.md describes them."""
