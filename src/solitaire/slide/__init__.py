"""Super Slide: rules, views, solver and advisor."""
