"""The Super Slide advisor. It is given seen cards only."""

from solitaire.slide.advisor.hints import KERNELS, advise, warm_up

__all__ = ["KERNELS", "advise", "warm_up"]
