"""In the place of `solitaire.search.progress`: the site's kernels come compiled, so there is nothing to report."""

from collections.abc import Callable


def compile_with_progress(kernels: object, first_call: Callable[[], None], report: object) -> None:
    first_call()
