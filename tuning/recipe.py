"""The stages of training that make the shipped networks."""

from typing import NamedTuple


class TrainingStage(NamedTuple):
    suits: int
    rounds: int
    rate: float
    prior: float
    """The pull on the weights: towards zero for the first network, and for each other towards the one before."""
    pace: float
    """How far the averaged weights follow the latest in a round."""
    games: int = 500
    """The games played in each round."""
    width: int = 6
    sure: float = 3.5
    """The log-odds at which most games are cut short."""
    astray: float = 0.15
    """The share of games that begin with poor play."""
    decay: float = 0.6
    """The λ of TD(λ)."""
    reuse: int = 5
    """How many rounds each round learns from."""
    consolation: float = 0
    """The most that a lost game is worth for its turned cards. A new network wins too seldom to learn from."""


RECIPE = (
    TrainingStage(4, 16, rate=6e-4, prior=0.03, pace=0.6, width=4, consolation=0.4),
    TrainingStage(4, 16, rate=6e-4, prior=0.03, pace=0.4, width=4, consolation=0.2),
    TrainingStage(4, 68, rate=6e-4, prior=0.02, pace=0.2),
    TrainingStage(4, 100, rate=1.5e-3, prior=0.045, pace=0.1, decay=0.3, reuse=7),
    TrainingStage(4, 200, rate=1.2e-3, prior=0.03, pace=0.05, decay=0.3, reuse=7),
    TrainingStage(4, 300, rate=6e-4, prior=0.014, pace=0.04, width=10, decay=0.4, reuse=8),
    TrainingStage(2, 80, rate=1e-3, prior=0.05, pace=0.15, sure=4.5, astray=0.25, decay=0.4, reuse=7),
    TrainingStage(2, 200, rate=5e-4, prior=0.025, pace=0.04, sure=4.5, astray=0.15, decay=0.4, reuse=7),
    TrainingStage(1, 60, rate=1e-3, prior=0.025, pace=0.15, width=4, sure=6.5, decay=0.4, reuse=7),
    TrainingStage(1, 160, rate=5e-4, prior=0.012, pace=0.05, width=4, sure=6.5, decay=0.4, reuse=7),
)
