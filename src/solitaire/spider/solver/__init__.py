"""The Spider solver, which knows every card."""

from solitaire.spider.solver.search import KERNELS, Search, seek_progress, solve, solving, surveying, warm_up

__all__ = ["KERNELS", "Search", "seek_progress", "solve", "solving", "surveying", "warm_up"]
