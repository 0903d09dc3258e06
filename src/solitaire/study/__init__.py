"""The coach, hindsight, puzzles and statistics, for any game."""
