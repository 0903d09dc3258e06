"""The Super Slide solver, which knows every card and maximises the score."""

from solitaire.slide.solver.answers import solve, solving, warm_up
from solitaire.slide.solver.search import KERNELS, STRICT, Search

__all__ = ["KERNELS", "STRICT", "Search", "solve", "solving", "warm_up"]
