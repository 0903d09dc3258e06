"""A player's statistics, personal bests and trends."""
