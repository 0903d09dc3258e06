"""The Spider solver, which knows every card."""

from solitaire.spider.solver.answers import seek_progress, solve, solving, surveying
from solitaire.spider.solver.search import KERNELS, Search, warm_up

__all__ = ["KERNELS", "Search", "seek_progress", "solve", "solving", "surveying", "warm_up"]
