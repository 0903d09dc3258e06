"""Spreading one hard deal's attempts over the spare cores. Kernels release the interpreter, so threads will do."""

from collections.abc import Callable

from solitaire.search.results import Budget
from solitaire.search.slices import Sliced, finish

# An easy deal is over before threads would pay.
_ALONE_FOR = 0.1


def share_work(budget: Budget, attempt: Callable[[bool], Sliced[None]]) -> Sliced[None]:
    """Make attempts until the budget is spent. `attempt` is passed true on the calling thread, which alone pauses."""

    def work(leader: bool) -> Sliced[None]:
        try:
            while not budget.spent:
                yield from attempt(leader)
        finally:
            budget.stopped = True

    while not budget.spent and (budget.threads == 1 or budget.seconds < _ALONE_FOR):
        yield from attempt(True)
    if budget.spent:
        return
    from concurrent.futures import ThreadPoolExecutor  # A browser has no threads, and never comes this far.

    with ThreadPoolExecutor(budget.threads - 1) as pool:
        helpers = [pool.submit(finish, work(False)) for _ in range(budget.threads - 1)]
        yield from work(True)
    for helper in helpers:
        helper.result()
