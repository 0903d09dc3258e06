"""The site: routes, guards and the search queue."""
