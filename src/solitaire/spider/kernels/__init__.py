"""A second, fast copy of the rules of Spider, and the searches built on it. Tests hold it to the plain rules."""
