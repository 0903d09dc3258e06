"""Scripts that make the pictures."""
