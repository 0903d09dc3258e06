"""Verdicts, reviews and statistics, for any game."""
