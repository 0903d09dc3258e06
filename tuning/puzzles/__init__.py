"""Mining the built-in puzzles from played games."""
