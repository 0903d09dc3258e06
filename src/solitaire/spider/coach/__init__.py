"""Spider's side of the coach. It is given seen cards only, and docs/internals/coach.md explains how it judges."""
