"""The Spider solver, which knows every card."""

from solitaire.spider.solver.answers import seek_progress, seeking_progress, solve, solving, surveying, warm_up
from solitaire.spider.solver.search import KERNELS, Search

__all__ = ["KERNELS", "Search", "seek_progress", "seeking_progress", "solve", "solving", "surveying", "warm_up"]
