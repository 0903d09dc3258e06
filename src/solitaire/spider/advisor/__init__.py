"""The Spider advisor. It is given seen cards only, and docs/internals/advisor.md explains how it chooses."""

from solitaire.spider.advisor.hints import advise, warm_up
from solitaire.spider.advisor.planner import KERNELS

__all__ = ["KERNELS", "advise", "warm_up"]
