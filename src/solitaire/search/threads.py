"""Spreading one hard deal's attempts over the spare cores. Kernels release the interpreter, so threads will do."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from solitaire.search.results import Budget

# An easy deal is over before threads would pay.
_ALONE_FOR = 0.1


def share_work(budget: Budget, attempt: Callable[[bool], None]) -> None:
    """Make attempts until the budget is spent. The argument is true on the calling thread."""

    def work(leader: bool) -> None:
        try:
            while not budget.spent:
                attempt(leader)
        finally:
            budget.stopped = True

    while not budget.spent and (budget.threads == 1 or budget.seconds < _ALONE_FOR):
        attempt(True)
    if budget.spent:
        return
    with ThreadPoolExecutor(budget.threads - 1) as pool:
        helpers = [pool.submit(work, False) for _ in range(budget.threads - 1)]
        work(True)
    for helper in helpers:
        helper.result()
