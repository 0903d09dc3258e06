"""A second, fast copy of the rules of Super Slide, and the search built on it. Tests hold it to the plain rules."""
