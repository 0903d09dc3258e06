"""SQLite: games, their trees, settings, and the file that moves them elsewhere."""
