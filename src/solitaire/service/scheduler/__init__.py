"""How searches share the workers."""
