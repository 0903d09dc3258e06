"""The Super Slide solver, which knows every card and maximises the score."""

from solitaire.slide.solver.search import KERNELS, STRICT, Search, solve, solving, warm_up

__all__ = ["KERNELS", "STRICT", "Search", "solve", "solving", "warm_up"]
