"""How a request reaches its handler, on any host."""
