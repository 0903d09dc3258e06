"""Spider: rules, views, solver and advisor."""
