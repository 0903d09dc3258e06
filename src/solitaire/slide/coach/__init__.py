"""Super Slide's side of the coach. It is given seen cards only, and docs/internals/coach.md explains how it judges.

Only `values` loads the kernels, so a kept review can be told without them.
"""
